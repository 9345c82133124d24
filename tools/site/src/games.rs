//! Every game on the site, built by one run of cargo.
//!
//! The games are programs of a generated workspace. Those made from the lessons are named after
//! their source, so identical ones are built once, and an edit rebuilds only what it changes.

use std::collections::BTreeMap;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::{fs, thread};

use anyhow::{Context, Result, ensure};
use course::build::cargo;
use course::files::name_for;
use course::{Course, Point, Source, files, manifest};
use serde_json::{Value, json};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};
use web::{WebGame, keys_named};

const WORKSPACE: &str = "[workspace]\nresolver = \"3\"\nmembers = [\"answers\", \"lessons\"]\n";

/// The lessons' mistakes leave unused code on purpose.
const PACKAGE: &str = "[package]\nedition = \"2024\"\n\n[lints.rust]\nwarnings = \"allow\"\n";

#[derive(Default)]
pub struct Games {
    /// Each source, and where the course first has it.
    lessons: BTreeMap<String, (Source, String)>,
    /// The `main` of each program that uses the `challenges` crate. They are a package of their
    /// own, so that a change to that crate does not rebuild the lessons' games.
    answers: BTreeMap<String, PathBuf>,
}

impl Games {
    /// Each `add` returns a `Build` of `player/types.d.ts`, with paths from the top of the site.
    pub fn add(&mut self, source: Source, origin: String) -> Value {
        let name = format!("game-{}", name_for(&source.files));
        let build = describe(&name, &source);
        self.lessons.entry(name).or_insert((source, origin));
        build
    }

    pub fn add_point(&mut self, course: &Course, point: &Point) -> Result<Value> {
        Ok(self.add(course.after(point)?, format!("point {point}")))
    }

    /// The game that takes its challenges from tick boxes.
    pub fn add_ticked(&mut self, course: &Course) -> Result<Value> {
        let main = course.root.join("tools/site/book/games/ticked.rs");
        self.answers.insert("ticked".to_owned(), main);
        let source = Source::read(&course.root.join("challenges"))?;
        Ok(describe("ticked", &source))
    }

    /// The games in `challenges/src/bin`, by name.
    pub fn add_programs(&mut self, course: &Course) -> Result<Vec<(String, Value)>> {
        let folder = course.root.join("challenges");
        let mut builds = Vec::new();
        for file in files::list(&folder.join("src/bin"), |entry| !files::is_hidden(entry)) {
            let (file, main) = file?;
            let Some(name) = file.strip_suffix(".rs").filter(|it| !it.contains('/')) else {
                continue;
            };
            let mut own = Source::read(&folder)?;
            own.files.retain(|path, _| path.contains(name));
            own.files.insert(file.clone(), files::read_bytes(&main)?);
            builds.push((name.to_owned(), describe(name, &own)));
            self.answers.insert(name.to_owned(), main);
        }
        Ok(builds)
    }

    /// Compiles them all in `folder`.
    pub fn build(&self, course: &Course, folder: &Path) -> Result<Vec<(String, WebGame)>> {
        self.write_workspace(course, folder)?;
        let compiled = web::compile(course, cargo().arg("build").current_dir(folder))?;
        for (name, (_, origin)) in &self.lessons {
            let built = compiled.programs.contains_key(name);
            ensure!(built, "the game at {origin} does not compile");
        }
        ensure!(compiled.succeeded, "the challenges do not compile");

        let programs = Vec::from_iter(compiled.programs);
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let bind = |share: &[(String, PathBuf)]| -> Vec<Result<_>> {
            let share = share.iter();
            (share.map(|(name, path)| Ok((name.clone(), WebGame::bind(path)?)))).collect()
        };
        thread::scope(|scope| {
            let shares = programs.chunks(programs.len().div_ceil(cores));
            let threads: Vec<_> = shares.map(|it| scope.spawn(|| bind(it))).collect();
            let bound = threads.into_iter().map(|thread| thread.join());
            bound
                .flat_map(|it| it.expect("wasm-bindgen panicked"))
                .collect()
        })
    }

    fn write_workspace(&self, course: &Course, folder: &Path) -> Result<()> {
        let lessons = folder.join("lessons");
        // The library's root is the program's too: that is one run of the compiler, and not two.
        let main = course.main_rs("crate")? + "#[macro_use]\nextern crate lessons;\n";
        let mut programs = BTreeMap::new();
        for (name, (source, _)) in &self.lessons {
            let mut source = source.clone();
            let root = source
                .files
                .get_mut("src/lib.rs")
                .context("no src/lib.rs")?;
            root.extend(main.bytes());
            source.write(&lessons.join(name))?;
            programs.insert(name.clone(), Path::new(name).join("src/lib.rs"));
        }
        for entry in fs::read_dir(&lessons)? {
            let (entry, name) = entry.map(|it| (it.path(), it.file_name()))?;
            let name = name.to_string_lossy();
            if name.starts_with("game-") && !programs.contains_key(&*name) {
                fs::remove_dir_all(entry)?;
            }
        }
        files::write(
            &lessons.join("src/lib.rs"),
            include_str!("../games/printing.rs"),
        )?;

        let mut for_lessons = package("lessons", &programs)?;
        let units = course.lessons.iter().map(|lesson| lesson.folder.as_str());
        for member in units.chain(["challenges"]) {
            depend_like(&mut for_lessons, course, member)?;
        }
        let mut for_answers = package("answers", &self.answers)?;
        depend_like(&mut for_answers, course, "challenges")?;
        let challenges = manifest::path_dependency(&course.root.join("challenges"))?;
        for_answers["dependencies"]["challenges"] = challenges;

        files::write(&lessons.join("Cargo.toml"), for_lessons.to_string())?;
        files::write(&folder.join("answers/Cargo.toml"), for_answers.to_string())?;
        files::write(&folder.join("Cargo.toml"), WORKSPACE)?;
        // The course's own versions, so that a seed gives the same game as on a desktop.
        let lock = files::read(&course.root.join("Cargo.lock"))?;
        files::write(&folder.join("Cargo.lock"), lock).map(drop)
    }
}

fn describe(name: &str, source: &Source) -> Value {
    let (script, wasm) = paths(name);
    json!({ "script": script, "wasm": wasm, "keys": keys_named(source) })
}

/// Where a game's script and its WebAssembly are on the site.
pub fn paths(name: &str) -> (String, String) {
    (format!("games/{name}.js"), format!("games/{name}.wasm"))
}

fn package(name: &str, programs: &BTreeMap<String, PathBuf>) -> Result<DocumentMut> {
    let mut package: DocumentMut = PACKAGE.parse()?;
    package["package"]["name"] = value(name);
    let mut tables = ArrayOfTables::new();
    for (name, main) in programs {
        let fields = [
            ("name", name.as_str()),
            ("path", manifest::path_text(main)?),
        ];
        tables.push(Table::from_iter(fields));
    }
    package["bin"] = Item::ArrayOfTables(tables);
    Ok(package)
}

/// Gives `package` the dependencies of a member of the course's workspace.
fn depend_like(package: &mut DocumentMut, course: &Course, member: &str) -> Result<()> {
    let mut member = manifest::standalone(&course.root.join(member), &course.root)?;
    for (name, item) in manifest::dependencies(&mut member) {
        let item = match item.get("path").and_then(Item::as_str) {
            Some(path) => manifest::path_dependency(&course.root.join(path))?,
            None => item.clone(),
        };
        manifest::table(package, &["dependencies"])?.insert(&name, item);
    }
    Ok(())
}

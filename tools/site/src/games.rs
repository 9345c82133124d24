//! Every game on the site.
//!
//! The games are programs of a generated workspace. Those made from the lessons are named after
//! their source, so identical ones are built once, and an edit rebuilds only what it changes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use course::files::{Files, name_for};
use course::site::{SMALLEST, compile, program};
use course::{Course, Point, Project, Source, assets, files, manifest};
use serde_json::{Value, json};

const WORKSPACE: &str = "[workspace]\nresolver = \"3\"\nmembers = [\"answers\", \"lessons\"]\n";

#[derive(Default)]
pub struct Games {
    /// Each source, and where the course first has it.
    lessons: BTreeMap<String, (Source, String)>,
    /// The `main` of each program that uses the `challenges` crate. They are a package of their
    /// own, so that a change to that crate does not rebuild the lessons' games.
    answers: BTreeMap<String, PathBuf>,
}

impl Games {
    /// Each `add` returns a `Build` of `player/types.d.ts`. A replay file calls the game `program`.
    pub fn add(&mut self, source: Source, program: String) -> Value {
        let name = format!("game-{}", name_for(&source.files));
        let build = describe(&name, &program);
        self.lessons.entry(name).or_insert((source, program));
        build
    }

    pub fn add_point(&mut self, course: &Course, point: &Point) -> Result<Value> {
        let program = match point {
            Point::Unit(_) => format!("unit {point}"),
            Point::Step(..) => format!("step {point}"),
            _ => point.to_string(),
        };
        Ok(self.add(course.after(point)?, program))
    }

    /// A game that uses the `challenges` crate, and whose `main` is in this file.
    pub fn add_program(&mut self, name: &str, program: &str, main: PathBuf) -> Value {
        self.answers.insert(name.to_owned(), main);
        describe(name, program)
    }

    /// Compiles them all in `folder`, and returns them under their paths in the scripts' folder.
    pub fn build(&self, course: &Course, folder: &Path) -> Result<Files> {
        self.write_workspace(course, folder)?;
        // Only the games with pictures are large enough to be worth the slower build.
        let mut builds = [vec!["--keep-going"], vec!["--keep-going", SMALLEST]];
        builds[0].extend(self.answers.keys().flat_map(|name| ["--bin", name]));
        for (name, (source, _)) in &self.lessons {
            builds[usize::from(source.mentions("picture!"))].extend(["--bin", name]);
        }
        let mut built = true;
        for arguments in builds.iter().filter(|it| it.contains(&"--bin")) {
            built &= compile(course, folder, arguments)?;
        }
        for (name, (_, origin)) in &self.lessons {
            ensure!(program(course, name).exists(), "{origin} does not compile");
        }
        ensure!(built, "the games do not compile");
        let names = self.lessons.keys().chain(self.answers.keys());
        let read = |name: &String| Ok((path(name), files::read_bytes(&program(course, name))?));
        names.map(read).collect()
    }

    fn write_workspace(&self, course: &Course, folder: &Path) -> Result<()> {
        let lessons = folder.join("lessons");
        // The library's root is the program's too: that is one run of the compiler, and not two.
        let main = course.main_rs("crate")? + "#[macro_use]\nextern crate lessons;\n";
        let mut programs = BTreeMap::new();
        for (name, (source, _)) in &self.lessons {
            let mut source = source.clone();
            let root = source.files.get_mut("src/lib.rs");
            root.context("no src/lib.rs")?.extend(main.bytes());
            source.write(&lessons.join(name))?;
            programs.insert(name.clone(), Path::new(name).join("src/lib.rs"));
        }
        assets::all(course)?.write(&lessons)?;
        write_package(course, folder, "lessons", &programs)?;
        write_package(course, folder, "answers", &self.answers)?;
        files::write(&folder.join("Cargo.toml"), WORKSPACE)?;
        // The course's own versions, so that a seed gives the same game as on a desktop.
        let lock = files::read(&course.root.join("Cargo.lock"))?;
        files::write(&folder.join("Cargo.lock"), lock).map(drop)
    }
}

fn describe(name: &str, program: &str) -> Value {
    json!({ "wasm": path(name), "program": program })
}

fn path(name: &str) -> String {
    format!("games/{name}.wasm")
}

/// Writes a package that has these programs, and every library that a unit or a challenge uses.
fn write_package(
    course: &Course,
    folder: &Path,
    name: &str,
    programs: &BTreeMap<String, PathBuf>,
) -> Result<()> {
    // The lessons' mistakes leave unused code on purpose.
    let mut own =
        format!("package.name = {name:?}\nlib.name = {name:?}\nlints.rust.warnings = 'allow'\n");
    let challenges = course.root.join("challenges");
    if name == "answers" {
        own += &format!("[dependencies]\nchallenges.path = {}\n", json!(challenges));
    }
    for (name, main) in programs {
        own += &format!("[[bin]]\nname = {name:?}\npath = {}\n", json!(main));
    }
    let units = Project::new_manifest(course, name, &Source::default())?;
    let challenges = manifest::standalone(&challenges, &course.root)?;
    let text = manifest::render(&own.parse()?, &[&units, &challenges]);
    files::write(&folder.join(name).join("Cargo.toml"), text)?;
    let printing = include_str!("../games/printing.rs");
    files::write(&folder.join(name).join("src/lib.rs"), printing).map(drop)
}

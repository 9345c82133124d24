//! A game as its owner has it: a learner's folder, a hand-in of `src/` alone, or a point.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;
use walkdir::DirEntry;

use crate::lessons::{Course, Origin};
use crate::manifest::{self, ENGINE};
use crate::source::{self, Source};
use crate::{assets, engine_copy, files};

/// These folders are no part of a game.
pub const NOT_THE_GAME: [&str; 4] = ["target", "engine", "kept", "__MACOSX"];

/// A larger file outside `src/` is taken to be no part of the game, such as a video of it.
const LARGEST_ASSET: u64 = 16 << 20;
const MOST_BYTES: u64 = 128 << 20;
pub const MOST_FILES: usize = 10_000;

pub struct Project {
    pub folder: PathBuf,
    /// The game's own manifest, or else a new one. Its paths are absolute.
    pub manifest: DocumentMut,
    pub has_manifest: bool,
    /// The name by which `main.rs` calls the game's library.
    pub library: String,
    /// The game's own `main.rs`, or else the one that `start` writes.
    pub main: String,
    pub helpers: Vec<Helper>,
    /// The files of a game that has no folder.
    source: Option<Source>,
}

/// A crate, other than the engine, that the game depends on by path.
pub struct Helper {
    pub folder: PathBuf,
    pub manifest: DocumentMut,
    /// Where it goes in a mirror, such as `physics/`.
    pub place: String,
}

impl Project {
    pub fn open(course: &Course, origin: &Origin) -> Result<Project> {
        match origin {
            Origin::Point(point) => Project::of(course, course.after(point)?),
            Origin::Folder(folder) => Project::read(course, folder),
        }
    }

    pub fn read(course: &Course, folder: &Path) -> Result<Project> {
        source::require_game(folder)?;
        let library = Project::library_name(folder)?;
        let has_manifest = folder.join("Cargo.toml").exists();
        let mut project = Project {
            folder: folder.to_owned(),
            manifest: match has_manifest {
                true => manifest::standalone(folder, &course.root)?,
                false => Project::new_manifest(course, &library)?,
            },
            has_manifest,
            main: match folder.join("src/main.rs") {
                path if path.exists() => files::read(&path)?,
                _ => course.main_rs(&library)?,
            },
            library,
            helpers: Vec::new(),
            source: None,
        };
        project.find_helpers(course, project.manifest.clone())?;
        Ok(project)
    }

    pub fn of(course: &Course, source: Source) -> Result<Project> {
        Ok(Project {
            folder: course.root.clone(),
            manifest: Project::new_manifest(course, "my_game")?,
            has_manifest: false,
            main: course.main_rs("my_game")?,
            library: "my_game".to_owned(),
            helpers: Vec::new(),
            source: Some(source),
        })
    }

    /// A manifest on the course's engine, with every library that any unit uses.
    pub fn new_manifest(course: &Course, library: &str) -> Result<DocumentMut> {
        let edition = manifest::text(&course.manifest, &["workspace", "package", "edition"]);
        let edition = edition.context("the course's Cargo.toml names no edition")?;
        let mut manifest: DocumentMut = format!(
            "[package]\nname = \"my-game\"\nversion = \"0.1.0\"\nedition = {edition:?}\n\n\
             # main.rs calls the game by this name, whatever the package is called.\n\
             [lib]\nname = {library:?}\n"
        )
        .parse()?;
        let libraries = manifest::table(&mut manifest, &["dependencies"])?;
        let engine = manifest::path_dependency(&course.root.join("engine"))?;
        libraries.insert(ENGINE, engine);
        for lesson in &course.lessons {
            let mut unit = manifest::standalone(&course.root.join(&lesson.folder), &course.root)?;
            for (name, item) in manifest::dependencies(&mut unit) {
                libraries.entry(&name).or_insert(item.clone());
            }
        }
        libraries.sort_values();
        Ok(manifest)
    }

    /// The name of the library in `folder`. If there is no manifest, it is read from `main.rs`.
    pub fn library_name(folder: &Path) -> Result<String> {
        let manifest = manifest::read(&folder.join("Cargo.toml"))?;
        let name = |table| manifest::text(&manifest, &[table, "name"]);
        let main = files::read_or_empty(&folder.join("src/main.rs"))?;
        let imports = main.lines().filter_map(|line| line.strip_prefix("use "));
        let paths = game_type(&main).into_iter().chain(imports);
        let mut crates = paths.filter_map(|path| Some(path.split_once("::")?.0));
        let called = crates.find(|it| !["std", "engine", "crate"].contains(it));
        let name = name("lib").or(name("package")).or(called);
        Ok(name.unwrap_or("my_game").replace('-', "_"))
    }

    /// The type that `main` passes to the engine, as `main.rs` spells it.
    pub fn game_type(&self) -> Option<&str> {
        game_type(&self.main)
    }

    /// The folder of the game's engine, if that is present and differs from the course's.
    pub fn own_engine(&self, course: &Course) -> Result<Option<PathBuf>> {
        let engine = manifest::text(&self.manifest, &["dependencies", ENGINE, "path"]);
        let engine = engine.map(PathBuf::from);
        Ok(match engine.filter(|it| it.join("Cargo.toml").exists()) {
            Some(engine) if !engine_copy::is_current(course, &engine)? => Some(engine),
            _ => None,
        })
    }

    /// Everything that a build could read, apart from the manifests and the lock file.
    pub fn files(&self, course: &Course) -> Result<Source> {
        let mut all = self.source.clone().unwrap_or_default();
        let mut bytes = 0;
        for file in self.list().take_while(|_| self.source.is_none()) {
            let (name, path) = file?;
            let size = path.metadata()?.len();
            if size > LARGEST_ASSET && !name.starts_with("src/") {
                continue;
            }
            bytes += size;
            ensure!(
                bytes <= MOST_BYTES && all.files.len() < MOST_FILES,
                "{} is over the limit of {} MiB or {MOST_FILES} files for one game",
                self.folder.display(),
                MOST_BYTES >> 20
            );
            all.files.insert(name, files::read_bytes(&path)?);
        }
        let main = self.main.clone().into();
        all.files.insert("src/main.rs".to_owned(), main);
        assets::supply(course, &mut all)?;
        Ok(all)
    }

    /// Each file of the game and of its helper crates: its name in a mirror, and its path.
    pub(crate) fn list(&self) -> impl Iterator<Item = Result<(String, PathBuf)>> {
        let helpers = self.helpers.iter().map(|it| (&it.folder, &*it.place));
        let crates = [(&self.folder, "")].into_iter().chain(helpers);
        crates.flat_map(|(folder, place)| {
            let own = Project::list_folder(folder);
            own.map(move |file| file.map(|(name, path)| (format!("{place}{name}"), path)))
        })
    }

    /// The files of one crate. A sub-folder that has a manifest is another crate.
    pub(crate) fn list_folder(folder: &Path) -> impl Iterator<Item = Result<(String, PathBuf)>> {
        files::list(folder, |entry: &DirEntry| {
            let foreign =
                entry.depth() == 1 && NOT_THE_GAME.iter().any(|it| entry.file_name() == *it);
            let is_crate = entry.file_type().is_dir() && entry.path().join("Cargo.toml").exists();
            !(files::is_hidden(entry) || foreign || is_crate)
        })
    }

    pub(super) fn helper(&self, folder: &Path) -> Option<&Helper> {
        (self.helpers.iter()).find(|it| files::is_same(&it.folder, folder))
    }

    /// Adds the crates that `manifest` names by path, and those that they name.
    fn find_helpers(&mut self, course: &Course, mut manifest: DocumentMut) -> Result<()> {
        for (name, item) in manifest::dependencies(&mut manifest) {
            let folder = manifest::path_of(item).filter(|_| name != ENGINE);
            let Some(folder) = folder.filter(|it| self.helper(it).is_none()) else {
                continue;
            };
            ensure!(
                folder.join("Cargo.toml").exists(),
                "the game needs the crate `{name}`, but {} has no Cargo.toml",
                folder.display()
            );
            let place = match fs::canonicalize(folder)?.strip_prefix(self.folder.canonicalize()?) {
                Ok(inside) => format!("{}/", manifest::path_text(inside)?.replace('\\', "/")),
                Err(_) => format!("outside-{}/{name}/", self.helpers.len()),
            };
            ensure!(place != "/", "the game depends on itself, as `{name}`");
            let manifest = manifest::standalone(folder, &course.root)?;
            self.helpers.push(Helper {
                folder: folder.to_owned(),
                manifest: manifest.clone(),
                place,
            });
            self.find_helpers(course, manifest)?;
        }
        Ok(())
    }
}

fn game_type(main: &str) -> Option<&str> {
    let mut code = main
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.find_map(|line| Some(line.split_once("run::<")?.1.split_once(">(")?.0))
}

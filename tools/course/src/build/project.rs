//! A game as its owner has it: a learner's folder, a hand-in of `src/` alone, or a point.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use toml_edit::{DocumentMut, Item};
use walkdir::DirEntry;

use crate::files;
use crate::lessons::{Course, Origin};
use crate::manifest::{self, ENGINE};
use crate::source::{self, Source};

/// Folders that no game is built from.
const NOT_THE_GAME: [&str; 3] = ["target", "engine", "kept"];

/// A larger file outside `src/` is taken to be no part of the game, such as a video of it.
const LARGEST_ASSET: u64 = 16 << 20;
const MOST_BYTES: u64 = 128 << 20;
const MOST_FILES: usize = 10_000;

pub struct Project {
    pub folder: PathBuf,
    /// Its own, or else the one that `start` writes.
    pub manifest: DocumentMut,
    pub has_manifest: bool,
    /// What `main.rs` calls its library.
    pub library: String,
    /// Its `main.rs`, or else the one that `start` writes.
    pub main: String,
    /// For a game that has no folder.
    source: Option<Source>,
}

impl Project {
    pub fn open(course: &Course, origin: &Origin) -> Result<Project> {
        match origin {
            Origin::Point(point) => Project::of(course, course.after(point)?),
            Origin::Folder(folder) => Project::read(course, folder),
        }
    }

    pub fn read(course: &Course, folder: &Path) -> Result<Project> {
        let library = Project::library_name(folder)?;
        let has_manifest = folder.join("Cargo.toml").exists();
        Ok(Project {
            folder: folder.to_owned(),
            manifest: match has_manifest {
                true => manifest::read(&folder.join("Cargo.toml"))?,
                false => new_manifest(course, &library)?,
            },
            has_manifest,
            main: match folder.join("src/main.rs") {
                path if path.exists() => files::read(&path)?,
                _ => course.main_rs(&library)?,
            },
            library,
            source: None,
        })
    }

    pub fn of(course: &Course, source: Source) -> Result<Project> {
        Ok(Project {
            folder: course.root.clone(),
            manifest: new_manifest(course, "my_game")?,
            has_manifest: false,
            main: course.main_rs("my_game")?,
            library: "my_game".to_owned(),
            source: Some(source),
        })
    }

    /// What `main.rs` calls the library in `folder`. With no manifest, only `main.rs` can say.
    pub fn library_name(folder: &Path) -> Result<String> {
        let manifest = manifest::read(&folder.join("Cargo.toml"))?;
        let name = |table| manifest::get(&manifest, &[table, "name"]).and_then(Item::as_str);
        let main = files::read_or_empty(&folder.join("src/main.rs"))?;
        let imports = main.lines().filter_map(|line| line.strip_prefix("use "));
        let paths = game_type(&main).into_iter().chain(imports);
        let mut crates = paths.filter_map(|path| Some(path.split_once("::")?.0));
        let called = crates.find(|it| !["std", "engine", "crate"].contains(it));
        let name = name("lib").or(name("package")).or(called);
        Ok(name.unwrap_or("my_game").replace('-', "_"))
    }

    /// The type that `main` hands to the engine, as `main.rs` spells it.
    pub fn game_type(&self) -> Option<&str> {
        game_type(&self.main)
    }

    /// Everything that its build could read, apart from its manifest and lock file.
    pub fn files(&self) -> Result<Source> {
        let mut all = self.source.clone().unwrap_or_default();
        if self.source.is_none() {
            source::require_game(&self.folder)?;
            let mut bytes = 0;
            for file in Project::list(&self.folder) {
                let (name, path) = file?;
                let size = path.metadata()?.len();
                if name.starts_with("Cargo.") || (size > LARGEST_ASSET && !name.starts_with("src/"))
                {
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
        }
        all.files
            .insert("src/main.rs".to_owned(), self.main.clone().into());
        Ok(all)
    }

    /// The names and paths of the game's own files. A folder with a manifest is another project.
    pub(crate) fn list(folder: &Path) -> impl Iterator<Item = Result<(String, PathBuf)>> {
        files::list(folder, |entry: &DirEntry| {
            let foreign =
                entry.depth() == 1 && NOT_THE_GAME.iter().any(|it| entry.file_name() == *it);
            let project = entry.file_type().is_dir() && entry.path().join("Cargo.toml").exists();
            !(files::is_hidden(entry) || foreign || project)
        })
    }
}

fn game_type(main: &str) -> Option<&str> {
    let mut code = main
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"));
    code.find_map(|line| Some(line.split_once("run::<")?.1.split_once(">(")?.0))
}

/// It has every library that any unit uses, so that one folder serves for the whole course.
fn new_manifest(course: &Course, library: &str) -> Result<DocumentMut> {
    let mut manifest: DocumentMut = format!(
        "[package]\nname = \"my-game\"\nversion = \"0.1.0\"\nedition.workspace = true\n\n\
         # main.rs calls the game by this name, whatever the package is called.\n\
         [lib]\nname = {library:?}\n\n\
         [dependencies]\n{ENGINE} = {{ path = \"engine\" }}\n"
    )
    .parse()?;
    for lesson in &course.lessons {
        let mut unit = course.member_manifest(&lesson.folder)?;
        let libraries = manifest::table(&mut manifest, &["dependencies"])?;
        for (name, item) in manifest::dependencies(&mut unit) {
            libraries.entry(&name).or_insert(item.clone());
        }
        libraries.sort_values();
    }
    manifest::stand_alone(&mut manifest, &course.manifest)?;
    Ok(manifest)
}

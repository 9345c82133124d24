//! A game as its owner has it: a learner's folder, a hand-in of `src/` alone, or a point.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use toml_edit::DocumentMut;

use crate::files::{self, Files};
use crate::lessons::Course;
use crate::manifest::{self, ENGINE, LINTS};
use crate::source::{self, Source};
use crate::{assets, engine_copy};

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
    /// Everything else that a build could read, with the files of the helper crates.
    pub game: Source,
}

/// A crate, other than the engine, that the game depends on by path.
pub struct Helper {
    pub folder: PathBuf,
    pub manifest: DocumentMut,
    /// Where it goes in a mirror, such as `physics/`.
    pub place: String,
}

impl Project {
    pub fn read(course: &Course, folder: &Path) -> Result<Project> {
        source::require_game(folder)?;
        let library = Project::library_name(folder)?;
        let mut manifest = manifest::standalone(folder, &course.root)?;
        let mut helpers = Vec::new();
        find_helpers(course, folder, manifest.clone(), &mut helpers)?;
        let mut game = read_files(folder, &helpers)?;
        assets::supply(course, &mut game)?;
        let has_manifest = folder.join("Cargo.toml").exists();
        if !has_manifest {
            manifest = Project::new_manifest(course, &library, &game)?;
        }
        let main = match folder.join("src/main.rs") {
            path if path.exists() => files::read(&path)?,
            _ => course.main_rs(&library)?,
        };
        Ok(Project {
            folder: folder.to_owned(),
            manifest,
            has_manifest,
            library,
            main,
            helpers,
            game,
        })
    }

    /// A game that has no folder.
    pub fn of(course: &Course, mut game: Source) -> Result<Project> {
        assets::supply(course, &mut game)?;
        Ok(Project {
            folder: course.root.clone(),
            manifest: Project::new_manifest(course, "my_game", &game)?,
            has_manifest: false,
            library: "my_game".to_owned(),
            main: course.main_rs("my_game")?,
            helpers: Vec::new(),
            game,
        })
    }

    /// A manifest on the course's engine, with every library that any unit uses. It turns sound on
    /// if `game` has any.
    pub fn new_manifest(course: &Course, library: &str, game: &Source) -> Result<DocumentMut> {
        let edition = manifest::text(&course.manifest, &["workspace", "package", "edition"]);
        let edition = edition.context("the course's Cargo.toml names no edition")?;
        let mut manifest: DocumentMut = format!(
            "[package]\nname = \"my-game\"\nversion = \"0.1.0\"\nedition = {edition:?}\n\n\
             # main.rs calls the game by this name, whatever the package is called.\n\
             [lib]\nname = {library:?}\n{LINTS}"
        )
        .parse()?;
        let libraries = manifest::table(&mut manifest, &["dependencies"])?;
        let mut engine = manifest::path_dependency(&course.root.join("engine"))?;
        if assets::has_sound(game) {
            manifest::add_feature(&mut engine, "sound");
        }
        libraries.insert(ENGINE, engine);
        for folder in &course.units {
            let mut unit = manifest::standalone(&course.root.join(folder), &course.root)?;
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

    /// The folder of the game's engine, if that is present and differs from the course's.
    pub fn own_engine(&self, course: &Course) -> Result<Option<PathBuf>> {
        let engine = manifest::text(&self.manifest, &["dependencies", ENGINE, "path"]);
        let engine = engine.map(PathBuf::from);
        Ok(match engine.filter(|it| it.join("Cargo.toml").exists()) {
            Some(engine) if !engine_copy::is_current(course, &engine)? => Some(engine),
            _ => None,
        })
    }
}

/// The files of one crate. A sub-folder that has a manifest is another crate.
pub fn list_crate(folder: &Path) -> impl Iterator<Item = Result<(String, PathBuf)>> {
    files::list(folder, |entry| {
        let foreign = entry.depth() == 1 && NOT_THE_GAME.iter().any(|it| entry.file_name() == *it);
        let is_crate = entry.file_type().is_dir() && entry.path().join("Cargo.toml").exists();
        !(foreign || is_crate)
    })
}

/// The files of the game in `folder` and of its helper crates, under their names in a mirror.
fn read_files(folder: &Path, helpers: &[Helper]) -> Result<Source> {
    let mut crates = vec![(folder, "")];
    crates.extend(helpers.iter().map(|it| (&*it.folder, &*it.place)));
    let (mut files, mut bytes) = (Files::new(), 0);
    for (from, place) in crates {
        for file in list_crate(from) {
            let (name, path) = file?;
            let (name, size) = (format!("{place}{name}"), path.metadata()?.len());
            if size > LARGEST_ASSET && !name.starts_with("src/") {
                continue;
            }
            bytes += size;
            ensure!(
                bytes <= MOST_BYTES && files.len() < MOST_FILES,
                "{} is over the limit of {} MiB or {MOST_FILES} files for one game",
                folder.display(),
                MOST_BYTES >> 20
            );
            files.insert(name, files::read_bytes(&path)?);
        }
    }
    Ok(Source { files })
}

/// Adds to `found` the crates that `manifest` names by path, and those that they name.
fn find_helpers(
    course: &Course,
    game: &Path,
    mut manifest: DocumentMut,
    found: &mut Vec<Helper>,
) -> Result<()> {
    for (name, item) in manifest::dependencies(&mut manifest) {
        let Some(folder) = manifest::path_of(item) else {
            continue;
        };
        if name == ENGINE || found.iter().any(|it| files::is_same(&it.folder, folder)) {
            continue;
        }
        ensure!(
            folder.join("Cargo.toml").exists(),
            "the game needs the crate `{name}`, but {} has no Cargo.toml",
            folder.display()
        );
        let place = match folder.canonicalize()?.strip_prefix(game.canonicalize()?) {
            Ok(inside) => format!("{}/", files::name_of(inside)),
            Err(_) => format!("outside-{}/{name}/", found.len()),
        };
        ensure!(place != "/", "the game depends on itself, as `{name}`");
        let manifest = manifest::standalone(folder, &course.root)?;
        found.push(Helper {
            folder: folder.to_owned(),
            manifest: manifest.clone(),
            place,
        });
        find_helpers(course, game, manifest, found)?;
    }
    Ok(())
}

/// The type that a `main.rs` passes to the engine, as it is spelled there.
pub fn game_type(main: &str) -> Option<&str> {
    let mut code = main.lines().filter(|it| !it.trim().starts_with("//"));
    code.find_map(|line| Some(line.split_once("run::<")?.1.split_once(">(")?.0))
}

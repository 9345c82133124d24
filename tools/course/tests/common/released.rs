//! Folders as the earlier versions of the course made them.

use std::path::{Path, PathBuf};

use checks::numbers::*;
use course::{Source, engine_copy};

use super::{Checkout, copy, finished_game, read, write};

fn files() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released")
}

/// Its `src/`, with the numbers that the rules now have.
pub fn source() -> Source {
    let mut source = Source::read(&files()).unwrap();
    let numbers = [
        ("PLAYER_SPEED: f32", format!("{PLAYER_SPEED:?}")),
        ("PLAYER_SIZE: f32", format!("{PLAYER_SIZE:?}")),
        ("SPAWN_INTERVAL: f32", format!("{SPAWN_INTERVAL:?}")),
        ("MIN_SIZE: u32", ASTEROID_SIZES.start().to_string()),
        ("MAX_SIZE: u32", ASTEROID_SIZES.end().to_string()),
        ("MIN_SPEED: f32", format!("{:?}", ASTEROID_SPEEDS.start())),
        ("MAX_SPEED: f32", format!("{:?}", ASTEROID_SPEEDS.end())),
        ("CLEANUP_Y: f32", format!("{CLEANUP_Y:?}")),
        ("LIVES: u32", LIVES.to_string()),
    ];
    for (name, value) in numbers {
        source = super::edited(
            source,
            &format!("{name} = "),
            &format!("{name} = {value}; // "),
        );
    }
    let main = read(files().join("src/main.rs"));
    source.files.insert("src/main.rs".to_owned(), main.into());
    source
}

/// A finished game in a folder of version 0.1 (commit 0b8f8c9), which had no engine of its own.
pub fn make(course: &Checkout, folder: &Path) {
    source().write(folder).unwrap();
    write_settings(course, &files(), folder);
    write(folder.join("build.rs"), &read(files().join("build.rs.txt")));
}

/// A finished game in a folder of version 0.2 (commit 77072a6). Today's engine stands in for the
/// one that it had, without the id that copies now have.
pub fn make_second(course: &Checkout, folder: &Path) {
    finished_game().write(folder).unwrap();
    write_settings(course, &files().join("second"), folder);
    let engine = folder.join("engine");
    let mut files = engine_copy::wanted(&course.course(), &engine).unwrap();
    for name in ["Cargo.toml", "testkit/Cargo.toml"] {
        let id = files[name].iter().position(|&it| it == b'+').unwrap();
        files.get_mut(name).unwrap().drain(id..id + 9);
    }
    let root = read(course.0.join("engine/src/lib.rs"));
    files.insert("src/lib.rs".to_owned(), root.into());
    write(engine.join(".stamp"), &engine_copy::hash(&files));
    Source { files }.write(&engine).unwrap();
}

fn write_settings(course: &Checkout, stored: &Path, folder: &Path) {
    copy(&course.0.join("Cargo.lock"), &folder.join("Cargo.lock"));
    let root = course.0.to_str().unwrap().replace('\\', "/");
    for (file, name) in [
        ("Cargo.toml.txt", "Cargo.toml"),
        ("config.toml.txt", ".cargo/config.toml"),
        ("gitignore.txt", ".gitignore"),
    ] {
        let text = read(stored.join(file)).replace("{course}", &root);
        write(folder.join(name), &text);
    }
}

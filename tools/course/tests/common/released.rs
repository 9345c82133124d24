//! A finished game in a folder as commit 0b8f8c9 made it, when folders shared the course's `target/`.

use std::path::{Path, PathBuf};

use checks::numbers::*;
use course::Source;

use super::{Checkout, copy, read, write};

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

pub fn make(course: &Checkout, folder: &Path) {
    source().write(folder).unwrap();
    copy(&course.0.join("Cargo.lock"), &folder.join("Cargo.lock"));
    let root = course.0.to_str().unwrap().replace('\\', "/");
    for (stored, name) in [
        ("Cargo.toml.txt", "Cargo.toml"),
        ("config.toml.txt", ".cargo/config.toml"),
        ("gitignore.txt", ".gitignore"),
        ("build.rs.txt", "build.rs"),
    ] {
        write(
            folder.join(name),
            &read(files().join(stored)).replace("{course}", &root),
        );
    }
}

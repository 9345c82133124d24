//! `engine/` in a learner's folder: their own copy of the engine and of the test helpers.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use anyhow::Result;
use toml_edit::DocumentMut;

use crate::files::{self, Files};
use crate::lessons::Course;
use crate::manifest::{self, ENGINE};

/// Inside a learner's folder, cargo sets this environment variable to that folder.
pub const GAME_DIR: &str = "COURSE_GAME_DIR";

/// Every copy has this version, followed by an id of its own. Otherwise cargo would mix up the
/// games of two folders that share a target folder.
pub const VERSION: &str = "0.1.0+";

/// The files that the copy in `folder` should have. It keeps its id, if it has one.
pub fn wanted(course: &Course, folder: &Path) -> Result<Files> {
    let present = manifest::read(&folder.join("Cargo.toml")).unwrap_or_default();
    let version = manifest::text(&present, &["package", "version"]);
    let id = version.and_then(|it| u32::from_str_radix(it.strip_prefix(VERSION)?, 16).ok());
    let id = id.unwrap_or_else(|| RandomState::new().hash_one(folder) as u32);
    let own = format!("[package]\nversion = \"{VERSION}{id:08x}\"\n\n[lib]\ntest = false\n");
    let own: DocumentMut = own.parse()?;

    let mut all = Files::new();
    for (path, prefix) in [("engine", ""), ("tools/testkit", "testkit/")] {
        let original = course.root.join(path);
        let mut manifest = manifest::standalone(&original, &course.root)?;
        for (name, item) in manifest::dependencies(&mut manifest) {
            if name == ENGINE {
                *item = manifest::path_dependency(Path::new(".."))?;
            }
        }
        let manifest = manifest::render(&own, &[&manifest]);
        all.insert(format!("{prefix}Cargo.toml"), manifest.into());
        let source = files::read_all(&original.join("src"), &format!("{prefix}src/"))?;
        all.extend(source);
    }
    let reads_folder = format!(
        "\n// A copy of this folder may share its target folder. This makes cargo notice the change.\n\
         const _: Option<&str> = option_env!(\"{GAME_DIR}\");\n"
    );
    let root = all.entry("src/lib.rs".to_owned()).or_default();
    root.extend(reads_folder.bytes());
    Ok(all)
}

/// Whether the engine in `folder` is the course's own, or an up-to-date copy with no edits.
pub fn is_current(course: &Course, folder: &Path) -> Result<bool> {
    Ok(files::is_same(folder, &course.root.join("engine"))
        || hash(&files::read_all(folder, "")?) == hash(&wanted(course, folder)?))
}

/// FNV-1a, because the standard hasher may differ on another machine. Line endings do not count.
pub fn hash(files: &Files) -> String {
    let mut hash: u64 = 0xcbf2_9ce4_8422_2325;
    for (name, bytes) in files {
        for &byte in name.as_bytes().iter().chain(bytes) {
            if byte != b'\r' {
                hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
    format!("{hash:016x}")
}

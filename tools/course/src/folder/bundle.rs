//! `engine/`: a folder's own copy of the engine, and of the snapshot helper.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use toml_edit::value;

use super::kept::keep;
use crate::files;
use crate::lessons::Course;
use crate::manifest::{self, ENGINE};

/// Holds a hash of the copy as it was made, which tells an edited engine from an old one.
const STAMP: &str = ".stamp";

type Files = BTreeMap<String, Vec<u8>>;

/// Makes the copy the course's. If it had been edited, returns where that version is kept.
pub fn refresh(course: &Course, folder: &Path) -> Result<Option<PathBuf>> {
    let engine = folder.join("engine");
    let mut fresh = standalone(course, "engine", "")?;
    fresh.extend(standalone(course, "tools/testkit", "testkit/")?);
    let mut present = read(&engine, "")?;

    let stamp = files::read_or_empty(&engine.join(STAMP))?;
    let known = [stamp.trim().to_owned(), hash(&fresh)].contains(&hash(&present));
    let kept = (!known && !present.is_empty()).then(|| keep(folder, "engine"));
    let kept = kept.transpose()?;
    present.retain(|name, _| kept.is_none() && !fresh.contains_key(name));
    for name in present.keys() {
        files::remove(&engine.join(name))?;
    }
    for (name, bytes) in &fresh {
        files::write(&engine.join(name), bytes)?;
    }
    files::write(&engine.join(STAMP), hash(&fresh) + "\n")?;
    Ok(kept)
}

/// The library of one of the course's crates, under names that start with `prefix`.
fn standalone(course: &Course, path: &str, prefix: &str) -> Result<Files> {
    let folder = course.root.join(path);
    let mut manifest = course.member_manifest(path)?;
    manifest::table(&mut manifest, &["lib"])?.insert("test", value(false));
    for (name, item) in manifest::dependencies(&mut manifest) {
        if name == ENGINE {
            *item = manifest::path_dependency(Path::new(".."))?;
        }
    }
    let mut files = read(&folder.join("src"), &format!("{prefix}src/"))?;
    files.insert(format!("{prefix}Cargo.toml"), manifest.to_string().into());
    Ok(files)
}

fn read(folder: &Path, prefix: &str) -> Result<Files> {
    let wanted = |it: &walkdir::DirEntry| !files::is_hidden(it) && it.file_name() != "target";
    let read = |(name, path): (String, PathBuf)| {
        Ok((format!("{prefix}{name}"), files::read_bytes(&path)?))
    };
    files::list(folder, wanted)
        .map(|file| read(file?))
        .collect()
}

/// FNV-1a, because the standard hasher may differ on the next machine. Git may change line endings.
fn hash(files: &Files) -> String {
    let bytes = files
        .iter()
        .flat_map(|(name, bytes)| name.as_bytes().iter().chain(bytes));
    let mix = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    let hash = bytes
        .filter(|&&byte| byte != b'\r')
        .fold(0xcbf2_9ce4_8422_2325, mix);
    format!("{hash:016x}")
}

//! File access whose errors name the file.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{Error, ErrorKind};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{fs, process, thread};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

/// The contents of files, under names such as `src/lib.rs`.
pub type Files = BTreeMap<String, Vec<u8>>;

/// The text, without a byte order mark.
pub fn read(path: &Path) -> Result<String> {
    let problem = || format!("cannot read {}", path.display());
    let text = fs::read_to_string(path).with_context(problem)?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// As [`read`], but a file that does not exist is empty.
pub fn read_or_empty(path: &Path) -> Result<String> {
    match path.exists() {
        true => read(path),
        false => Ok(String::new()),
    }
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The files under `folder`, apart from a crate's `target/`. Each name starts with `prefix`.
pub fn read_all(folder: &Path, prefix: &str) -> Result<Files> {
    let is_in_crate = |it: &DirEntry| it.path().with_file_name("Cargo.toml").exists();
    let wanted = |it: &DirEntry| !(it.file_name() == "target" && is_in_crate(it));
    let mut all = Files::new();
    for file in list(folder, wanted) {
        let (name, path) = file?;
        all.insert(format!("{prefix}{name}"), read_bytes(&path)?);
    }
    Ok(all)
}

/// Writes the whole file or none of it, creates its folder, and says whether the file changed.
/// An unchanged file keeps its date, so that cargo does not compile it again.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(false);
    }
    let unique = name_for(&(path, process::id(), thread::current().id()));
    let beside = path.with_file_name(format!(".{unique}"));
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(&beside, contents))
        .and_then(|()| fs::rename(&beside, path))
        .inspect_err(|_| drop(fs::remove_file(&beside)))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(true)
}

/// Writes each of these files under `folder`.
pub fn write_all(folder: &Path, all: &Files) -> Result<()> {
    for (name, bytes) in all {
        write(&folder.join(name), bytes)?;
    }
    Ok(())
}

/// Unlike `Path::exists`, this is also true of a link that leads nowhere.
pub fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// Whether two paths lead to the same file or folder.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!([one, other].map(fs::canonicalize), [Ok(one), Ok(other)] if one == other)
}

/// Whether two files differ by no more than their line endings and a byte order mark.
pub fn is_same_text(one: &[u8], other: &[u8]) -> bool {
    let plain = |bytes| String::from_utf8_lossy(bytes).replace(['\r', '\u{feff}'], "");
    one == other || plain(one) == plain(other)
}

/// The path with `/` between its parts, on every system.
pub fn name_of(path: &Path) -> String {
    path.to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// A short name for a value. Equal values get the same name, with one version of Rust.
pub fn name_for(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

/// Whether the name of a file ends with `.` and this extension.
pub fn has_extension(entry: &DirEntry, extension: &str) -> bool {
    entry.path().extension() == Some(extension.as_ref())
}

pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The files under `folder` that `wanted` accepts and that are not hidden, in order. Each comes
/// with its name relative to `folder`, such as `src/lib.rs`, and its path.
pub fn list(
    folder: &Path,
    wanted: impl Fn(&DirEntry) -> bool,
) -> impl Iterator<Item = Result<(String, PathBuf)>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let keeps = move |it: &DirEntry| it.depth() == 0 || (!is_hidden(it) && wanted(it));
    let entries = walk.into_iter().filter_entry(keeps);
    entries.filter_map(move |entry| match entry {
        Ok(entry) => {
            let name = name_of(entry.path().strip_prefix(folder).ok()?);
            (entry.file_type().is_file()).then(|| Ok((name, entry.into_path())))
        }
        // Editors leave dangling links as lock files.
        Err(error) if error.io_error().map(Error::kind) == Some(ErrorKind::NotFound) => None,
        Err(error) => Some(Err(error.into())),
    })
}

//! File access whose errors name the file.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::{DirEntry, WalkDir};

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

/// Creates the file's folder too, and says whether the file changed. One that would not keeps its
/// date, so cargo rebuilds exactly what is new.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<bool> {
    if fs::read(path).is_ok_and(|old| old == contents.as_ref()) {
        return Ok(false);
    }
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))?;
    Ok(true)
}

/// Adds to a file such as `.gitignore` those of `lines` that it lacks.
pub fn add_lines(path: &Path, lines: &[&str]) -> Result<()> {
    let mut text = read_or_empty(path)?;
    for line in lines {
        if !text.lines().any(|old| old == *line) {
            let ended = text.is_empty() || text.ends_with('\n');
            text += &format!("{}{line}\n", if ended { "" } else { "\n" });
        }
    }
    write(path, text).map(drop)
}

pub fn remove(path: &Path) -> Result<()> {
    fs::remove_file(path).with_context(|| format!("cannot remove {}", path.display()))
}

/// A short name that is the same for equal values, as long as the compiler is.
pub fn name_for(value: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

pub fn is_hidden(entry: &DirEntry) -> bool {
    entry.file_name().as_encoded_bytes().starts_with(b".")
}

/// The files under `folder` that `wanted` lets through, in order: each one's name from there,
/// such as `src/lib.rs`, and its path.
pub fn list(
    folder: &Path,
    wanted: impl Fn(&DirEntry) -> bool,
) -> impl Iterator<Item = Result<(String, PathBuf)>> {
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    let walk = walk.into_iter();
    let entries = walk.filter_entry(move |entry| entry.depth() == 0 || wanted(entry));
    entries.filter_map(move |entry| match entry {
        Ok(entry) if entry.file_type().is_file() => {
            let parts = entry.path().strip_prefix(folder).ok()?.iter();
            let parts: Vec<_> = parts.map(|part| part.to_string_lossy()).collect();
            Some(Ok((parts.join("/"), entry.into_path())))
        }
        Ok(_) => None,
        // Editors leave dangling links as lock files.
        Err(error) => match error.io_error().map(std::io::Error::kind) {
            Some(ErrorKind::NotFound) => None,
            _ => Some(Err(error.into())),
        },
    })
}

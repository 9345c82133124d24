//! File access whose errors name the file.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

pub fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// Creates the file's folder too.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    fs::create_dir_all(path.with_file_name(""))
        .and_then(|()| fs::write(path, contents))
        .with_context(|| format!("cannot write {}", path.display()))
}

/// The path as one shell word, for a command that we print.
pub fn quoted(path: &Path) -> Result<String> {
    let text = path.to_string_lossy();
    let as_operand = if text.starts_with('-') { "./" } else { "" };
    Ok(shlex::try_quote(&format!("{as_operand}{text}"))?.into_owned())
}

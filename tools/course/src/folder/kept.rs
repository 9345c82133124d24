//! `kept/`: whatever a command replaces goes here first.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

/// Moves `name`, whole, into a new folder `kept/1`, `kept/2` and so on, and returns that folder.
pub fn keep(folder: &Path, name: &str) -> Result<PathBuf> {
    let problem = || format!("cannot keep a copy of {}", folder.join(name).display());
    let kept = folder.join("kept");
    fs::create_dir_all(&kept).with_context(problem)?;
    let numbers = fs::read_dir(&kept)?.flatten();
    let numbers = numbers.filter_map(|entry| entry.file_name().to_str()?.parse::<u32>().ok());
    let mut number = u64::from(numbers.max().unwrap_or(0));
    loop {
        number += 1;
        let copy = kept.join(number.to_string());
        match fs::create_dir(&copy) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            created => created.with_context(problem)?,
        }
        fs::rename(folder.join(name), copy.join(name)).with_context(problem)?;
        return Ok(copy);
    }
}

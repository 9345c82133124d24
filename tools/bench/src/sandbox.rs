//! A temporary copy of the checkout, so that nothing builds in or edits the real one.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::{NamedTempFile, TempDir};
use walkdir::{DirEntry, WalkDir};

use crate::programs::{command, run};

pub const BENCH: &str = env!("CARGO_MANIFEST_DIR");

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Result<Self> {
        let sandbox = Self(tempfile::tempdir()?);
        copy_sources(&Path::new(BENCH).join("../.."), &sandbox.course())?;
        Ok(sandbox)
    }

    /// The folder that holds the copy, and whatever is made beside it.
    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn course(&self) -> PathBuf {
        self.path().join("course")
    }

    /// Makes a new learner's folder. `lasers` starts with all of unit 4, and `end` with unit 6.
    pub fn start(&self, point: &str) -> Result<PathBuf> {
        let folder = tempfile::tempdir_in(self.path())?.keep().join("my-game");
        run(command("cargo", &self.course(), &format!("course start {point}")).arg(&folder))?;
        Ok(folder)
    }

    /// Builds a program of `src/bin` inside `package`, so that it gets that package's profile.
    pub fn build_in(&self, package: &Path, program: &str) -> Result<PathBuf> {
        copy_sources(&Path::new(BENCH).join("assets"), &package.join("assets"))?;
        let (folder, target) = (package.join("src/bin"), self.path().join("programs"));
        let code = fs::read_to_string(format!("{BENCH}/src/bin/{program}.rs"))?;
        let code = code.replace("../", &format!("{BENCH}/src/"));
        let code = code.replace("unit6_arcade", "my_game");
        fs::create_dir_all(&folder)?;
        fs::write(folder.join("timed.rs"), code)?;
        run(command("cargo", package, "build --bin timed --target-dir").arg(&target))?;
        fs::remove_dir_all(folder)?;
        Ok(target.join("debug/timed"))
    }
}

/// Raises the `PLAYER_SPEED` in `file` to the next `f32`: new code to compile, which still passes.
pub fn raise_player_speed(file: &Path) -> Result<()> {
    const NAME: &str = "PLAYER_SPEED: f32 = ";
    let text = fs::read_to_string(file)?;
    let missing = || format!("{} has no PLAYER_SPEED", file.display());
    let (before, rest) = text.split_once(NAME).with_context(missing)?;
    let (speed, after) = rest.split_once(';').with_context(missing)?;
    let speed = speed.replace('_', "").parse::<f32>()?.next_up();
    // Moved into place whole, or `watch` could take one save for two.
    let edited = NamedTempFile::new()?;
    fs::write(&edited, format!("{before}{NAME}{speed:?};{after}"))?;
    edited.persist(file)?;
    Ok(())
}

/// Copies a folder, without what was built in it or its history.
pub fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    let wanted = |entry: &DirEntry| !["target", ".git"].iter().any(|it| entry.file_name() == *it);
    for entry in WalkDir::new(from).into_iter().filter_entry(wanted) {
        let entry = entry?;
        let copy = to.join(entry.path().strip_prefix(from)?);
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy)?;
        } else {
            fs::copy(entry.path(), copy)?;
        }
    }
    Ok(())
}

//! A copy of a game inside the target folder, where it can be built without touching the original.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde_json::Value;

use crate::{Course, Source, scaffold};

pub struct Scratch {
    pub folder: PathBuf,
    target: PathBuf,
}

pub enum Build {
    /// The program that was asked for, and the compiler's warnings.
    Built { program: PathBuf, warnings: String },
    /// The compiler's errors.
    Failed(String),
}

impl Scratch {
    /// Copies `source`, replacing the last copy of the game called `owner`.
    pub fn new(course: &Course, owner: &Path, source: &Source) -> Result<Scratch> {
        // Two crates of one name that share a target folder silently run each other's binaries.
        let mut hasher = DefaultHasher::new();
        owner.hash(&mut hasher);
        let package = format!("game-{:012x}", hasher.finish() >> 16);
        let folder = course.target.join("course").join(&package);

        // Written afresh, because cargo goes by dates, and an unzipped hand-in has old ones.
        if folder.join("src").exists() {
            fs::remove_dir_all(folder.join("src"))?;
        }
        let checks = [("checks", "tools/checks")];
        scaffold::write_crate(course, &folder, &package, source, &checks)?;
        let target = course.target.clone();
        Ok(Scratch { folder, target })
    }

    /// Runs `cargo build` with `arguments`, which must choose one program.
    pub fn build(&self, arguments: &[&str]) -> Result<Build> {
        let output = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
            .args(["build", "--quiet", "--message-format=json", "--target-dir"])
            .arg(&self.target)
            .args(arguments)
            .current_dir(&self.folder)
            .output()
            .context("cannot run cargo")?;

        let (mut errors, mut warnings, mut program) = (String::new(), String::new(), None);
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            let line: Value = serde_json::from_str(line)?;
            let message = &line["message"];
            match (message["level"].as_str(), message["rendered"].as_str()) {
                (Some("error"), Some(text)) => errors += text,
                (Some("warning"), Some(text)) => warnings += text,
                _ => {}
            }
            // Cargo builds the game's binary along with a test, in either order.
            if line["profile"]["test"] == true || program.is_none() {
                program = line["executable"].as_str().map(PathBuf::from);
            }
        }
        match program {
            _ if !errors.is_empty() => Ok(Build::Failed(errors)),
            Some(program) if output.status.success() => Ok(Build::Built { program, warnings }),
            _ => bail!("cargo failed:\n{}", String::from_utf8_lossy(&output.stderr)),
        }
    }
}

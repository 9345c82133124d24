//! The first build, and the rebuild after an edit. Both run on copies, in a temporary folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::table::{Comparison, Target};

const PAIRS: usize = 5;

struct Project {
    folder: PathBuf,
    package: &'static str,
    /// The file that holds `PLAYER_SPEED`.
    constants: &'static str,
}

pub fn compare(root: &Path) -> Result<()> {
    let work = tempfile::tempdir()?;
    copy_sources(root, work.path())?;
    let projects = [
        Project {
            folder: work.path().to_owned(),
            package: "unit4-collisions",
            constants: "unit4-collisions/src/systems.rs",
        },
        Project {
            folder: work.path().join("tools/bench/macroquad-game"),
            package: "macroquad-game",
            constants: "src/main.rs",
        },
    ];
    let [ours, peer] = &projects;
    for project in &projects {
        project.cargo(&["fetch"])?;
    }

    let mut first = Comparison::new("First build".to_owned(), Target::AtMost(0.8));
    let mut again = Comparison::new("Rebuild after an edit".to_owned(), Target::AtMost(1.5));
    for _ in 0..PAIRS {
        first.add(ours.first_build()?, peer.first_build()?);
        again.add(ours.rebuild()?, peer.rebuild()?);
    }
    println!("{first}\n{again}");
    Ok(())
}

impl Project {
    fn first_build(&self) -> Result<f64> {
        self.cargo(&["clean"])?;
        self.cargo(&["build", "--offline", "--package", self.package])
    }

    fn rebuild(&self) -> Result<f64> {
        let path = self.folder.join(self.constants);
        let before = fs::read_to_string(&path)?;
        let after = before.replace("PLAYER_SPEED: f32 = ", "PLAYER_SPEED: f32 = 1");
        ensure!(after != before, "{} has no PLAYER_SPEED", self.constants);
        fs::write(&path, after)?;
        self.cargo(&["build", "--offline", "--package", self.package])
    }

    /// Returns the seconds that cargo took.
    fn cargo(&self, arguments: &[&str]) -> Result<f64> {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments).args(["--quiet", "--locked"]);
        // Never the user's shared target folder: `clean` would empty it.
        cargo.env("CARGO_TARGET_DIR", self.folder.join("target"));
        cargo.env("CARGO_BUILD_BUILD_DIR", self.folder.join("target"));
        let start = Instant::now();
        let status = cargo.current_dir(&self.folder).status()?;
        ensure!(status.success(), "cargo {arguments:?} failed");
        Ok(start.elapsed().as_secs_f64())
    }
}

fn copy_sources(from: &Path, to: &Path) -> Result<()> {
    let wanted =
        |entry: &walkdir::DirEntry| !["target", ".git"].iter().any(|it| entry.file_name() == *it);
    for entry in walkdir::WalkDir::new(from).into_iter().filter_entry(wanted) {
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

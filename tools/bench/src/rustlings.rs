//! The peer for verdicts: `rustlings run`, on one small exercise with tests.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::programs::{command, time};
use crate::sandbox::{BENCH, raise_player_speed};

/// The first of rustlings' exercises that has tests. [`ANSWER`] takes its place.
const FILE: &str = "exercises/03_if/if1.rs";

const ANSWER: &str = "\
const PLAYER_SPEED: f32 = 400.0;

fn velocity(left: bool) -> f32 {
    if left { -PLAYER_SPEED } else { PLAYER_SPEED }
}

fn main() {
    println!(\"{}\", velocity(true));
}

#[test]
fn left_is_negative() {
    assert!(velocity(true) < 0.0);
}

#[test]
fn right_is_positive() {
    assert!(velocity(false) > 0.0);
}
";

pub struct Rustlings {
    program: PathBuf,
    folder: PathBuf,
}

impl Rustlings {
    /// Installs it under the benchmark's `target/`, once, and makes its exercises in `parent`.
    pub fn set_up(parent: &Path) -> Result<Self> {
        let root = Path::new(BENCH).join("target/rustlings");
        time(command("cargo", parent, "install rustlings@~6.5 --root").arg(&root))?;
        let rustlings = Self {
            program: root.join("bin/rustlings"),
            folder: parent.join("rustlings"),
        };
        time(&mut command(&rustlings.program, parent, "init"))?;
        fs::write(rustlings.folder.join(FILE), ANSWER)?;
        // Its first run is not timed, as ours is not.
        rustlings.time_edit()?;
        Ok(rustlings)
    }

    /// Edits the exercise, and returns the seconds until rustlings has passed it.
    pub fn time_edit(&self) -> Result<f64> {
        raise_player_speed(&self.folder.join(FILE))?;
        time(&mut command(&self.program, &self.folder, "run if1"))
    }
}

//! The first build, and the rebuild after an edit: of unit 4, and of a learner's folder.

use std::path::PathBuf;

use anyhow::Result;

use crate::programs::{command, time};
use crate::sandbox::{Sandbox, raise_player_speed};
use crate::table::{Comparison, Target};

const ROUNDS: usize = 5;

struct Project {
    folder: PathBuf,
    /// What follows `cargo build`.
    selection: &'static [&'static str],
    /// The file that holds `PLAYER_SPEED`.
    constants: &'static str,
}

pub fn compare(sandbox: &Sandbox) -> Result<()> {
    let projects = [
        Project {
            folder: sandbox.course(),
            selection: &["--package", "unit4-collisions"],
            constants: "unit4-collisions/src/systems.rs",
        },
        Project {
            folder: sandbox.course().join("tools/bench/macroquad-game"),
            selection: &[],
            constants: "src/main.rs",
        },
        Project {
            folder: sandbox.start_game("built-game")?,
            selection: &[],
            constants: "src/systems.rs",
        },
    ];
    let [unit, peer, learner] = &projects;
    for project in &projects {
        project.cargo(&["fetch"])?;
    }

    let mut rows = [
        ("First build", Target::AtMost(0.8)),
        ("Rebuild after an edit", Target::AtMost(1.5)),
        ("First build, a learner's folder", Target::Unset),
        ("Rebuild, a learner's folder", Target::AtMost(1.0)),
    ]
    .map(|(name, target)| Comparison::new(name, target));
    let [first, again, learner_first, learner_again] = &mut rows;
    for _ in 0..ROUNDS {
        let (ours, theirs) = (unit.first_build()?, peer.first_build()?);
        first.add(ours, theirs);
        learner_first.add(learner.first_build()?, theirs);

        let (ours, theirs) = (unit.rebuild()?, peer.rebuild()?);
        again.add(ours, theirs);
        learner_again.add(learner.rebuild()?, theirs);
    }
    for row in rows {
        println!("{row}");
    }
    Ok(())
}

impl Project {
    fn first_build(&self) -> Result<f64> {
        self.cargo(&["clean"])?;
        self.build()
    }

    fn rebuild(&self) -> Result<f64> {
        raise_player_speed(&self.folder.join(self.constants))?;
        self.build()
    }

    fn build(&self) -> Result<f64> {
        self.cargo(&[&["build", "--offline"], self.selection].concat())
    }

    /// Returns the seconds that cargo took.
    fn cargo(&self, arguments: &[&str]) -> Result<f64> {
        let mut cargo = command(env!("CARGO"), &self.folder, arguments);
        // Never a shared folder from the user's configuration: `clean` would empty it.
        let target = self.folder.join("target/timed");
        cargo.env("CARGO_TARGET_DIR", &target);
        cargo.env("CARGO_BUILD_BUILD_DIR", &target);
        time(cargo.args(["--quiet", "--locked"]))
    }
}

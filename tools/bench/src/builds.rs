//! The first build and the rebuild after an edit, against a minimal game on macroquad.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::programs::{command, time};
use crate::sandbox::{Sandbox, raise_player_speed};
use crate::table::Table;

const ROUNDS: usize = 3;
const FOR_THE_WEB: &str = "build --release --locked --target wasm32-unknown-unknown";
const PEER: &str = "tools/bench/macroquad-game";

pub fn desktop(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let (course, learner) = (sandbox.course(), sandbox.start("lasers")?);
    for _ in 0..ROUNDS {
        let unit = time_builds(&course.join("unit4-collisions"), "src/systems.rs")?;
        let peer = time_builds(&course.join(PEER), "src/main.rs")?;
        let folder = time_builds(&learner, "src/systems.rs")?;
        for (name, ours) in [("unit 4", unit), ("a learner's folder", folder)] {
            table.add(&format!("First build, {name}"), ours[0], peer[0]);
            for (&ours, &peer) in ours.iter().zip(&peer).skip(1) {
                table.add(&format!("Rebuild after an edit, {name}"), ours, peer);
            }
        }
    }
    Ok(())
}

/// The seconds of a first build, and then of three builds that each follow an edit to `file`.
fn time_builds(package: &Path, file: &str) -> Result<[f64; 4]> {
    let target = tempfile::tempdir()?;
    time(&mut command("cargo", package, "fetch --locked"))?;
    let mut build = command("cargo", package, "build --quiet --locked --offline");
    build.env("CARGO_TARGET_DIR", target.path());
    build.env("CARGO_BUILD_BUILD_DIR", target.path());
    let mut times = [0.0; 4];
    for seconds in &mut times {
        raise_player_speed(&package.join(file))?;
        *seconds = time(&mut build)?;
    }
    Ok(times)
}

pub fn web(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let cargo = |folder: &Path, words| time(&mut command("cargo", folder, words));

    let (course, game) = (sandbox.course(), sandbox.start("lasers")?);
    let peer = course.join(PEER);
    // A learner has built the course's tool before this, and the downloads are not timed.
    cargo(&game, "course list")?;
    cargo(&course, "fetch --locked")?;
    cargo(&peer, "fetch --locked")?;
    for _ in 0..ROUNDS {
        let ours = cargo(&game, "course web")?;
        let theirs = cargo(&peer, FOR_THE_WEB)?;
        table.add("First `cargo course web`", ours, theirs);
        for built in ["target/web", "target/wasm32-unknown-unknown"] {
            fs::remove_dir_all(course.join(built))?;
        }
        fs::remove_dir_all(peer.join("target"))?;
    }
    Ok(())
}

//! `site` and `web`. Their programs are in `tools/site`, a workspace of its own, and are compiled
//! only for someone who asks for them.

use std::env;
use std::path::{self, Path};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::build::cargo;
use crate::lessons::Course;
use crate::source::require_game;

pub const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// Writes the site, and then serves it if there is a port.
pub fn site(course: &Course, port: Option<u16>) -> Result<bool> {
    run(launcher(course, "book")?.args(port.map(|port| port.to_string())))
}

/// Writes the game in `folder` as one web page.
pub fn web(course: &Course, folder: &Path) -> Result<bool> {
    require_game(folder)?;
    run(launcher(course, "web")?.arg(path::absolute(folder)?))
}

fn launcher(course: &Course, package: &str) -> Result<Command> {
    // Asked first, and not after minutes of compiling.
    let libraries = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .output()
        .context("cannot run rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "Rust cannot build for a browser yet. Run this, then try again:\n\n    \
         rustup target add {WASM_TARGET}"
    );

    let mut cargo = cargo();
    cargo.args(["run", "--package", package, "--manifest-path"]);
    cargo.arg(course.root.join("tools/site/Cargo.toml"));
    cargo
        .arg("--target-dir")
        .arg(course.target.join("site-build/tools"));
    cargo.arg("--").args([&course.root, &course.target]);
    Ok(cargo)
}

fn run(command: &mut Command) -> Result<bool> {
    Ok(command.status().context("cannot run cargo")?.success())
}

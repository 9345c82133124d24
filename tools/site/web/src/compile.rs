//! Rust to WebAssembly.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use anyhow::{Context, Result};
use course::Course;
use course::site::WASM_TARGET;
use serde_json::Value;

/// Small to download, and it panics wherever `cargo run` would. There is no link-time
/// optimisation, which would be done again for each of the site's games.
const PROFILE: [&str; 8] = [
    "inherits='release'",
    "opt-level='s'",
    "debug-assertions=true",
    "overflow-checks=true",
    // wasm-bindgen needs the symbols, and drops them afterwards.
    "strip='debuginfo'",
    "package.'*'.debug-assertions=false",
    "package.'*'.overflow-checks=false",
    "package.dodge-engine.opt-level=2",
];

pub struct Compiled {
    /// Each program that compiled, by name.
    pub programs: BTreeMap<String, PathBuf>,
    /// If not, cargo has printed why.
    pub succeeded: bool,
}

/// Runs `build`, which is a `cargo build`, for the browser.
pub fn compile(course: &Course, build: &mut Command) -> Result<Compiled> {
    build.arg("--target-dir").arg(&course.target);
    build.args(["--target", WASM_TARGET, "--profile", "web", "--keep-going"]);
    build.arg("--message-format=json-render-diagnostics");
    for setting in PROFILE {
        build.arg("--config").arg(format!("profile.web.{setting}"));
    }
    let output = build.stderr(Stdio::inherit()).output();
    let output = output.context("cannot run cargo")?;

    let mut programs = BTreeMap::new();
    for line in String::from_utf8_lossy(&output.stdout).lines() {
        // A procedural macro may print lines of its own.
        let message: Value = serde_json::from_str(line).unwrap_or_default();
        let name = message["target"]["name"].as_str();
        if let Some((name, path)) = name.zip(message["executable"].as_str()) {
            programs.insert(name.to_owned(), PathBuf::from(path));
        }
    }
    Ok(Compiled {
        programs,
        succeeded: output.status.success(),
    })
}

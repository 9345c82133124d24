//! `web` and `site`. The site's program is in `tools/site`, a workspace of its own, so that it is
//! compiled only for someone who asks for it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;

use crate::build::cargo;
use crate::lessons::Course;
use crate::shell::quoted;
use crate::{Mirror, Project, Purpose, files};

const WASM_TARGET: &str = "wasm32-unknown-unknown";

/// The JavaScript and CSS that play a game, from the top of the checkout.
pub const PLAYER: &str = "tools/site/player";

/// The game is small to download, and it panics on an overflow as it does under `cargo run`.
const PROFILE: &str = "inherits='release' opt-level='s' strip=true codegen-units=1 \
    overflow-checks=true package.'*'.overflow-checks=false package.'*'.opt-level='z' \
    package.dodge-engine.opt-level='s'";

/// An argument for [`compile`] that makes a game a little smaller, and its build slower.
pub const SMALLEST: &str = "--config=profile.web.lto=true";

/// 512 MiB: 256 for each of the two games that exist after a step back. A game that spawns without
/// end stops there, and the browser's tab survives.
const MEMORY_LIMIT: &str = "-Clink-arg=--max-memory=536870912";

/// Writes the site, and then serves it if there is a port.
pub fn site(course: &Course, port: Option<u16>) -> Result<bool> {
    require_wasm_target()?;
    let mut cargo = cargo();
    cargo.args(["run", "--manifest-path"]);
    cargo.arg(course.root.join("tools/site/Cargo.toml"));
    let target = course.target.join("site-build/tools");
    cargo.arg("--target-dir").arg(target);
    cargo.arg("--").args([&course.root, &course.target]);
    cargo.args(port.map(|port| port.to_string()));
    Ok(cargo.status().context("cannot run cargo")?.success())
}

/// Writes the game in `folder` as one web page.
pub fn web(course: &Course, folder: &Path) -> Result<bool> {
    let project = Project::read(course, folder)?;
    if let Some(engine) = project.own_engine(course)? {
        for messages in ["src/web/request.rs", "src/web/reply.rs"] {
            let ours = bare_code(&course.root.join("engine").join(messages))?;
            ensure!(
                bare_code(&engine.join(messages)).is_ok_and(|theirs| theirs == ours),
                "the engine in {} is too old for the page. Run `cargo course update` first",
                quoted(&engine)
            );
        }
    }
    require_wasm_target()?;
    let mirror = Mirror::claim(course, "web")?;
    mirror.write(course, &project, Purpose::Play)?;
    let arguments = ["--bin", &mirror.package, SMALLEST];
    let built = compile(course, &mirror.folder, &arguments)?;
    ensure!(built, "the game does not compile for the browser");
    let wasm = files::read_bytes(&program(course, &mirror.package))?;

    let page = folder.join("target/game.html");
    files::write(&page, single_page(course, &project, &wasm)?)?;
    let page = quoted(&page);
    println!("Wrote {page}. Open it in a browser, or send it to a friend.");
    Ok(true)
}

/// Builds the package in `folder` for the browser. If that fails, cargo has printed why.
pub fn compile(course: &Course, folder: &Path, arguments: &[&str]) -> Result<bool> {
    let mut cargo = cargo();
    cargo.args(["build", "--target", WASM_TARGET, "--profile", "web"]);
    cargo.arg("--target-dir").arg(&course.target);
    for setting in PROFILE.split(' ') {
        cargo.arg("--config").arg(format!("profile.web.{setting}"));
    }
    // This also replaces the user's own flags, which are meant for their processor.
    cargo.env("CARGO_ENCODED_RUSTFLAGS", MEMORY_LIMIT);
    let status = cargo.args(arguments).current_dir(folder).status();
    Ok(status.context("cannot run cargo")?.success())
}

/// Where [`compile`] leaves the program with this name.
pub fn program(course: &Course, name: &str) -> PathBuf {
    course.target.join(format!("{WASM_TARGET}/web/{name}.wasm"))
}

fn require_wasm_target() -> Result<()> {
    let libraries = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()))
        .args(["--print", "target-libdir", "--target", WASM_TARGET])
        .output()
        .context("cannot run rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&libraries.stdout).trim()).is_dir(),
        "Rust cannot build for a browser yet. Run this, then try again:\n\n    \
         rustup target add {WASM_TARGET}"
    );
    Ok(())
}

/// A page that needs no other file and no server.
fn single_page(course: &Course, project: &Project, wasm: &[u8]) -> Result<String> {
    let player = course.root.join(PLAYER);
    // A page that is opened from disk cannot import modules, so they are joined into one.
    let mut script = String::new();
    for file in files::list(&player, |it| files::has_extension(it, "js")) {
        script += &bare_code(&file?.1)?;
    }
    let wasm = BASE64_STANDARD.encode(compress_to_vec_zlib(wasm, 6));
    // A link's preview runs no script, so it gets the title that `main` gives to `engine::run`.
    let call = project.main.split_once("run::<");
    let title = call.and_then(|(_, rest)| rest.split('"').nth(1));
    let title = title.unwrap_or(&project.library).replace('&', "&amp;");
    let title = title.replace('<', "&lt;").replace('$', "&#36;");
    Ok(files::read(&player.join("game.html"))?
        .replace("$STYLE", &bare_code(&player.join("player.css"))?)
        .replace("$SCRIPT", &script)
        .replace("$PROGRAM", &project.library)
        .replace("$TITLE", &title)
        .replace("$WASM", &wasm))
}

/// A file of code without its comments, its indentation or any JavaScript imports.
fn bare_code(path: &Path) -> Result<String> {
    let text = files::read(path)?.replace('\r', "");
    let lines = text.split_inclusive('\n').map(str::trim_start);
    let is_code = |line: &&str| !line.starts_with("import ") && !line.starts_with(['/', '*']);
    Ok(lines.filter(is_code).collect())
}

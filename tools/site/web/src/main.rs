//! `cargo course web`: a learner's game as one HTML file.

use std::env;
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, bail};
use course::build::cargo;
use course::shell::quoted;
use course::{Course, Mirror, Project, files};
use web::{WebGame, keys_named, single_page};

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `cargo course` has read the command line, and passes its own two folders and the game's.
fn run() -> Result<()> {
    let arguments: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let [root, target, folder] = arguments.as_slice() else {
        bail!("run this as `cargo course web`");
    };
    let mut course = Course::open(root)?;
    course.target = target.clone();

    let project = Project::read(&course, folder)?;
    let source = project.files()?;
    let mirror = Mirror::claim(&course, ("web", folder.canonicalize()?))?;
    mirror.write(&course, &project, &source, &[])?;
    let mut build = cargo();
    build.args(["build", "--bin", &mirror.package]);
    let compiled = web::compile(&course, build.current_dir(&mirror.folder))?;
    let program = compiled.programs.get(&mirror.package);
    let game = WebGame::bind(program.context("the game does not compile for the browser")?)?;

    let page = folder.join("target/game.html");
    files::write(&page, single_page(&game, &keys_named(&source)))?;
    println!(
        "Wrote {}. Open it in a browser, or send it to a friend.",
        quoted(&page)
    );
    Ok(())
}

//! `cargo course site`: the repository's Markdown as a site, with every game playable.

mod compare;
mod games;
mod hunks;
mod links;
mod markdown;
mod render;
mod repository;
mod serve;
mod site;
mod widgets;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use course::Course;
use course::shell::quoted;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// `cargo course` has read the command line, and passes its own two folders and any port.
fn run() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let folders = arguments.next().zip(arguments.next());
    let (root, target) = folders.context("run this as `cargo course site`")?;
    let port = arguments.next().map(|port| port.to_string_lossy().parse());

    let mut course = Course::open(Path::new(&root))?;
    course.target = target.into();
    let output = course.target.join("site");
    render::write(&course, &output)?;
    println!("Wrote the site to {}", quoted(&output));
    match port {
        Some(port) => serve::serve(&output, port?),
        None => {
            println!("Its games need a server. To see it: cargo course site --serve");
            Ok(())
        }
    }
}

//! `cargo course`.

mod cli;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use course::Course;

fn main() -> ExitCode {
    let (action, matches) = cli::parse();
    match open_course().and_then(|course| action(&course, &cli::Arguments(matches))) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn open_course() -> Result<Course> {
    // Cargo does not rebuild a checkout that has moved, so the path compiled in may be out of date.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let program = env::current_exe()?;
    let [root, target] = [Path::new(&package), &program].map(|path| path.ancestors().nth(2));
    let (root, target) = root.zip(target).context("run this as `cargo course`")?;
    let mut course = Course::open(root)?;
    // With `build.target` set, cargo adds a folder such as `x86_64-unknown-linux-gnu`.
    let name = target.file_name().unwrap_or_default().to_string_lossy();
    let is_platform = name.matches('-').count() >= 2 && target.with_file_name("debug").exists();
    let above = target.parent().filter(|_| is_platform);
    course.target = above.unwrap_or(target).to_owned();
    Ok(course)
}

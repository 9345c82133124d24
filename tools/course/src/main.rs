//! `cargo course`.

mod cli;

use std::env;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use course::Course;

use cli::arguments::command_line;
use cli::commands::run_command;

fn main() -> ExitCode {
    let matches = command_line().get_matches();
    match open_course().and_then(|course| run_command(&course, &matches)) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn open_course() -> Result<Course> {
    // Cargo does not rebuild a checkout that has moved, so its word now beats its word then.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let program = env::current_exe()?;
    let [root, target] = [Path::new(&package), &program].map(|path| path.ancestors().nth(2));
    let (root, target) = root.zip(target).context("run this as `cargo course`")?;
    let mut course = Course::open(root)?;
    course.target = target.to_owned();
    Ok(course)
}

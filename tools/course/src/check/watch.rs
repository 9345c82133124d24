//! `cargo course watch`: a check after every save.

use std::io::{self, Write};
use std::path::Path;
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::report::Report;
use super::trial::{Request, check};
use crate::build::Project;
use crate::lessons::Course;
use crate::source;

/// A game is a handful of files, so looking this often costs next to nothing.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

/// Runs until it is interrupted, or nobody reads it.
pub fn watch(course: &Course, request: &Request) -> Result<()> {
    source::require_game(&request.folder)?;
    let mut progress = String::new();
    loop {
        let seen = saves(&request.folder);
        let problem = check(course, request).and_then(|findings| {
            let report = Report {
                course,
                request,
                findings: &findings,
            };
            // While the game does not compile, the learner is still on the same step.
            if let Some(now) = report.progress()? {
                progress = now;
            }
            report.first_problem(1)
        });
        let problem = problem.unwrap_or_else(|error| format!("error: {error:#}\n"));
        if show(&format!(
            "{progress}{problem}\nWatching for a save. Ctrl-C stops.\n"
        ))
        .is_err()
        {
            return Ok(());
        }
        while saves(&request.folder) == seen {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

fn show(screen: &str) -> io::Result<()> {
    use io::IsTerminal;
    let mut output = io::stdout();
    if output.is_terminal() {
        anstyle_query::windows::enable_ansi_colors();
        write!(output, "\x1b[H\x1b[2J")?;
    }
    write!(output, "{screen}")?;
    output.flush()
}

/// Each file's name, size and date. A recording changes in every update, and is no save.
fn saves(folder: &Path) -> Vec<(String, u64, SystemTime)> {
    let files = Project::list(folder).flatten().take(10_000);
    let files = files.filter(|(name, _)| !name.ends_with(".replay"));
    let stamps = files.filter_map(|(name, path)| {
        let metadata = path.metadata().ok()?;
        Some((name, metadata.len(), metadata.modified().ok()?))
    });
    stamps.collect()
}

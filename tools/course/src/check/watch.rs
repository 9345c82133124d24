//! `cargo course watch`: a check after every save.

use std::collections::BTreeSet;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use anyhow::Result;
use terminal_size::{Height, Width, terminal_size};

use super::report::Report;
use super::trial::Request;
use crate::build::{MOST_FILES, Project, list_crate};
use crate::lessons::Course;
use crate::source;

/// A game has few files, so looking at them this often costs almost nothing.
const POLL_INTERVAL: Duration = Duration::from_millis(25);

const FOOTER: &str = "Watching files. Press Ctrl-C to stop.";

/// Runs until it is interrupted, or until nobody reads its output.
pub fn watch(course: &Course, request: &Request) -> Result<()> {
    source::require_game(&request.folder)?;
    let mut progress = String::new();
    let mut folders = BTreeSet::from([request.folder.clone()]);
    loop {
        // If the manifest cannot be read just now, the helper crates found before are still watched.
        let helpers = Project::read(course, &request.folder).map(|it| it.helpers);
        folders.extend(helpers.into_iter().flatten().map(|it| it.folder));
        let seen = saves(&folders);
        let problem = Report::of(course, request).and_then(|report| {
            // While the game does not compile, the learner is still on the same step.
            if let Some(now) = report.progress()? {
                progress = now;
            }
            report.first_problem(1)
        });
        let problem = problem.unwrap_or_else(|error| format!("error: {error:#}\n"));
        if show(&format!("{progress}{problem}")).is_err() {
            return Ok(());
        }
        while saves(&folders) == seen {
            thread::sleep(POLL_INTERVAL);
        }
    }
}

fn show(report: &str) -> io::Result<()> {
    let mut output = io::stdout();
    if output.is_terminal() {
        anstyle_query::windows::enable_ansi_colors();
        let (Width(width), Height(height)) = terminal_size().unwrap_or((Width(80), Height(24)));
        let screen = fitted(report, width.into(), height.into());
        write!(output, "\x1b[H\x1b[2J{screen}")?;
    } else {
        writeln!(output, "{report}\n{FOOTER}")?;
    }
    output.flush()
}

/// As much of `report` as fits on one screen with the footer, so that its start cannot scroll away.
fn fitted(report: &str, width: usize, height: usize) -> String {
    let whole = format!("{}\n\n{FOOTER}", report.trim_end());
    if first_rows(&whole, width, height) == whole {
        return whole;
    }
    let footer = format!("... `cargo course check` shows the rest. {FOOTER}");
    let rows = footer.len().div_ceil(width.max(1)).min(height / 4).max(1);
    let start = first_rows(report, width, height.saturating_sub(rows));
    format!("{start}\n{}", first_rows(&footer, width, rows))
}

/// The start of `text` that fills this many rows. The terminal wraps the long lines itself, so
/// that a command can still be copied whole.
fn first_rows(text: &str, width: usize, rows: usize) -> &str {
    let (mut row, mut used) = (1, 0);
    let end = text.find(|character: char| {
        // A character from U+1100 on may be two columns wide.
        let columns = if character >= '\u{1100}' { 2 } else { 1 };
        (row, used) = match character {
            '\n' => (row + 1, 0),
            _ if used + columns > width => (row + 1, columns),
            _ => (row, used + columns),
        };
        row > rows
    });
    &text[..end.unwrap_or(text.len())]
}

/// A file's name, size, date and code. Code is compared by content, because some file systems
/// give two saves within one second the same date.
type Save = (String, u64, Option<SystemTime>, Option<Vec<u8>>);

fn saves(folders: &BTreeSet<PathBuf>) -> Vec<Save> {
    let mut all = Vec::new();
    let files = folders.iter().flat_map(|folder| list_crate(folder));
    for (name, path) in files.flatten().take(MOST_FILES) {
        // A recording changes in every update, and is not a save.
        if let Ok(file) = path.metadata()
            && !name.ends_with(".replay")
        {
            let is_code = name.ends_with(".rs") || name.ends_with(".toml");
            let code = (is_code && file.len() < 1 << 20).then(|| fs::read(path).ok());
            all.push((name, file.len(), file.modified().ok(), code.flatten()));
        }
    }
    all
}

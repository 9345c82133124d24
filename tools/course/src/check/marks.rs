//! `cargo course marks`: a whole class, as CSV.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::findings::Findings;
use super::trial::{NoRule, Request, check_in};
use crate::build::{Message, Mirror};
use crate::lessons::{Course, Point};
use crate::shell::printable;
use crate::{files, source};

const HEADER: [&str; 6] = [
    "name",
    "verdict",
    "passed",
    "failed",
    "unchecked",
    "first_failure",
];

/// Folders that hold no learner's current game.
const NOT_A_GAME: [&str; 4] = ["target", "engine", "kept", "__MACOSX"];

/// Checks each hand-in, with a line of progress on standard error, and returns the table.
pub fn marks(course: &Course, point: &Point, with: &[String], given: &[PathBuf]) -> Result<String> {
    course.describe(point)?;
    course.taught(point, with)?;
    let hand_ins = expand(given)?;
    let mirror = Mirror::claim(course, "marks")?;
    let mut table = row(&HEADER);
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let findings = find_game(hand_in).and_then(|folder| {
            let (point, with) = (Some(point.clone()), with.to_vec());
            check_in(
                &mirror,
                course,
                &Request {
                    folder,
                    point,
                    with,
                },
            )
        });
        let (verdict, first_failure) = match &findings {
            Err(error) if error.is::<NoRule>() => bail!("{error}"),
            Err(error) => ("error", format!("{error:#}")),
            Ok(findings) if findings.is_right() => ("pass", String::new()),
            Ok(findings) => ("fail", first_failure(findings)),
        };
        let findings = findings.unwrap_or_default();
        let counts = [
            findings.passed(),
            findings.failures().count(),
            findings.unchecked().count(),
        ];
        let [passed, failed, unchecked] = counts.map(|count| count.to_string());
        let name = name(hand_in, &hand_ins);
        eprintln!(
            "[{}/{}] {}: {verdict}",
            index + 1,
            hand_ins.len(),
            printable(&name)
        );
        table += &row(&[&name, verdict, &passed, &failed, &unchecked, &first_failure]);
    }
    // Without the mark, Excel reads accents in the system's old code page.
    let mark = if table.is_ascii() { "" } else { "\u{feff}" };
    Ok(format!("{mark}{table}"))
}

/// PowerShell and cmd leave a `*` to the program. Files beside the hand-ins are not hand-ins.
fn expand(given: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in given {
        if path.ends_with("*") && !path.exists() {
            let class = Path::new(".").join(path.with_file_name(""));
            let entries = WalkDir::new(class)
                .min_depth(1)
                .max_depth(1)
                .sort_by_file_name();
            for entry in entries.into_iter().filter_entry(|it| !files::is_hidden(it)) {
                all.push(entry?.into_path());
            }
        } else {
            all.push(path.clone());
        }
    }
    all.retain(|path| !(path.is_file() && path.extension().is_some_and(|it| it == "csv")));
    ensure!(!all.is_empty(), "there is no hand-in to check");
    Ok(all)
}

/// The folder's own name, unless another hand-in has it too.
fn name(hand_in: &Path, all: &[PathBuf]) -> String {
    let namesakes = all
        .iter()
        .filter(|it| it.file_name() == hand_in.file_name());
    let own = hand_in.file_name().filter(|_| namesakes.count() == 1);
    own.unwrap_or(hand_in.as_os_str())
        .to_string_lossy()
        .into_owned()
}

/// The game called `my-game`, or else the one nearest the top.
fn find_game(hand_in: &Path) -> Result<PathBuf> {
    let problem = || "it is not a folder; unpack it first";
    fs::read_dir(hand_in).with_context(problem)?;
    let wanted = |it: &DirEntry| {
        let foreign = files::is_hidden(it) || NOT_A_GAME.iter().any(|name| it.file_name() == *name);
        it.depth() == 0 || (it.file_type().is_dir() && !foreign)
    };
    let folders = WalkDir::new(hand_in).max_depth(5).sort_by_file_name();
    let folders = folders.into_iter().filter_entry(wanted).flatten();
    let mut games: Vec<DirEntry> = folders.filter(|it| source::is_game(it.path())).collect();
    let rank = |it: &DirEntry| (it.depth() > 0, it.file_name() != "my-game", it.depth());
    games.sort_by_key(rank);
    match &games[..] {
        [] => bail!("it has no src/lib.rs"),
        [first, second, ..] if rank(first) == rank(second) => {
            let [first, second] = [first, second].map(|it| it.path().display());
            bail!("it has more than one game: {first} and {second}")
        }
        [game, ..] => Ok(game.path().to_owned()),
    }
}

fn first_failure(findings: &Findings) -> String {
    if let Some((rule, advice)) = findings.failures().next() {
        return format!("{}: {}", rule.title(advice), advice.happened);
    }
    let missing = findings
        .errors
        .iter()
        .find(|it| findings.is_src_alone && it.misses_something());
    match (missing, findings.errors.first()) {
        (Some(Message { message, .. }), _) => {
            format!("does not compile from src/ alone: {message}")
        }
        (None, error) => format!("does not compile: {}", error.map_or("", |it| &it.message)),
    }
}

/// One line of CSV. A spreadsheet would run a cell that starts like a formula, unless `'` is first.
fn row(cells: &[&str]) -> String {
    let cells = cells.iter().map(|cell| {
        let mut cell = printable(cell).replace('\n', " ");
        if cell.trim_start().starts_with(['=', '+', '-', '@']) {
            cell.insert(0, '\'');
        }
        match cell.contains([',', ';', '"']) {
            true => format!("\"{}\"", cell.replace('"', "\"\"")),
            false => cell,
        }
    });
    cells.collect::<Vec<_>>().join(",") + "\n"
}

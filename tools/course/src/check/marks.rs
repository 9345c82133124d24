//! `cargo course marks`: a whole class, as CSV.

use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use walkdir::{DirEntry, WalkDir};

use super::findings::{Findings, Verdict};
use super::report::Report;
use super::trial::{NoRule, Request};
use crate::build::NOT_THE_GAME;
use crate::lessons::{Course, Point};
use crate::shell::{printable, shortest};
use crate::{files, source};

const HEADER: &str =
    "name,verdict,passed,failed,unchecked,first_failure,steps_passed,steps,challenges\n";
const TABLE: &str = "marks.csv";

/// Checks each hand-in, with a line of progress on standard error, and returns the table. If there
/// is an `output` folder, the table and a report for each hand-in are written there instead.
pub fn marks(
    course: &Course,
    point: &Point,
    with: &[String],
    given: &[PathBuf],
    output: Option<&Path>,
) -> Result<String> {
    let mut request = Request {
        folder: PathBuf::new(),
        point: Some(point.clone()),
        with: with.to_vec(),
    };
    let steps = request.taught(course)?.len();
    let hand_ins = expand(given, output)?;
    let names: Vec<String> = hand_ins.iter().map(|it| name(it, &hand_ins)).collect();
    let file_names = file_names(&names);
    if let Some(output) = output {
        for path in file_names.iter().map(|it| output.join(it)) {
            let advice = "so nothing was checked. Name a new folder";
            let name = path.display();
            ensure!(!files::exists(&path), "{name} already exists, {advice}");
        }
        fs::create_dir_all(output).with_context(|| format!("cannot make {}", output.display()))?;
    }

    let (mut table, mut texts) = (HEADER.to_owned(), Vec::new());
    for (hand_in, name) in hand_ins.iter().zip(&names) {
        let checked = find_game(hand_in).and_then(|folder| {
            request.folder = folder;
            let mut report = Report::of(course, &request)?;
            report.is_local = false;
            Ok((report.full()?, report.findings))
        });
        let (verdict, problem) = match &checked {
            Err(error) if error.is::<NoRule>() => bail!("{error}"),
            Err(error) => ("error", format!("{error:#}")),
            Ok((_, findings)) => match findings.verdict() {
                Verdict::Pass => ("pass", String::new()),
                Verdict::Incomplete => ("incomplete", format!("needs {}", findings.needs())),
                Verdict::Fail => ("fail", first_failure(findings)),
            },
        };
        let (report, findings) = checked.unwrap_or((format!("{problem}\n"), Findings::default()));
        table += &row(&[
            name,
            verdict,
            &findings.passed().count().to_string(),
            &findings.failures().count().to_string(),
            &findings.unchecked().count().to_string(),
            &problem,
            &findings.steps_passed(steps).to_string(),
            &steps.to_string(),
            &findings.challenges.join(" "),
        ]);
        let heading = printable(&format!("{name}: {verdict}"));
        texts.push(format!("{heading}\n\n{}", printable(&report)));
        eprintln!("[{}/{}] {heading}", texts.len(), names.len());
    }

    let Some(output) = output else {
        return Ok(marked(&table));
    };
    for (name, text) in file_names.iter().zip([&table].into_iter().chain(&texts)) {
        let path = output.join(name);
        let written =
            File::create_new(&path).and_then(|mut it| it.write_all(marked(text).as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    let output = shortest(output);
    Ok(format!(
        "Wrote {TABLE} and a report for each hand-in to {output}\n"
    ))
}

/// Without a byte order mark, Excel reads accented letters in the system's old code page.
fn marked(text: &str) -> String {
    format!("{}{text}", if text.is_ascii() { "" } else { "\u{feff}" })
}

/// Expands a last `*`, which PowerShell and cmd leave to the program. Our own output is left out.
fn expand(given: &[PathBuf], output: Option<&Path>) -> Result<Vec<PathBuf>> {
    let mut all = Vec::new();
    for path in given {
        if path.ends_with("*") && !path.exists() {
            let class = Path::new(".").join(path.with_file_name(""));
            let name = shortest(&class);
            ensure!(class.is_dir(), "the folder {name} does not exist");
            let entries = WalkDir::new(class).min_depth(1).max_depth(1);
            let entries = entries.sort_by_file_name().into_iter();
            for entry in entries.filter_entry(|it| !files::is_hidden(it)) {
                all.push(entry?.into_path());
            }
        } else {
            all.push(path.clone());
        }
    }
    all.retain(|path| {
        let is_table = path.is_file() && path.extension().is_some_and(|it| it == "csv");
        let has_table = path.join(TABLE).exists() && find_game(path).is_err();
        !(is_table || has_table || output.is_some_and(|it| files::is_same(it, path)))
    });
    ensure!(!all.is_empty(), "there is no hand-in to check");
    Ok(all)
}

/// The folder's own name, or its whole path if another hand-in has the same name.
fn name(hand_in: &Path, all: &[PathBuf]) -> String {
    let own = hand_in.file_name();
    let namesakes = all.iter().filter(|it| it.file_name() == own).count();
    match own {
        Some(own) if namesakes == 1 => own.display().to_string(),
        _ => hand_in.display().to_string(),
    }
}

/// The name of the table's file, and then of each report. Each is unique and valid on every system.
fn file_names(names: &[String]) -> Vec<String> {
    let mut all = vec![TABLE.to_owned()];
    for name in names {
        let is_forbidden = |it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it);
        let plain = name.replace(is_forbidden, "_");
        let plain = plain.trim_matches(['.', '_', ' ']);
        let fits = plain.char_indices().take_while(|&(byte, _)| byte < 200);
        let mut stem: String = fits.map(|(_, character)| character).collect();
        // Windows takes these names for devices.
        let first = stem.split('.').next().unwrap_or_default().to_uppercase();
        let is_port = first.len() == 4 && (first.starts_with("COM") || first.starts_with("LPT"));
        if ["", "CON", "PRN", "AUX", "NUL"].contains(&&*first)
            || (is_port && first.ends_with(char::is_numeric))
        {
            stem.insert(0, '_');
        }
        let (mut file, mut number) = (format!("{stem}.txt"), 1);
        while all
            .iter()
            .any(|it| it.to_lowercase() == file.to_lowercase())
        {
            number += 1;
            file = format!("{stem} ({number}).txt");
        }
        all.push(file);
    }
    all
}

/// The game called `my-game`, or else the one nearest the top.
fn find_game(hand_in: &Path) -> Result<PathBuf> {
    ensure!(hand_in.exists(), "{} does not exist", hand_in.display());
    ensure!(hand_in.is_dir(), "it is not a folder; unpack it first");
    fs::read_dir(hand_in).context("the folder cannot be read")?;
    let wanted = |it: &DirEntry| {
        let foreign =
            files::is_hidden(it) || NOT_THE_GAME.iter().any(|name| it.file_name() == *name);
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
    let mut errors = findings.errors.iter();
    let missing = errors.find(|it| findings.is_src_alone && it.misses_something());
    let how = match missing {
        Some(_) => " from src/ alone",
        None if findings.has_other_engine => " on the course's engine, which differs from its own",
        None => "",
    };
    let error = missing.or(findings.errors.first());
    let message = error.map_or("", |it| &it.message);
    format!("does not compile{how}: {message}")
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

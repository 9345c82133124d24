//! The difference between two games, as a patch or as a count of lines.

use std::collections::BTreeSet;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use similar::{Algorithm, ChangeTag, DiffTag, TextDiff, capture_diff_slices_deadline};

use crate::Source;

const ADDED: Style = AnsiColor::Green.on_default();
const REMOVED: Style = AnsiColor::Red.on_default();

/// Past this, the search for the shortest diff settles for a correct one.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Diff {
    files: Vec<FileDiff>,
}

struct FileDiff {
    name: String,
    patch: String,
    added: usize,
    removed: usize,
}

impl Diff {
    /// Compares the Rust files. Line endings and a byte order mark are no difference.
    pub fn between(from: &Source, to: &Source) -> Result<Diff> {
        let names: BTreeSet<&String> = from.files.keys().chain(to.files.keys()).collect();
        let mut files = Vec::new();
        for name in names.into_iter().filter(|name| name.ends_with(".rs")) {
            files.extend(compare(name, from.text(name)?, to.text(name)?));
        }
        Ok(Diff { files })
    }

    /// A patch for `git apply` or `patch -p1`.
    pub fn patch(&self, color: bool) -> String {
        let mut output = String::new();
        for file in &self.files {
            for (index, line) in file.patch.split_terminator('\n').enumerate() {
                let style = match line.bytes().next() {
                    _ if index < 2 => Style::new().bold(),
                    Some(b'+') => ADDED,
                    Some(b'-') => REMOVED,
                    Some(b'@') => AnsiColor::Cyan.on_default(),
                    _ => Style::new(),
                };
                output += &(paint(line, style, color) + "\n");
            }
        }
        output
    }

    /// The lines added and removed in each file, and in all.
    pub fn stat(&self, color: bool) -> String {
        let row = |name: &str, added: usize, removed: usize| {
            let added = paint(&format!("{:>5}", format!("+{added}")), ADDED, color);
            let removed = paint(&format!("{:>5}", format!("-{removed}")), REMOVED, color);
            format!("{name:<18}{added}{removed}\n")
        };
        let files = self.files.iter();
        let rows: String = (files.clone().map(|it| row(&it.name, it.added, it.removed))).collect();
        let added = files.clone().map(|file| file.added).sum();
        rows + &row("total", added, files.map(|file| file.removed).sum())
    }
}

fn paint(text: &str, style: Style, color: bool) -> String {
    let style = if color { style } else { Style::new() };
    format!("{style}{text}{style:#}")
}

fn compare(name: &str, from: Option<&str>, to: Option<&str>) -> Option<FileDiff> {
    let old = from.unwrap_or("");
    let new = to.map_or(String::new(), |to| saved_like(old, to));
    let [old, new] = [old, &new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
    let mut config = TextDiff::configure();
    config.algorithm(Algorithm::Patience).timeout(PATIENCE);
    let diff = config.newline_terminated(true).diff_slices(&old, &new);
    let count = |tag| diff.iter_all_changes().filter(|it| it.tag() == tag).count();
    let (added, removed) = (count(ChangeTag::Insert), count(ChangeTag::Delete));

    // No `diff --git` line. With one, `git apply` reads names from the top of the repository, and
    // in a learner's subfolder skips them all without a word.
    let side = |text: Option<&str>, prefix| match text {
        Some(_) if name.contains(' ') => format!("{prefix}/{name}\t"),
        Some(_) => format!("{prefix}/{name}"),
        None => "/dev/null".to_owned(),
    };
    let (a, b) = (side(from, "a"), side(to, "b"));
    (added + removed > 0).then(|| FileDiff {
        name: name.to_owned(),
        patch: diff.unified_diff().header(&a, &b).to_string(),
        added,
        removed,
    })
}

/// The lines of `new`, as the editor that saved `old` would have saved them. A line that both
/// share keeps its exact bytes, so the patch applies to `old` however it ends its lines.
fn saved_like(old: &str, new: &str) -> String {
    let [old_text, new_text] = [old, new].map(|text| text.trim_start_matches('\u{feff}'));
    let [old_lines, new_lines] = [old_text, new_text].map(|it| it.lines().collect::<Vec<_>>());
    let old_saved: Vec<&str> = old_text.split_inclusive('\n').collect();
    let ending = if old.contains("\r\n") { "\r\n" } else { "\n" };

    let mut saved = old[..old.len() - old_text.len()].to_owned();
    let deadline = Some(Instant::now() + PATIENCE);
    for op in capture_diff_slices_deadline(Algorithm::Patience, &old_lines, &new_lines, deadline) {
        if op.tag() == DiffTag::Equal {
            saved.extend(old_saved[op.old_range()].iter().copied());
            if !saved.ends_with('\n') && op.new_range().end < new_lines.len() {
                saved += ending;
            }
        } else {
            saved.extend(
                new_lines[op.new_range()]
                    .iter()
                    .flat_map(|&line| [line, ending]),
            );
        }
    }
    saved
}

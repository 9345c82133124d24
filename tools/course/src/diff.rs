//! The difference between two games, as a patch or as a count of lines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::{Duration, Instant};

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use similar::{Algorithm, DiffTag, TextDiff, capture_diff_slices_deadline};

use crate::lessons::Edit;
use crate::shell::printable;
use crate::source::Source;

const ADDED: Style = AnsiColor::Green.on_default();
const REMOVED: Style = AnsiColor::Red.on_default();

const CONTEXT: usize = 3;

/// Past this, the search for the shortest diff settles for a correct one.
const PATIENCE: Duration = Duration::from_secs(1);

pub struct Diff {
    files: Vec<FileDiff>,
}

struct FileDiff {
    name: String,
    patch: String,
    hunks: Vec<Edit>,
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
    pub fn patch(&self) -> String {
        self.files.iter().map(|file| file.patch.as_str()).collect()
    }

    /// Each hunk's `place` is the function or type that it changes, such as `fn update`.
    pub fn hunks(&self) -> impl Iterator<Item = &Edit> {
        self.files.iter().flat_map(|file| &file.hunks)
    }

    /// The patch for a person, with each hunk's function.
    pub fn annotated(&self, color: bool) -> String {
        let mut output = String::new();
        for file in &self.files {
            let mut items = file.hunks.iter().map(|hunk| &hunk.place);
            for (index, line) in file.patch.lines().enumerate() {
                let (style, item) = match line.bytes().next() {
                    _ if index < 2 => (Style::new().bold(), None),
                    Some(b'+') => (ADDED, None),
                    Some(b'-') => (REMOVED, None),
                    Some(b'@') => (AnsiColor::Cyan.on_default(), items.next()),
                    _ => (Style::new(), None),
                };
                output += &paint(&printable(&line.replace('\t', "    ")), style, color);
                output.extend(item.map(|item| format!(" {}", printable(item))));
                output += "\n";
            }
        }
        output
    }

    /// The lines added and removed in each file, and in all.
    pub fn stat(&self, color: bool) -> String {
        let width = self
            .files
            .iter()
            .map(|it| it.name.len())
            .fold(18, usize::max);
        let row = |name: &str, hunks: Vec<&Edit>| {
            let [added, removed] = [('+', ADDED), ('-', REMOVED)].map(|(sign, style)| {
                let lines = hunks.iter().flat_map(|hunk| &hunk.lines);
                let count = lines.filter(|line| line.0 == sign).count();
                paint(&format!("{:>5}", format!("{sign}{count}")), style, color)
            });
            format!("{name:<width$}{added}{removed}\n")
        };
        let rows = (self.files.iter()).map(|it| row(&it.name, it.hunks.iter().collect()));
        rows.collect::<String>() + &row("total", self.hunks().collect())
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

    // No `diff --git` line. With one, `git apply` reads names from the top of the repository, and
    // in a learner's subfolder skips them all without a word.
    let side = |text: Option<&str>, prefix| match text {
        Some(_) if name.contains(' ') => format!("{prefix}/{name}\t"),
        Some(_) => format!("{prefix}/{name}"),
        None => "/dev/null".to_owned(),
    };
    let (a, b) = (side(from, "a"), side(to, "b"));
    let hunks = diff.grouped_ops(CONTEXT).into_iter().filter_map(|ops| {
        let first = ops.iter().find(|op| op.tag() != DiffTag::Equal)?;
        let item = match first.tag() {
            DiffTag::Delete => item_at(&old, first.old_range()),
            _ => item_at(&new, first.new_range()),
        };
        let lines = ops.iter().flat_map(|op| diff.iter_changes(op)).map(|line| {
            let sign = line.tag().to_string().remove(0);
            (sign, line.value().trim_end_matches(['\r', '\n']).to_owned())
        });
        Some(Edit {
            file: name.to_owned(),
            place: item.unwrap_or("").to_owned(),
            line: ops[0].new_range().start + 1,
            lines: lines.collect(),
        })
    });
    let (name, hunks): (_, Vec<Edit>) = (name.to_owned(), hunks.collect());
    let patch = (diff.unified_diff().context_radius(CONTEXT).header(&a, &b)).to_string();
    (!hunks.is_empty()).then_some(FileDiff { name, patch, hunks })
}

/// The function or type that the changed lines are in, or else the first that they declare.
fn item_at<'a>(lines: &[&'a str], changed: Range<usize>) -> Option<&'a str> {
    let has_text = |line: &&&str| !line.trim().is_empty();
    let indent = |line: &str| line.len() - line.trim_start().len();
    let mut depth = indent(lines[changed.clone()].iter().find(has_text)?);
    let enclosing = lines[..changed.start].iter().rev().filter(has_text);
    let enclosing = enclosing.take(1000).filter(|line| {
        // A `)` ends a long signature, whose first line is further up.
        let outside = indent(line) < depth && !line.trim_start().starts_with(')');
        depth = if outside { indent(line) } else { depth };
        outside
    });
    let mut candidates: Vec<&str> = enclosing.chain(&lines[changed]).copied().collect();
    candidates.sort_by_key(|line| !line.contains("fn "));
    candidates.into_iter().find_map(|line| {
        let line = line.trim().trim_start_matches("pub ");
        let keywords = ["fn ", "struct ", "enum ", "impl "];
        let declares = keywords.iter().any(|keyword| line.starts_with(keyword));
        let head = line.split(['(', '{', ';']).next()?;
        declares.then_some(head.trim_end())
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

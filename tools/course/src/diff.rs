//! The difference between two games, as a patch or as a count of lines.

use std::collections::BTreeSet;
use std::ops::Range;
use std::time::Duration;

use anyhow::Result;
use clap::builder::styling::{AnsiColor, Style};
use similar::{Algorithm, DiffTag, TextDiff, TextDiffConfig};

use crate::lessons::Edit;
use crate::shell::printable;
use crate::source::Source;

const ADDED: Style = AnsiColor::Green.on_default();
const REMOVED: Style = AnsiColor::Red.on_default();
const CONTEXT: usize = 3;

#[derive(Default)]
pub struct Diff {
    /// One for each file. It is empty if the file has not changed.
    patches: Vec<String>,
    hunks: Vec<Edit>,
}

impl Diff {
    /// Compares the Rust files. Line endings and a byte order mark do not count as differences.
    pub fn between(from: &Source, to: &Source) -> Result<Diff> {
        let names: BTreeSet<&String> = from.files.keys().chain(to.files.keys()).collect();
        let mut diff = Diff::default();
        for name in names.into_iter().filter(|name| name.ends_with(".rs")) {
            diff.add_file(name, from.text(name)?, to.text(name)?);
        }
        Ok(diff)
    }

    /// A patch for `git apply` or `patch -p1`.
    pub fn patch(&self) -> String {
        self.patches.concat()
    }

    /// Each hunk's `place` is the function or type that it changes, such as `fn update`.
    pub fn hunks(&self) -> impl Iterator<Item = &Edit> {
        self.hunks.iter()
    }

    /// The patch for a person to read, with each hunk's function.
    pub fn annotated(&self, color: bool) -> String {
        let (mut output, mut hunks) = (String::new(), self.hunks());
        for (index, line) in self.patches.iter().flat_map(|it| it.lines().enumerate()) {
            let (style, hunk) = match line.bytes().next() {
                _ if index < 2 => (Style::new().bold(), None),
                Some(b'+') => (ADDED, None),
                Some(b'-') => (REMOVED, None),
                Some(b'@') => (AnsiColor::Cyan.on_default(), hunks.next()),
                _ => (Style::new(), None),
            };
            output += &paint(&printable(&line.replace('\t', "    ")), style, color);
            output.extend(hunk.map(|hunk| format!(" {}", printable(&hunk.place))));
            output += "\n";
        }
        output
    }

    /// The lines added and removed in each file, and in all.
    pub fn stat(&self, color: bool) -> String {
        let width = self.hunks().map(|it| it.file.len()).fold(18, usize::max);
        let row = |name: &str, hunks: &[Edit]| {
            let [added, removed] = [('+', ADDED), ('-', REMOVED)].map(|(sign, style)| {
                let lines = hunks.iter().flat_map(|hunk| &hunk.lines);
                let count = lines.filter(|line| line.0 == sign).count();
                paint(&format!("{:>5}", format!("{sign}{count}")), style, color)
            });
            format!("{name:<width$}{added}{removed}\n")
        };
        let files = self.hunks.chunk_by(|one, next| one.file == next.file);
        files.map(|it| row(&it[0].file, it)).collect::<String>() + &row("total", &self.hunks)
    }

    fn add_file(&mut self, name: &str, from: Option<&str>, to: Option<&str>) {
        let old = from.unwrap_or("");
        let new = to.map_or_default(|to| saved_like(old, to));
        let [old, new] = [old, &new].map(|text| text.split_inclusive('\n').collect::<Vec<_>>());
        let diff = config().newline_terminated(true).diff_slices(&old, &new);
        for ops in diff.grouped_ops(CONTEXT) {
            let item = match ops.iter().find(|op| op.tag() != DiffTag::Equal) {
                Some(op) if op.tag() == DiffTag::Delete => item_at(&old, op.old_range()),
                op => op.and_then(|op| item_at(&new, op.new_range())),
            };
            let lines = ops.iter().flat_map(|op| diff.iter_changes(op)).map(|line| {
                let sign = line.tag().to_string().remove(0);
                (sign, line.value().trim_end_matches(['\r', '\n']).to_owned())
            });
            self.hunks.push(Edit {
                file: name.to_owned(),
                place: item.unwrap_or("").to_owned(),
                line: ops[0].new_range().start + 1,
                lines: lines.collect(),
            });
        }
        // The patch has no `diff --git` line. With one, `git apply` reads the names from the top of
        // the repository, and silently skips them all if the learner's game is in a subfolder.
        let [a, b] = [(from, "a"), (to, "b")].map(|(text, prefix)| match text {
            Some(_) if name.contains(' ') => format!("{prefix}/{name}\t"),
            Some(_) => format!("{prefix}/{name}"),
            None => "/dev/null".to_owned(),
        });
        let mut patch = diff.unified_diff();
        patch.context_radius(CONTEXT).header(&a, &b);
        self.patches.push(patch.to_string());
    }
}

fn config() -> TextDiffConfig {
    let mut config = TextDiff::configure();
    // After this long, the search for the shortest diff accepts any correct one.
    let patience = Duration::from_secs(1);
    config.algorithm(Algorithm::Patience).timeout(patience);
    config
}

fn paint(text: &str, style: Style, color: bool) -> String {
    let style = if color { style } else { Style::new() };
    format!("{style}{text}{style:#}")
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
    let diff = config().diff_slices(&old_lines, &new_lines);
    for line in diff.iter_all_changes() {
        match (line.old_index(), line.new_index()) {
            (_, None) => continue,
            (Some(index), _) => saved += old_saved[index],
            (None, _) => saved.extend([line.value(), ending]),
        }
        if !saved.ends_with('\n') && line.new_index() < Some(new_lines.len() - 1) {
            saved += ending;
        }
    }
    saved
}

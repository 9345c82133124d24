//! One hunk of a diff. `docs/teaching.md` describes how a lesson writes it.

use std::ops::Range;

use anyhow::{Context, Result, bail};

use crate::source::Source;

/// A change to some lines of one file. It finds its place by the lines that it keeps and removes.
#[derive(Debug, Clone)]
pub struct Edit {
    pub file: String,
    /// The words of its header that follow the file's name, such as `in update`.
    pub place: String,
    /// Where its header is in the page. In a `Diff`, this is where it starts in the new file.
    pub line: usize,
    /// Each line's sign, which is a space, `+` or `-`, and its code.
    pub lines: Vec<(char, String)>,
}

impl Edit {
    /// Parses a `diff` block whose first line is line `first` of its page.
    pub fn parse_all(block: &str, first: usize) -> Result<Vec<Edit>> {
        let mut edits: Vec<Edit> = Vec::new();
        for (text, line) in block.lines().zip(first..) {
            if let Some(header) = text.strip_prefix("@@ ") {
                let header = header.trim_end_matches([' ', '@']);
                let (file, place) = header.split_once([':', ' ']).unwrap_or((header, ""));
                let edit = Edit {
                    file: file.to_owned(),
                    place: place.trim().to_owned(),
                    line,
                    lines: Vec::new(),
                };
                for file in [file, edit.new_file()] {
                    if !file.starts_with("src/") || file.contains("..") {
                        bail!("line {line}: a diff changes a file in src/, not `{file}`");
                    }
                }
                edits.push(edit);
                continue;
            }
            let Some(edit) = edits.last_mut() else {
                bail!("line {line}: a diff must start by naming its file, as `@@ src/lib.rs @@`");
            };
            // Editors remove the space from a blank line that is kept.
            match text.chars().next().unwrap_or(' ') {
                sign @ (' ' | '+' | '-') => edit.lines.push((sign, text.chars().skip(1).collect())),
                _ => bail!("line {line}: each line of a diff starts with a space, + or -"),
            }
        }
        Ok(edits)
    }

    /// The file's name after the edit. Only a header with `move to` changes it.
    pub fn new_file(&self) -> &str {
        let moved = self.place.strip_prefix("move to ");
        moved.filter(|it| it.contains('/')).unwrap_or(&self.file)
    }

    pub fn apply(&self, source: &mut Source) -> Result<()> {
        let (file, new_file) = (&self.file, self.new_file());
        let exists = |name: &str| source.files.contains_key(name);
        if file != new_file && (!exists(file) || exists(new_file)) {
            bail!("to move {file}, it must exist and {new_file} must not");
        }
        let mut lines: Vec<&str> = source.text(file)?.unwrap_or_default().lines().collect();
        lines.splice(self.find(&lines)?, self.without('-'));
        let text: String = lines.iter().flat_map(|&line| [line, "\n"]).collect();
        source.files.remove(file);
        if !text.is_empty() {
            source.files.insert(new_file.to_owned(), text.into_bytes());
        }
        Ok(())
    }

    /// The lines of the file that this edit replaces. An edit that only adds goes at the end.
    fn find(&self, lines: &[&str]) -> Result<Range<usize>> {
        let (old, end) = (self.without('+'), lines.len());
        if old.is_empty() {
            return Ok(end..end);
        }
        // A line `-...` stands for all the lines between those before it and those after it.
        let gap = old.iter().position(|line| *line == "...");
        let (head, tail) = gap.map_or((&*old, &[][..]), |gap| (&old[..gap], &old[gap + 1..]));
        let last_start = if head.is_empty() { end.min(1) } else { end };
        let fits = |&start: &usize| lines[start..].starts_with(head);
        let starts: Vec<usize> = (0..last_start).filter(fits).collect();
        let (file, count, quoted) = (&self.file, starts.len(), head.join("\n"));
        let [start] = starts[..] else {
            bail!("these lines must be in {file} once, and are there {count} times:\n{quoted}");
        };
        if gap.is_some() && tail.is_empty() {
            return Ok(start..end);
        }
        let found = (start + head.len()..=end).find(|&at| lines[at..].starts_with(tail));
        let problem = || format!("the lines after `-...` are not in the rest of {file}");
        Ok(start..found.with_context(problem)? + tail.len())
    }

    fn without(&self, sign: char) -> Vec<&str> {
        let lines = self.lines.iter().filter(|line| line.0 != sign);
        lines.map(|line| line.1.as_str()).collect()
    }
}

//! The `diff` blocks of a lesson. They find their place by context, so they need no line numbers.
//!
//! ```diff
//! @@ src/lib.rs: any words that help the reader @@
//!  a line that stays
//! -a line that goes
//! +a line that comes
//! ```

use anyhow::{Result, bail, ensure};

use crate::source::Source;

/// Replaces some lines of one file. With no `old` lines, it adds to the end, or makes the file.
#[derive(Debug, Clone)]
pub struct Edit {
    pub file: String,
    /// Where its header is in the lesson.
    pub line: usize,
    old: Vec<String>,
    new: Vec<String>,
}

impl Edit {
    /// Parses a block whose first line is line `first` of its lesson.
    pub fn parse_all(block: &str, first: usize) -> Result<Vec<Edit>> {
        let mut edits: Vec<Edit> = Vec::new();
        for (text, line) in block.lines().zip(first..) {
            if let Some(header) = text.strip_prefix("@@ ") {
                let file: String = header.split([':', ' ']).take(1).collect();
                ensure!(
                    file.starts_with("src/") && !file.contains(".."),
                    "line {line}: a diff changes a file in src/, and `{file}` is not one"
                );
                edits.push(Edit {
                    file,
                    line,
                    old: Vec::new(),
                    new: Vec::new(),
                });
                continue;
            }
            let Some(edit) = edits.last_mut() else {
                bail!("line {line}: a diff must start by naming its file, as `@@ src/lib.rs @@`");
            };
            // Editors strip the space from a blank line of context.
            let mut characters = text.chars();
            let (sign, code) = (characters.next().unwrap_or(' '), characters.as_str());
            ensure!(
                " +-".contains(sign),
                "line {line}: each line of a diff starts with a space, + or -"
            );
            edit.old.extend((sign != '+').then(|| code.to_owned()));
            edit.new.extend((sign != '-').then(|| code.to_owned()));
        }
        Ok(edits)
    }

    pub fn apply(&self, source: &mut Source) -> Result<()> {
        let (file, line) = (&self.file, self.line);
        let text = source.text(file)?.unwrap_or_default();
        let mut lines: Vec<&str> = text.lines().collect();

        let mut start = lines.len();
        if !self.old.is_empty() {
            let fits = |&start: &usize| {
                lines
                    .get(start..start + self.old.len())
                    .is_some_and(|it| it == self.old)
            };
            let places: Vec<usize> = (0..lines.len()).filter(fits).collect();
            ensure!(
                places.len() == 1,
                "line {line}: these lines must be in {file} once, and are there {} times:\n{}",
                places.len(),
                self.old.join("\n")
            );
            start = places[0];
        }
        let new = self.new.iter().map(String::as_str);
        lines.splice(start..start + self.old.len(), new);
        let text = lines.join("\n") + "\n";
        source.files.insert(file.clone(), text.into_bytes());
        Ok(())
    }
}

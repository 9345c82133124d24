//! The parts of a diff, as HTML.

use crate::html::escape;

pub struct Hunk<'a> {
    /// What stands between its two `@@`.
    pub header: &'a str,
    /// Each line's sign, which is a space, `+` or `-`, and its code.
    lines: Vec<(char, &'a str)>,
}

impl<'a> Hunk<'a> {
    /// Reads a lesson's block or a patch. What comes before the first `@@` is passed over.
    pub fn all(diff: &'a str) -> Vec<Self> {
        let mut hunks: Vec<Self> = Vec::new();
        for line in diff.lines() {
            if let Some(header) = line.strip_prefix("@@ ") {
                let header = header.trim_end().trim_end_matches("@@").trim();
                let lines = Vec::new();
                hunks.push(Hunk { header, lines });
            } else if let Some(hunk) = hunks.last_mut() {
                let mut characters = line.chars();
                let sign = characters.next().unwrap_or(' ');
                hunk.lines.push((sign, characters.as_str()));
            }
        }
        hunks
    }

    /// The numbers of the lines that it added to `file`, unless a later hunk has changed them.
    pub fn added_to(&self, file: &str) -> Vec<usize> {
        let kept: Vec<_> = self.lines.iter().filter(|(sign, _)| *sign != '-').collect();
        let file: Vec<&str> = file.lines().collect();
        let fits = |lines: &[&str]| lines.iter().eq(kept.iter().map(|(_, code)| code));
        let Some(start) = file.windows(kept.len().max(1)).rposition(fits) else {
            return Vec::new();
        };
        let numbered = kept.iter().zip(start + 1..);
        let added = numbered.filter(|((sign, _), _)| *sign == '+');
        added.map(|(_, number)| number).collect()
    }

    /// `link` is HTML. The signs are left to the style sheet, so that no selection includes them.
    pub fn html(&self, file: &str, place: &str, link: &str) -> String {
        let mut code = String::new();
        for (sign, line) in &self.lines {
            let tag = match sign {
                '+' => "ins",
                '-' => "del",
                _ => "span",
            };
            code += &format!("<{tag} class=\"line\">{}&#10;</{tag}>", escape(line));
        }
        let (file, place) = (escape(file), escape(place));
        format!(
            "<div class=\"hunk\"><div class=\"hunk-title\"><b>{file}</b> <span>{place}</span> \
             {link}</div><div class=\"lines\"><code class=\"language-rust\">{code}</code></div></div>"
        )
    }
}

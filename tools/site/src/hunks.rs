//! The hunks of a diff, as HTML.

use course::Edit;

/// Makes text safe in an element or a quoted attribute. The result is one line, because a blank
/// line would end the HTML in a Markdown page.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\n', "&#10;")
}

/// `link` is HTML. The style sheet draws the signs, so that a reader cannot select them.
pub fn hunk(edit: &Edit, link: &str) -> String {
    let mut code = String::new();
    for (sign, line) in &edit.lines {
        let tag = match sign {
            '+' => "ins",
            '-' => "del",
            _ => "span",
        };
        code += &format!("<{tag} class=\"line\">{}&#10;</{tag}>", escape(line));
    }
    let (file, place) = (escape(&edit.file), escape(&edit.place));
    format!(
        "<div class=\"hunk\"><div class=\"hunk-title\"><span>@@ <b>{file}</b> {place} @@</span> \
         {link}</div><div class=\"lines\"><code class=\"language-rust\">{code}</code></div></div>"
    )
}

/// The numbers of the lines that `edit` added to `file`, unless a later edit has changed them.
pub fn added_lines(edit: &Edit, file: &str) -> Vec<usize> {
    let kept: Vec<_> = edit.lines.iter().filter(|(sign, _)| *sign != '-').collect();
    let file: Vec<&str> = file.lines().collect();
    let fits = |lines: &[&str]| lines.iter().eq(kept.iter().map(|(_, code)| code));
    let Some(start) = file.windows(kept.len().max(1)).rposition(fits) else {
        return Vec::new();
    };
    let numbered = kept.iter().zip(start + 1..);
    let added = numbered.filter(|((sign, _), _)| *sign == '+');
    added.map(|(_, number)| number).collect()
}

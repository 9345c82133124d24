//! Text, made safe for HTML.

/// Fit for an element or a quoted attribute. It is all on one line, because a blank line would
/// end the HTML in a Markdown page.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
        .replace('\n', "&#10;")
}

//! Paths in the commands that we print.

use std::path::{Path, PathBuf};
use std::{cmp, env};

use crate::files;

/// The path as one word that bash, zsh, PowerShell and cmd all read alike. No spelling of `$`, `%`
/// and a few others suits all four, so such a name is quoted for this system's usual shell.
pub fn quoted(path: &Path) -> String {
    let mut text = shortest(path);
    // Without `./`, such a name would be read as a flag or as a point.
    let is_number = text.chars().all(|it| it == '.' || it.is_ascii_digit());
    if text.starts_with('-') || (is_number && text != "." && text != "..") {
        text.insert_str(0, "./");
    }
    let is_plain = |it: char| it.is_alphanumeric() || "_-./:".contains(it);
    if text.chars().all(is_plain) {
        text
    } else if !text.contains(|it: char| it.is_control() || "\"$`\\!%“”„".contains(it)) {
        format!("\"{text}\"")
    } else {
        let quote = if cfg!(windows) { "''" } else { r"'\''" };
        format!("'{}'", text.replace('\'', quote))
    }
}

/// The path from the current folder, if that is shorter. It has `/` between its parts on every system.
pub fn shortest(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let path = path.trim_prefix(".");
    let (mut way, mut up) = (path.to_owned(), PathBuf::new());
    for folder in here.ancestors() {
        if let Ok(rest) = path.strip_prefix(folder) {
            way = cmp::min_by_key(way, up.join(rest), |it| it.as_os_str().len());
            break;
        }
        up.push("..");
    }
    match files::name_of(&way.components().collect::<PathBuf>()) {
        text if text.is_empty() => ".".to_owned(),
        text => text,
    }
}

/// Text from a hand-in, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n', " ")
}

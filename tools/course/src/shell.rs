//! Paths in the commands that we print.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::{env, iter};

/// The path as one word that bash, zsh, PowerShell and cmd all read alike. No spelling of `$`, `%`
/// and a few others suits all four, so such a name is quoted for this system's usual shell.
pub fn quoted(path: &Path) -> String {
    let mut text = shortest(path).replace(MAIN_SEPARATOR, "/");
    // Without `./`, such a name would be read as a flag or as a point.
    if text.starts_with('-')
        || (text != "." && text != ".." && text.chars().all(|it| it == '.' || it.is_ascii_digit()))
    {
        text.insert_str(0, "./");
    }
    if text
        .chars()
        .all(|it| it.is_alphanumeric() || "_-./:".contains(it))
    {
        text
    } else if !text.contains(|it: char| it.is_control() || "\"$`\\!%“”„".contains(it)) {
        format!("\"{text}\"")
    } else {
        let quote = if cfg!(windows) { "''" } else { r"'\''" };
        format!("'{}'", text.replace('\'', quote))
    }
}

/// The path from the current folder, if that is shorter.
pub fn shortest(path: &Path) -> String {
    let here = env::current_dir().unwrap_or_default();
    let path = path.strip_prefix(".").unwrap_or(path);
    let from_above = (here.ancestors().enumerate()).filter_map(|(levels, folder)| {
        let up: PathBuf = iter::repeat_n("..", levels).collect();
        Some(up.join(path.strip_prefix(folder).ok()?))
    });
    let ways = iter::once(path.to_owned()).chain(from_above.take(1));
    let way = ways
        .min_by_key(|it| it.as_os_str().len())
        .unwrap_or_default();
    match way.components().collect::<PathBuf>().to_string_lossy() {
        text if text.is_empty() => ".".to_owned(),
        text => text.into_owned(),
    }
}

/// Text from a hand-in, without the control characters that a terminal would obey.
pub fn printable(text: &str) -> String {
    text.replace(|it: char| it.is_control() && it != '\n', " ")
}

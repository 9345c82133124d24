//! Links are written for the repository. This finds where each leads on the site.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'?');

/// The path, from the top of the repository, that a link in `page` leads to. A link to a folder
/// leads to its README, if it has one.
pub fn resolve(root: &Path, page: &str, link: &str) -> Result<String> {
    let problem = || format!("the link to `{link}` leads to nothing in the course");
    let mut parts: Vec<&str> = page.split('/').collect();
    parts.pop();
    if link.starts_with('/') {
        parts.clear();
    }
    let link = percent_decode_str(link).decode_utf8_lossy();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop().with_context(problem)?),
            name => parts.push(name),
        }
    }
    if root.join(parts.join("/")).join("README.md").is_file() {
        parts.push("README.md");
    }
    ensure!(root.join(parts.join("/")).exists(), problem());
    Ok(parts.join("/"))
}

/// A README is its folder's index.
pub fn chapter(page: &str) -> String {
    match page.strip_suffix("README.md") {
        Some(folder) => format!("{folder}index.md"),
        None => page.to_owned(),
    }
}

/// The address of `path` as seen from `page`. It is relative, so the site works under any path.
pub fn address(page: &str, path: &str) -> String {
    let up = "../".repeat(page.matches('/').count());
    format!("{up}{}", utf8_percent_encode(path, ESCAPED))
}

//! Links are written for the repository. This finds where each leads on the site.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, utf8_percent_encode};

const ESCAPED: &AsciiSet = &CONTROLS.add(b' ').add(b'#').add(b'%').add(b'?');

/// What a link leads to. Each path is from the top of the repository.
pub enum Target {
    /// Another host, or a heading on the same page.
    Unchanged,
    /// A Markdown file, and any `#heading`.
    Page(String, String),
    File(String),
    /// A folder with no README, which only a repository can show.
    Folder,
}

impl Target {
    pub fn of(root: &Path, page: &str, link: &str) -> Result<Target> {
        let (address, heading) = link.split_at(link.find('#').unwrap_or(link.len()));
        if address.is_empty() || address.contains(':') || address.starts_with("//") {
            return Ok(Target::Unchanged);
        }
        let problem = || format!("the link to `{link}` leads to nothing in the course");
        let address = percent_decode_str(address).decode_utf8_lossy();
        let mut parts: Vec<&str> = page.split('/').collect();
        parts.truncate(if address.starts_with('/') {
            0
        } else {
            parts.len() - 1
        });
        for part in address.split('/') {
            match part {
                "" | "." => {}
                ".." => drop(parts.pop().with_context(problem)?),
                name => parts.push(name),
            }
        }
        if root.join(parts.join("/")).join("README.md").is_file() {
            parts.push("README.md");
        }
        let path = parts.join("/");
        ensure!(root.join(&path).exists(), problem());
        Ok(if root.join(&path).is_dir() {
            Target::Folder
        } else if path.ends_with(".md") {
            Target::Page(path, heading.to_owned())
        } else {
            Target::File(path)
        })
    }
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

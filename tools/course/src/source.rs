//! The source of one game.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use crate::files;

/// The files in a `src/` folder, under names such as `src/lib.rs`. `main.rs` is left out, because
/// it names the crate and no lesson touches it. So are hidden files, and other programs in `bin/`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Source {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Source {
    /// Reads the `src/` inside `folder`.
    pub fn read(folder: &Path) -> Result<Source> {
        ensure!(
            folder.join("src/lib.rs").is_file(),
            "there is no game in {}: it has no src/lib.rs",
            folder.display()
        );
        let mut files = BTreeMap::new();
        let walk = WalkDir::new(folder.join("src")).follow_links(true);
        for entry in walk {
            // Editors leave dangling links as lock files.
            let entry = match entry {
                Err(error) if error.path().is_some_and(|path| !path.exists()) => continue,
                entry => entry?,
            };
            let (path, name) = (entry.path(), entry.path().strip_prefix(folder)?);
            let parts: Vec<_> = name.iter().map(|part| part.to_string_lossy()).collect();
            let name = parts.join("/");
            let ignored =
                name == "src/main.rs" || name.starts_with("src/bin/") || name.contains("/.");
            if entry.file_type().is_file() && !ignored {
                let problem = || format!("cannot read {}", path.display());
                files.insert(name, fs::read(path).with_context(problem)?);
            }
        }
        Ok(Source { files })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        let mut entries = self.files.iter();
        entries.try_for_each(|(name, bytes)| files::write(&folder.join(name), bytes))
    }

    /// One file as text, if there is such a file.
    pub fn text(&self, name: &str) -> Result<Option<&str>> {
        let text = self.files.get(name).map(|bytes| str::from_utf8(bytes));
        let problem = || format!("{name} is not saved as UTF-8");
        text.transpose().with_context(problem)
    }
}

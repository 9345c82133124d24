//! The source of one game.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::files::{self, Files};

/// The files in a `src/` folder, under names such as `src/lib.rs`. `main.rs` is left out, because
/// it names the crate and no lesson changes it. Hidden files and `bin/` are left out too.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Source {
    pub files: Files,
}

impl Source {
    /// Reads the `src/` inside `folder`.
    pub fn read(folder: &Path) -> Result<Source> {
        require_game(folder)?;
        let mut files = files::read_all(&folder.join("src"), "src/")?;
        files.retain(|name, _| name != "src/main.rs" && !name.starts_with("src/bin/"));
        Ok(Source { files })
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        files::write_all(folder, &self.files)
    }

    /// Whether any of the Rust files contains `text`.
    pub fn mentions(&self, text: &str) -> bool {
        let mut code = self.files.iter().filter(|(name, _)| name.ends_with(".rs"));
        code.any(|(_, bytes)| str::from_utf8(bytes).is_ok_and(|it| it.contains(text)))
    }

    /// One file as text, if there is such a file.
    pub fn text(&self, name: &str) -> Result<Option<&str>> {
        let text = self.files.get(name).map(|bytes| str::from_utf8(bytes));
        let problem = || format!("{name} is not saved as UTF-8");
        text.transpose().with_context(problem)
    }
}

pub fn is_game(folder: &Path) -> bool {
    folder.join("src/lib.rs").is_file()
}

pub fn require_game(folder: &Path) -> Result<()> {
    let name = folder.display();
    ensure!(
        is_game(folder),
        "there is no game in {name}: it has no src/lib.rs"
    );
    Ok(())
}

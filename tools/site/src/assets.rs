//! The site's files other than its pages and games.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;
use course::files;

/// Contents, by path from the top of the site.
#[derive(Default)]
pub struct Assets(BTreeMap<String, Vec<u8>>);

impl Assets {
    pub fn add(&mut self, path: String, contents: impl Into<Vec<u8>>) {
        self.0.insert(path, contents.into());
    }

    pub fn write(&self, folder: &Path) -> Result<()> {
        for (path, contents) in &self.0 {
            files::write(&folder.join(path), contents)?;
        }
        Ok(())
    }
}

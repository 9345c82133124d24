//! The site's files other than its pages and games.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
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

/// A name made from contents, so that what is identical is built and stored once.
pub fn name_for(contents: &impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

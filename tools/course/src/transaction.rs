//! Changes to a folder that happen all together, or not at all. New files are first written beside
//! the old ones, where a full disk does no harm, and are then renamed into place.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::files;

/// Holds the new files in `new/` and the replaced ones in `old/`, until the transaction ends.
pub const STAGING: &str = ".course-staging";

pub struct Transaction {
    pub folder: PathBuf,
    /// The folder, such as `kept/1`, for what is replaced but still belongs to the learner.
    kept: PathBuf,
    /// What to move out of the way first, and where to.
    displaced: Vec<(String, PathBuf)>,
    written: Vec<String>,
}

impl Transaction {
    pub fn begin(folder: &Path) -> Transaction {
        // A command that was killed may have left one.
        let _ = fs::remove_dir_all(folder.join(STAGING));
        let copies = fs::read_dir(folder.join("kept")).into_iter().flatten();
        let numbers = copies.filter_map(|it| it.ok()?.file_name().to_str()?.parse::<u32>().ok());
        let number = u64::from(numbers.max().unwrap_or(0)) + 1;
        Transaction {
            folder: folder.to_owned(),
            kept: folder.join("kept").join(number.to_string()),
            displaced: Vec::new(),
            written: Vec::new(),
        }
    }

    /// Writes a file, unless it already differs by no more than its line endings.
    pub fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let old = fs::read(self.folder.join(name)).ok();
        if let Some(old) = old.filter(|_| self.stays(Path::new(name))) {
            if files::is_same_text(&old, contents.as_ref()) {
                return Ok(());
            }
            self.stage("old", name, |path| fs::write(path, old))?;
        }
        self.written.push(name.to_owned());
        self.stage("new", name, |path| fs::write(path, contents))
    }

    /// Writes a file only if nothing has its name yet.
    pub fn add(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        match self.stays(Path::new(name)) {
            true => Ok(()),
            false => self.write(name, contents),
        }
    }

    /// Copies a symbolic link as a link. A hard link to it does that on every system.
    pub fn copy_link(&mut self, name: &str, link: &Path) -> Result<()> {
        self.written.push(name.to_owned());
        self.stage("new", name, |path| fs::hard_link(link, path))
    }

    /// Deletes a file that the course wrote.
    pub fn remove(&mut self, name: &str) {
        let bin = self.folder.join(STAGING).join("old").join(name);
        self.displaced.push((name.to_owned(), bin));
    }

    /// Moves a file or a whole folder of the user's into a new `kept/N`, which is returned.
    pub fn keep(&mut self, name: &str) -> PathBuf {
        self.displaced.push((name.to_owned(), self.kept.join(name)));
        self.kept.clone()
    }

    /// Whether anything inside `name` is going to be written.
    pub fn writes(&self, name: &str) -> bool {
        let mut written = self.written.iter().map(Path::new);
        written.any(|it| it.starts_with(name))
    }

    /// Makes the changes, and returns a line for each.
    pub fn commit(self) -> Result<Vec<String>> {
        let [new, old] = ["new", "old"].map(|side| self.folder.join(STAGING).join(side));
        // Each move has a source, a destination, and a copy of the file that it overwrites.
        let mut moves: Vec<(PathBuf, PathBuf, Option<PathBuf>)> = Vec::new();
        let mut lines = Vec::new();
        for (name, place) in &self.displaced {
            moves.push((self.folder.join(name), place.clone(), None));
            if !self.writes(name) {
                lines.push(format!("removed {name}"));
            }
        }
        for name in &self.written {
            // A folder that is new arrives whole, in one move.
            let top = Path::new(name).ancestors().take_while(|it| !self.stays(it));
            let top = top.last().unwrap_or(Path::new(name));
            let backup = self.stays(top).then(|| old.join(top));
            if !moves.iter().any(|(from, ..)| *from == new.join(top)) {
                moves.push((new.join(top), self.folder.join(top), backup));
            }
            lines.push(format!("wrote {name}"));
        }

        for (done, (from, to, _)) in moves.iter().enumerate() {
            let moved = fs::create_dir_all(to.with_file_name(""));
            if let Err(error) = moved.and_then(|()| fs::rename(from, to)) {
                for (from, to, backup) in moves[..done].iter().rev() {
                    let (back_from, back_to) = backup.as_ref().map_or((to, from), |it| (it, to));
                    let problem = || format!("cannot move {} back", back_from.display());
                    fs::rename(back_from, back_to).with_context(problem)?;
                }
                let problem = format!("nothing was changed: cannot make {}", to.display());
                return Err(error).context(problem);
            }
        }
        Ok(lines)
    }

    /// Whether `name` exists and is not being moved away.
    fn stays(&self, name: &Path) -> bool {
        let is_displaced = self.displaced.iter().any(|(it, _)| name.starts_with(it));
        !is_displaced && files::exists(&self.folder.join(name))
    }

    fn stage(
        &self,
        side: &str,
        name: &str,
        make: impl FnOnce(&Path) -> std::io::Result<()>,
    ) -> Result<()> {
        let path = self.folder.join(STAGING).join(side).join(name);
        let made = fs::create_dir_all(path.with_file_name("")).and_then(|()| make(&path));
        made.with_context(|| format!("nothing was changed: cannot write {name}"))
    }
}

impl Drop for Transaction {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(self.folder.join(STAGING));
        // These are removed only if a failure has left them empty.
        let _ = fs::remove_dir(&self.kept).and_then(|()| fs::remove_dir(self.folder.join("kept")));
    }
}

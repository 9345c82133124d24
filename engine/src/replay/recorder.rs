//! Writes a replay file while the game is played.

use std::fs::File;
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{MAX_BYTES, MAX_UPDATES, Replay};
use crate::error::Error;
use crate::input::Controls;

/// A replay file that is whole after every update, so that a panic or Ctrl-C loses nothing.
pub struct Recorder {
    file: File,
    path: PathBuf,
    recorded: Replay,
    /// Where each line of `recorded` starts in the file, and then where the file ends.
    offsets: Vec<u64>,
}

impl Recorder {
    /// Creates the file, unless one exists. The comment stays on one line, whatever it holds.
    pub fn create(path: &Path, seed: u64, comment: &str) -> Result<Self, Error> {
        let failed = |cause: io::Error| match cause.kind() {
            ErrorKind::AlreadyExists => {
                let name = path.display();
                Error(format!("{name} already exists: record to a new file"))
            }
            _ => Error::file("write", path, &cause),
        };
        let head = format!(
            "seed {seed}\n# {}\n",
            comment.replace(char::is_control, " ")
        );
        let mut file = File::create_new(path).map_err(failed)?;
        file.write_all(head.as_bytes()).map_err(failed)?;
        Ok(Self {
            file,
            path: path.to_owned(),
            recorded: Replay::default(),
            offsets: vec![head.len() as u64],
        })
    }

    /// Keeps the first `kept` updates, and adds one. Call it before the update runs, so that one
    /// that panics is in the file. After an error the file is whole, and nothing more can be added.
    pub fn record(&mut self, kept: u32, controls: Controls) -> Result<(), Error> {
        let old_end = self.offsets[self.recorded.lines.len()];
        // The last line that stays may become shorter or longer, so it is written again.
        let first_changed = self.recorded.lines_before(kept).saturating_sub(1);
        self.recorded.resize(kept);
        self.recorded.push(controls);

        let start = self.offsets[first_changed];
        self.offsets.truncate(first_changed + 1);
        let mut text = String::new();
        for line in &self.recorded.lines[first_changed..] {
            text += &line.to_string();
            self.offsets.push(start + text.len() as u64);
        }
        if self.recorded.updates() > MAX_UPDATES || start + text.len() as u64 > MAX_BYTES {
            let name = self.path.display();
            let full = "the recording has reached its limit of 24 hours or 16 MiB";
            return Err(Error(format!("{full}. It is saved in {name}")));
        }
        self.replace_end(start, old_end, text)
            .map_err(|cause| Error::file("write", &self.path, &cause))
    }

    fn replace_end(&mut self, start: u64, old_end: u64, mut text: String) -> io::Result<()> {
        let end = start + text.len() as u64;
        // Blank lines cover what is left of the old text, in case the game ends before it is cut.
        text += &"\n".repeat(old_end.saturating_sub(end) as usize);
        self.file.seek(SeekFrom::Start(start))?;
        self.file.write_all(text.as_bytes())?;
        if end < old_end {
            self.file.set_len(end)?;
        }
        Ok(())
    }
}

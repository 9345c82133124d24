//! Writes a replay file while the game is played.

use std::fs::File;
use std::io::{ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use super::{Line, MAX_BYTES, MAX_UPDATES};
use crate::error::Error;
use crate::input::Controls;

/// A replay file that is whole after every update, so that a panic or Ctrl-C loses nothing.
pub struct Recorder {
    file: File,
    path: PathBuf,
    updates: u32,
    /// The file's last line. It is rewritten in place as its count grows.
    line: Option<Line>,
    line_start: u64,
    line_end: u64,
}

impl Recorder {
    /// Creates the file, unless one exists.
    pub fn create(path: &Path, seed: u64) -> Result<Self, Error> {
        let file = File::create_new(path).map_err(|cause| match cause.kind() {
            ErrorKind::AlreadyExists => {
                let name = path.display();
                Error(format!("{name} already exists: record to a new file"))
            }
            _ => Error::file("write", path, &cause),
        })?;
        let mut recorder = Self {
            file,
            path: path.to_owned(),
            updates: 0,
            line: None,
            line_start: 0,
            line_end: 0,
        };
        recorder.write_last_line(&format!("seed {seed}\n"))?;
        Ok(recorder)
    }

    /// Adds a comment, which stays on one line whatever `text` holds.
    pub fn comment(&mut self, text: &str) -> Result<(), Error> {
        self.line = None;
        self.line_start = self.line_end;
        self.write_last_line(&format!("# {}\n", text.replace(char::is_control, " ")))
    }

    /// Adds one update. Call it before the update runs, so that one that panics is in the file.
    pub fn record(&mut self, controls: Controls) -> Result<(), Error> {
        let line = match self.line {
            Some(line) if line.goes_on_with(controls) => Line {
                updates: line.updates + 1,
                ..line
            },
            _ => {
                self.line_start = self.line_end;
                Line {
                    start: self.updates,
                    updates: 1,
                    controls,
                }
            }
        };
        self.line = Some(line);
        self.updates += 1;
        self.write_last_line(&line.to_string())
    }

    fn write_last_line(&mut self, text: &str) -> Result<(), Error> {
        self.line_end = self.line_start + text.len() as u64;
        if self.updates > MAX_UPDATES || self.line_end > MAX_BYTES {
            let name = self.path.display();
            let limits = "a replay holds 24 hours or 16 MiB";
            return Err(Error(format!("{name} is saved and full: {limits}")));
        }
        self.file
            .seek(SeekFrom::Start(self.line_start))
            .and_then(|_| self.file.write_all(text.as_bytes()))
            .map_err(|cause| Error::file("write", &self.path, &cause))
    }
}

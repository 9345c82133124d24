//! Replays: a seed and the controls of every update. `docs/replays.md` defines the format.

mod parse;
mod recorder;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use recorder::Recorder;

use crate::error::Error;
use crate::input::{Controls, Pointer};
use crate::{Key, UPDATES_PER_SECOND};

/// The longest run: 24 hours.
pub(crate) const MAX_UPDATES: u32 = 24 * 60 * 60 * UPDATES_PER_SECOND;

/// The largest replay file: 16 MiB.
const MAX_BYTES: u64 = 16 << 20;

/// The contents of a replay file. Get one from [`Replay::read`], or parse it from a string.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Replay {
    /// The seed, if the file names one.
    pub seed: Option<u64>,
    lines: Vec<Line>,
}

/// A run of updates with the same keys held and the same pointer. A click belongs to the first of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Line {
    /// How many updates come before this line.
    start: u32,
    updates: u32,
    controls: Controls,
}

impl Replay {
    /// Reads a replay file. An error names the file, and the line and word if it has them.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::file("read", path, &cause))?;
        Self::from_bytes(&path.display().to_string(), &bytes)
    }

    /// Reads the contents of a replay file, which an error calls `name`.
    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Error(format!("{name} is over the replay limit of 16 MiB")));
        }
        // Lossy, because a comment in another encoding is still only a comment.
        let text = String::from_utf8_lossy(bytes);
        text.parse()
            .map_err(|error| Error(format!("{name}, {error}")))
    }

    /// How many updates the replay lasts.
    pub fn updates(&self) -> u32 {
        self.lines.last().map_or(0, Line::end)
    }

    /// The controls of each update, in order.
    pub fn controls(&self) -> impl Iterator<Item = Controls> {
        let lines = self.lines.iter();
        lines.flat_map(|line| (line.start..line.end()).map(|update| line.at(update)))
    }

    /// Adds one update at the end.
    pub fn push(&mut self, controls: Controls) {
        self.extend(1, controls);
    }

    /// Cuts the replay short, or lengthens it with updates in which no key is held.
    pub fn resize(&mut self, updates: u32) {
        self.lines.truncate(self.lines_before(updates));
        if let Some(last) = self.lines.last_mut() {
            last.updates = last.updates.min(updates - last.start);
        }
        self.extend(updates - self.updates(), Controls::default());
    }

    /// The controls of one of the replay's updates, counted from 0. The search starts at `line`
    /// and leaves it where it ended, so that reading updates in order costs next to nothing.
    pub(crate) fn at(&self, update: u32, line: &mut usize) -> Controls {
        while self.lines[*line].end() <= update {
            *line += 1;
        }
        self.lines[*line].at(update)
    }

    /// Changes the controls of one update near the end. `line` is as for [`at`](Self::at).
    pub(crate) fn replace(&mut self, update: u32, controls: Controls, line: &mut usize) {
        let later = (update + 1..self.updates()).map(|later| self.at(later, line));
        let later: Vec<Controls> = later.collect();
        self.resize(update);
        self.push(controls);
        *line = self.lines.len() - 1;
        later.into_iter().for_each(|controls| self.push(controls));
    }

    /// How many lines start before `update`.
    fn lines_before(&self, update: u32) -> usize {
        self.lines.partition_point(|line| line.start < update)
    }

    fn extend(&mut self, updates: u32, controls: Controls) {
        let start = self.updates();
        match self.lines.last_mut() {
            _ if updates == 0 => {}
            Some(last) if last.goes_on_with(controls) => last.updates += updates,
            _ => self.lines.push(Line {
                start,
                updates,
                controls,
            }),
        }
    }
}

impl Line {
    fn end(&self) -> u32 {
        self.start + self.updates
    }

    fn at(&self, update: u32) -> Controls {
        if update == self.start {
            self.controls
        } else {
            self.controls.without_click()
        }
    }

    fn goes_on_with(&self, controls: Controls) -> bool {
        self.controls.without_click() == controls
    }
}

/// The text of a replay file.
impl fmt::Display for Replay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(seed) = self.seed {
            writeln!(f, "seed {seed}")?;
        }
        self.lines.iter().try_for_each(|line| line.fmt(f))
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.updates)?;
        for key in Key::all().filter(|&key| self.controls.holds(key)) {
            write!(f, " {}", key.word())?;
        }
        if let Some((x, y)) = self.controls.click {
            write!(f, " click {x} {y}")?;
        }
        if let Some(Pointer { at: (x, y), down }) = self.controls.pointer {
            write!(f, " {} {x} {y}", if down { "drag" } else { "pointer" })?;
        }
        writeln!(f)
    }
}

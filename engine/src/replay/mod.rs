//! Replays: a seed and the controls of every update. `docs/replays.md` defines the format.

mod parse;
mod recorder;

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::Path;

pub use recorder::Recorder;

use crate::UPDATES_PER_SECOND;
use crate::error::Error;
use crate::input::Controls;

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

/// A run of updates with the same keys held. A click belongs to the first of them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Line {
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
        let name = path.display();
        if bytes.len() as u64 > MAX_BYTES {
            return Err(Error(format!("{name} is over the replay limit of 16 MiB")));
        }
        // Lossy, because a comment in another encoding is still only a comment.
        let text = String::from_utf8_lossy(&bytes);
        text.parse()
            .map_err(|error| Error(format!("{name}, {error}")))
    }

    /// How many updates the replay lasts.
    pub fn updates(&self) -> u32 {
        self.lines.iter().map(|line| line.updates).sum()
    }

    /// The controls of each update, in order.
    pub fn controls(&self) -> impl Iterator<Item = Controls> {
        self.lines.iter().flat_map(|line| {
            (0..line.updates).map(|update| match update {
                0 => line.controls,
                _ => line.controls.without_click(),
            })
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.updates)?;
        for word in self.controls.words() {
            write!(f, " {word}")?;
        }
        if let Some((x, y)) = self.controls.click {
            write!(f, " click {x} {y}")?;
        }
        writeln!(f)
    }
}

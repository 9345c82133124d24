//! Sounds: how a game declares one, and says what to play. Each front end does the playing.

use std::fmt;

use crate::asset::{holds_at, refuse};

/// Builds a WAV file from the game's `assets` folder into the program, as a [`Sound`].
///
/// ```
/// use engine::{Sound, sound};
///
/// const HIT: Sound = sound!("hit.wav");
/// ```
///
/// The `assets` folder is beside `src`. The game does not compile if the file is missing, or is
/// not an uncompressed WAV file. A window plays sounds only if the engine's `sound` feature is on.
#[macro_export]
macro_rules! sound {
    ($name:literal) => {{
        // A `static` is in the program once, however many times the sound is used.
        static SOUND: $crate::Sound = $crate::Sound::new(
            $name,
            concat!("assets/", $name),
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name)),
        );
        SOUND
    }};
}

/// A sound for the [`Speaker`], declared with [`sound!`]. It is small and cheap to copy, so it can
/// be a field of a component. `{:?}` prints the name of its file.
#[derive(Clone, Copy)]
pub struct Sound {
    /// The name of the file.
    #[doc(hidden)]
    pub name: &'static str,
    /// The contents of the file.
    #[doc(hidden)]
    pub bytes: &'static [u8],
    /// From 0 to 1.
    #[doc(hidden)]
    pub volume: f32,
}

impl Sound {
    #[doc(hidden)]
    #[track_caller]
    pub const fn new(name: &'static str, path: &str, bytes: &'static [u8]) -> Self {
        if let Some(problem) = problem_with(bytes) {
            refuse(path, problem);
        }
        let volume = 1.0;
        Self {
            name,
            bytes,
            volume,
        }
    }

    /// Sets the volume, from 0.0 (silent) to 1.0 (as loud as the file). A larger number counts as
    /// 1.0, and a negative one or a NaN as 0.0.
    pub const fn volume(mut self, volume: f32) -> Self {
        self.volume = if volume > 0.0 { volume.min(1.0) } else { 0.0 };
        self
    }
}

impl PartialEq for Sound {
    fn eq(&self, other: &Self) -> bool {
        (self.name, self.volume) == (other.name, other.volume)
    }
}

impl fmt::Debug for Sound {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

/// Why a file would not play both in a window and in a browser, if there is a reason.
const fn problem_with(file: &[u8]) -> Option<&'static str> {
    const DAMAGED: &str = "is a damaged or empty WAV file: export it again from a sound editor";
    if !holds_at(file, 0, b"RIFF") || !holds_at(file, 8, b"WAVE") {
        return Some("is not a WAV file: export it as WAV from a sound editor");
    }
    let (Some(format), Some(data)) = (chunk(file, b"fmt "), chunk(file, b"data")) else {
        return Some(DAMAGED);
    };
    if format.len() < 16 || data.is_empty() {
        return Some(DAMAGED);
    }
    // The "extensible" format gives the real encoding further on.
    let extensible = holds_at(format, 0, &[0xfe, 0xff]) && format.len() >= 26;
    let at = if extensible { 24 } else { 0 };
    match u16::from_le_bytes([format[at], format[at + 1]]) {
        // Whole numbers (PCM), floating point, A-law and µ-law.
        1 | 3 | 6 | 7 => None,
        _ => Some("is a compressed WAV file: export it as 16-bit PCM from a sound editor"),
    }
}

/// The contents of one part of a WAV file. Each part has a name, a length, and then its contents.
const fn chunk<'a>(file: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
    let mut rest = file.split_at(12).1;
    while let [_, _, _, _, a, b, c, d, contents @ ..] = rest {
        let length = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
        // A program that writes as it records may give a length that is past the end of the file.
        let is_last = length >= contents.len();
        if holds_at(rest, 0, name) {
            return Some(if is_last {
                contents
            } else {
                contents.split_at(length).0
            });
        } else if is_last {
            break;
        }
        rest = contents.split_at(length + length % 2).1;
    }
    None
}

/// [`Game::sounds`](crate::Game::sounds) uses this to say what to play.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Speaker {
    /// The sounds to start, in order.
    #[doc(hidden)]
    pub played: Vec<Sound>,
    /// The sound to loop.
    #[doc(hidden)]
    pub music: Option<Sound>,
}

impl Speaker {
    /// The most sounds that a front end plays at once, apart from the music.
    #[doc(hidden)]
    pub const MAX_SOUNDS: usize = 32;

    /// Plays `sound` once, from its start, together with whatever is already playing.
    pub fn play(&mut self, sound: Sound) {
        self.played.push(sound);
    }

    /// Plays `music` in a loop. Call this after every update: the music goes on for as long as
    /// each update names it, and stops at the first update that does not.
    pub fn music(&mut self, music: Sound) {
        self.music = Some(music);
    }

    /// Adds what a later update plays. Its music replaces the music of this one.
    pub(crate) fn follow_with(&mut self, next: Speaker) {
        self.played.extend(next.played);
        self.played.truncate(Self::MAX_SOUNDS);
        self.music = next.music;
    }
}

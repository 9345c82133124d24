//! What the player is doing during one update.

use crate::asked::Asked;

/// Declares each key once, with its word in replay files.
macro_rules! keys {
    ($($key:ident $word:literal)*) => {
        /// A key that a game can read.
        ///
        /// Which key is which letter or digit depends on the system and the keyboard layout:
        /// see `docs/engine.md`. The arrows and Space are the same everywhere.
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Key {
            $(#[doc = concat!("`", $word, "` in a replay file.")] $key,)*
        }

        const WORDS: &[(Key, &str)] = &[$((Key::$key, $word),)*];
    };
}

keys! {
    Left "left" Right "right" Up "up" Down "down" Space "space"
    A "a" B "b" C "c" D "d" E "e" F "f" G "g" H "h" I "i" J "j" K "k" L "l" M "m"
    N "n" O "o" P "p" Q "q" R "r" S "s" T "t" U "u" V "v" W "w" X "x" Y "y" Z "z"
    Digit0 "0" Digit1 "1" Digit2 "2" Digit3 "3" Digit4 "4"
    Digit5 "5" Digit6 "6" Digit7 "7" Digit8 "8" Digit9 "9"
}

impl Key {
    /// The key with this word in a replay file, in any letter case.
    pub(crate) fn from_word(word: &str) -> Option<Key> {
        let found = WORDS.iter().find(|(_, own)| own.eq_ignore_ascii_case(word));
        found.map(|&(key, _)| key)
    }

    /// This key's word in a replay file.
    #[doc(hidden)]
    pub fn word(self) -> &'static str {
        WORDS[self as usize].1
    }

    pub(crate) fn all() -> impl Iterator<Item = Key> {
        WORDS.iter().map(|&(key, _)| key)
    }

    pub(crate) fn is_digit(self) -> bool {
        self as u32 >= Key::Digit0 as u32
    }

    pub(crate) fn is_arrow_or_space(self) -> bool {
        self as u32 <= Key::Space as u32
    }

    pub(crate) fn bit(self) -> u64 {
        1 << self as u32
    }
}

/// The keys held during one update, its click and its pointer. This is all that a replay stores.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Controls {
    held: u64,
    pub(crate) click: Option<(u16, u16)>,
    pub(crate) pointer: Option<Pointer>,
}

/// A mouse or a finger that is on the canvas.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Pointer {
    pub at: (u16, u16),
    pub down: bool,
}

impl Controls {
    /// Holds exactly `keys`, with no click.
    pub fn holding(keys: &[Key]) -> Self {
        let mut controls = Self::default();
        for &key in keys {
            controls.set(key, true);
        }
        controls
    }

    pub(crate) fn set(&mut self, key: Key, down: bool) {
        if down {
            self.held |= key.bit();
        } else {
            self.held &= !key.bit();
        }
    }

    /// Is `key` held?
    pub fn holds(self, key: Key) -> bool {
        self.held & key.bit() != 0
    }

    pub(crate) fn hold_also(&mut self, other: Controls) {
        self.held |= other.held;
    }

    pub(crate) fn without_click(mut self) -> Self {
        self.click = None;
        self
    }

    pub(crate) fn without_pointer(mut self) -> Self {
        self.pointer = None;
        self
    }
}

/// The state of the keyboard and mouse, as [`Game::update`](crate::Game::update) reads it.
#[derive(Debug, Clone, Copy, Default)]
pub struct Input {
    now: Controls,
    before: Controls,
}

impl Input {
    /// Is `key` held? A tap shorter than an update counts as held for one update.
    pub fn is_down(&self, key: Key) -> bool {
        Asked::key(key).note();
        self.now.holds(key)
    }

    /// Is `key` held now, when it was not in the update before?
    pub fn just_pressed(&self, key: Key) -> bool {
        self.is_down(key) && !self.before.holds(key)
    }

    /// Where the left mouse button went down in this update, in canvas pixels.
    pub fn click(&self) -> Option<(f32, f32)> {
        Asked::CLICK.note();
        self.now.click.map(|(x, y)| (x.into(), y.into()))
    }

    /// Where the mouse is, in canvas pixels, or where a finger touches the screen. It is `None`
    /// while the mouse is off the canvas, or no finger is down.
    pub fn pointer(&self) -> Option<(f32, f32)> {
        Asked::POINTER.note();
        let at = self.now.pointer.map(|pointer| pointer.at);
        at.or(self.now.click).map(|(x, y)| (x.into(), y.into()))
    }

    /// Is the left mouse button held, or a finger down? A click shorter than an update counts as
    /// held for one update. While this is true, [`pointer`](Self::pointer) is never `None`.
    pub fn pointer_down(&self) -> bool {
        Asked::POINTER.note();
        self.now.click.is_some() || self.now.pointer.is_some_and(|pointer| pointer.down)
    }

    pub(crate) fn advance(&mut self, controls: Controls) {
        self.before = self.now;
        self.now = controls;
    }
}

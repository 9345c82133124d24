//! Which keys a game uses, and whether it uses the mouse. Both are found by watching what it asks.

use std::cell::Cell;

use crate::Key;
use crate::input::Controls;

thread_local! {
    /// Games copy their `Input` and read it through `&self`, so it cannot hold this itself.
    static ASKED: Cell<Asked> = const { Cell::new(Asked::NOTHING) };
}

/// What a game has asked [`Input`](crate::Input) about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Asked {
    keys: u64,
    /// The game has called `click`.
    pub click: bool,
    /// The game has called `pointer` or `pointer_down`.
    pub pointer: bool,
}

impl Asked {
    pub(crate) const NOTHING: Self = Self {
        keys: 0,
        click: false,
        pointer: false,
    };
    pub(crate) const CLICK: Self = Self {
        click: true,
        ..Self::NOTHING
    };
    pub(crate) const POINTER: Self = Self {
        pointer: true,
        ..Self::NOTHING
    };

    pub(crate) fn key(key: Key) -> Self {
        Self {
            keys: key.bit(),
            ..Self::NOTHING
        }
    }

    /// Has the game asked about `key`?
    pub fn has(self, key: Key) -> bool {
        self.keys & key.bit() != 0
    }

    /// The keys that the game has asked about: arrows, Space, letters and then digits.
    pub fn keys(self) -> impl Iterator<Item = Key> {
        Key::all().filter(move |&key| self.has(key))
    }

    /// Does the game read the mouse button in any way?
    pub fn button(self) -> bool {
        self.click || self.pointer
    }

    pub(crate) fn and(self, other: Self) -> Self {
        Self {
            keys: self.keys | other.keys,
            click: self.click || other.click,
            pointer: self.pointer || other.pointer,
        }
    }

    /// Notes that the running game has just asked this.
    pub(crate) fn note(self) {
        ASKED.set(ASKED.get().and(self));
    }

    /// Makes a call into a game, and adds what the game asks during it.
    pub(crate) fn and_during(self, call: &mut dyn FnMut()) -> Self {
        let outer = ASKED.replace(self);
        call();
        ASKED.replace(outer)
    }

    /// Made-up input for one update, which uses only what the game has asked about. It changes
    /// ten times a second, between nothing, everything and a different half each time.
    pub(crate) fn made_up_input(self, update: u32) -> Controls {
        let turn = u64::from(update / 6);
        let scrambled = turn.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let chosen = [0, u64::MAX, 0, scrambled >> 20][turn as usize % 4];
        let mut controls = Controls::default();
        for key in self.keys() {
            controls.set(key, chosen & key.bit() != 0);
        }
        if self.button() && chosen != 0 {
            let x = (scrambled >> 32) % crate::Canvas::COLUMNS as u64;
            let y = (scrambled >> 48) % crate::Canvas::ROWS as u64;
            controls.click = Some((x as u16, y as u16));
        }
        controls
    }
}

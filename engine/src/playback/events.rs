//! What the player does, and how it is remembered until an update reads it.

use std::collections::VecDeque;
use std::mem;

use crate::input::Controls;
use crate::{HEIGHT, Key, WIDTH};

/// Something that the player did. Points are in canvas pixels, and may lie off the canvas.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// A game key went down (`true`) or up. Auto-repeat may send "down" again.
    Key(Key, bool),
    /// One of the engine's own keys went down (`true`) or up.
    Hotkey(Hotkey, bool),
    /// The left button went down here.
    Click(f32, f32),
    /// The mouse is here, or nowhere that is known.
    Mouse(Option<(f32, f32)>),
    /// Keys now go elsewhere, so the release of those that are held will never be heard.
    FocusLost,
}

/// A key that the engine keeps for itself. It never reaches a game or a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hotkey {
    /// Shows or hides the inspector.
    Inspect,
    /// Pauses or plays on.
    Pause,
    /// One update forward, and one more for each auto-repeat.
    Step,
    /// One update back, and one more for each auto-repeat.
    StepBack,
}

pub(super) fn is_on_canvas(x: f32, y: f32) -> bool {
    (0.0..WIDTH).contains(&x) && (0.0..HEIGHT).contains(&y)
}

/// The input that the next new update will get.
#[derive(Default)]
pub(super) struct Pending {
    held: Controls,
    /// Keys that went down since the last update, even if they are up again.
    tapped: Controls,
    clicks: VecDeque<(u16, u16)>,
}

impl Pending {
    pub fn key(&mut self, key: Key, down: bool) {
        // Auto-repeat sends "down" again for a key that is already held.
        if down && !self.held.holds(key) {
            self.tapped.set(key, true);
        }
        self.held.set(key, down);
    }

    pub fn click(&mut self, x: f32, y: f32) {
        self.clicks.push_back((x as u16, y as u16));
    }

    pub fn release_keys(&mut self) {
        self.held = Controls::default();
    }

    pub fn forget_taps(&mut self) {
        self.tapped = Controls::default();
    }

    pub fn forget_clicks(&mut self) {
        self.clicks.clear();
    }

    pub fn take(&mut self) -> Controls {
        let mut controls = mem::take(&mut self.tapped);
        controls.hold_also(self.held);
        controls.click = self.clicks.pop_front();
        controls
    }
}

//! What the player does, and how it is remembered until an update reads it.

use std::collections::VecDeque;
use std::mem;

use super::Hotkey;
use crate::asked::Asked;
use crate::input::{Controls, Pointer};
use crate::{HEIGHT, Key, WIDTH};

/// Something that the player did. Points are in canvas pixels, and may lie off the canvas.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Event {
    /// A game key went down (`true`) or up. Auto-repeat may send "down" again.
    Key(Key, bool),
    /// One of the engine's own keys went down (`true`) or up.
    Hotkey(Hotkey, bool),
    /// The left button, or a finger, went down here.
    Click(f32, f32),
    /// The left button, or the finger, went up.
    Release,
    /// The mouse or the finger is here, or nowhere that is known.
    Mouse(Option<(f32, f32)>),
    /// Keys now go to another window, so no event will say when the held ones are released.
    FocusLost,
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
    pub mouse: Option<(f32, f32)>,
    pub button_down: bool,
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
        self.mouse = Some((x, y));
        self.button_down = true;
    }

    pub fn release_all(&mut self) {
        self.held = Controls::default();
        self.button_down = false;
    }

    pub fn forget_tap(&mut self, key: Key) {
        self.tapped.set(key, false);
    }

    pub fn forget_clicks(&mut self) {
        self.clicks.clear();
    }

    /// Forgets the taps and the clicks. What is still held stays held.
    pub fn forget_presses(&mut self) {
        self.tapped = Controls::default();
        self.forget_clicks();
    }

    /// Has anything that the game reads gone down since the last update?
    pub fn has_press(&self, asked: Asked) -> bool {
        asked.keys().any(|key| self.tapped.holds(key)) || asked.button() && !self.clicks.is_empty()
    }

    pub fn take(&mut self) -> Controls {
        let mut controls = mem::take(&mut self.tapped);
        controls.hold_also(self.held);
        controls.click = self.clicks.pop_front();
        // A drag that leaves the canvas goes on along its edge.
        let mouse = self
            .mouse
            .filter(|&(x, y)| self.button_down || is_on_canvas(x, y));
        controls.pointer = mouse.map(|(x, y)| Pointer {
            at: (x.min(WIDTH - 1.0) as u16, y.min(HEIGHT - 1.0) as u16),
            down: self.button_down,
        });
        controls
    }
}

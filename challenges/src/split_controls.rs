//! `split-controls`: which keys steer a ship is data about that ship.

use engine::Key;

use crate::components::*;

pub const ARROWS: Controls = Controls {
    left: Key::Left,
    right: Key::Right,
};

pub const LETTERS: Controls = Controls {
    left: Key::A,
    right: Key::D,
};

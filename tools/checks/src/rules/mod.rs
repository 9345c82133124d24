//! The rules, by topic. A topic builds only on those that are taught before it.

pub mod assignments;
pub mod asteroids;
pub mod challenges;
pub mod cleanup;
pub mod collisions;
pub mod drift;
pub mod part_two;
pub mod restart;
pub mod round;
pub mod ship;
pub mod sprites;
pub mod walls;

/// What every rule uses.
mod prelude {
    pub use engine::harness::{DT, Id};
    pub use engine::{HEIGHT, Key, WIDTH};

    pub use crate::advice::Verdict;
    pub(crate) use crate::advice::{fail, require, require_some, rule_out};
    pub use crate::body::{Body, TOLERANCE, near};
    pub use crate::drawing::{Area, CANVAS, Drawing};
    pub use crate::numbers::*;
    pub use crate::probe::{Probe, script};
    pub use crate::subject::Subject;

    /// Each arrow, and the direction along x in which it steers.
    pub const ARROWS: [(Key, f32); 2] = [(Key::Left, -1.0), (Key::Right, 1.0)];
    /// Each arrow, and the ship's x at the wall that it leads to.
    pub const WALLS: [(Key, f32); 2] = [(Key::Left, 0.0), (Key::Right, RIGHT_WALL)];
}

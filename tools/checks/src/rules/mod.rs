//! The rules, by topic. A topic builds only on those that are taught before it.

pub mod asteroids;
pub mod challenges;
pub mod cleanup;
pub mod collisions;
pub mod drift;
pub mod restart;
pub mod round;
pub mod ship;
pub mod sprites;
pub mod walls;

/// What every rule uses.
mod prelude {
    pub use engine::harness::{Controls, DT, Id};
    pub use engine::{HEIGHT, Key, WIDTH};

    pub use crate::advice::Verdict;
    pub(crate) use crate::advice::{fail, require};
    pub use crate::numbers::*;
    pub use crate::probe::{Body, Probe, TOLERANCE, near, script};
    pub use crate::sight::region;
    pub use crate::subject::Subject;
}

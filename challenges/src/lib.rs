//! Worked answers to the challenges, on top of unit 4's game. Each challenge is one file that
//! knows nothing of the others, and `game.rs` puts their systems in order.

mod buckets;
mod flags;
mod game;
pub mod tank;

mod flame;
mod fly;
mod jump;
mod lasers;
mod mouse;
mod second_player;
mod shield;
mod split_controls;

pub use flags::{Challenge, FLAGS, switched_on};
pub use game::ChallengeGame;

//! Test helpers shared by every crate. Only ever a dev-dependency, so `cargo run` builds none of it.

pub mod desktop;
mod picture;
mod run;
pub mod snapshot;
mod subject;

pub use picture::Picture;
pub use run::{Run, run, run_replay};
pub use subject::Subject;

use engine::Game;
use engine::harness::{Replay, Session};

/// Parses a replay whose lines are joined with `;`.
pub fn replay(lines: &str) -> Replay {
    lines.replace(';', "\n").parse().expect("a valid replay")
}

/// A new `G` that has played `lines`, a replay joined with `;`.
pub fn play<G: Game>(lines: &str) -> Session<G> {
    play_with(G::new, lines)
}

/// As [`play`], for a game that `new_game` makes from the replay's seed.
pub fn play_with<G: Game>(new_game: impl FnOnce(u64) -> G, lines: &str) -> Session<G> {
    let replay = replay(lines);
    let mut session = Session::new(Box::new(new_game(replay.seed.unwrap_or(0))));
    session.play(&replay);
    session
}

/// Asserts that a value is within 0.01 of the one expected.
#[track_caller]
pub fn assert_near(found: f32, expected: f32) {
    let close = (found - expected).abs() <= 0.01;
    assert!(close, "expected {expected}, found {found}");
}

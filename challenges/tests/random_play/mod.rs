//! Seeded button mashing, for property tests.

use engine::Canvas;
use engine::harness::Replay;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// A replay of exactly `updates` updates, of short taps, long holds and clicks.
pub fn random_replay(seed: u64, updates: u32) -> Replay {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut text = format!("seed {seed}");
    let mut remaining = updates;
    while remaining > 0 {
        let longest = if rng.random() { 3 } else { 150 };
        let length = rng.random_range(1..=longest).min(remaining);
        remaining -= length;
        text += &format!("\n{length}");
        for key in ["left", "right", "up", "down", "space", "w", "a", "s", "d"] {
            if rng.random_bool(0.3) {
                text += &format!(" {key}");
            }
        }
        if rng.random_bool(0.2) {
            let x = rng.random_range(0..Canvas::COLUMNS);
            let y = rng.random_range(0..Canvas::ROWS);
            text += &format!(" click {x} {y}");
        }
    }
    text.parse().expect("the text is a valid replay")
}

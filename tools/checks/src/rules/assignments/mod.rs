//! The assignments' rules, one file each. `docs/assignments.md` has the briefs.

pub mod dash;
pub mod fountain;
pub mod stars;
pub mod title_screen;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::asteroids::next_asteroid;
use super::prelude::*;

/// The next few asteroids must be those that the lesson's game gets from this seed.
fn require_lessons_asteroids(probe: &mut Probe, seed: u64, cause: &str) -> Verdict {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    for number in 1..=4 {
        let sizes = *ASTEROID_SIZES.start() as u32..=*ASTEROID_SIZES.end() as u32;
        let size = rng.random_range(sizes) as f32;
        let x = rng.random_range(0.0..=WIDTH - size);
        let _speed = rng.random_range(ASTEROID_SPEEDS);
        let Body {
            x: found_x,
            size: found_size,
            ..
        } = next_asteroid(probe)?;
        require!(near(found_x, x) && near(found_size, size),
            expected: "asteroid number {number} of seed {seed} to have size {size} and x = {x:.1}, as before",
            happened: "it has size {found_size} and x = {found_x:.1}",
            cause: "{cause}; or the game did not begin from the folder that `start` makes",
        )?;
    }
    Ok(())
}

/// Does this entity have a row in a bucket that the lessons do not have?
fn has_new_row(probe: &Probe, id: Id) -> bool {
    let known = ["positions", "velocities", "sprites", "players"];
    probe.buckets_of(id).iter().any(|it| !known.contains(it))
}

//! The workload that every side runs: a game in play, topped up to a number of asteroids.

use std::time::Instant;

use engine::harness::{Controls, Session};
use engine::{Game, Key};

const SEED: u64 = 2027;

/// More than one update can take.
pub const LIVES: u32 = 999;

pub trait Side: Game {
    /// Sets the lives to [`LIVES`], and spawns until there are `count` asteroids.
    fn refill(&mut self, count: usize);
}

pub struct Crowd<S: Side> {
    pub session: Session<S>,
    count: usize,
    updates: usize,
}

impl<S: Side> Crowd<S> {
    /// Fills the world gradually and lets it settle, so that asteroids are at every height.
    pub fn new(count: usize) -> Self {
        let mut crowd = Self {
            session: Session::new(Box::new(S::new(SEED))),
            count,
            updates: 0,
        };
        crowd.time_systems(600);
        crowd
    }

    /// Runs some updates with Left or Right held, and returns the seconds that one took.
    pub fn time_systems(&mut self, updates: usize) -> f64 {
        self.time_frames(updates, |_| {})
    }

    /// The same, with `draw` after each update.
    pub fn time_frames(&mut self, frames: usize, mut draw: impl FnMut(&Session<S>)) -> f64 {
        let start = Instant::now();
        for _ in 0..frames {
            self.updates += 1;
            let count = self.count * self.updates.min(200) / 200;
            self.session.game.refill(count);
            let key = [Key::Left, Key::Right][self.updates / 120 % 2];
            self.session.update(Controls::holding(&[key]));
            draw(&self.session);
        }
        start.elapsed().as_secs_f64() / frames as f64
    }
}

//! The workload that both sides run: a game in play, topped up to a number of asteroids.

use std::time::Instant;

pub const SEED: u64 = 2027;

/// Refilled before every update, and more than one update can take.
pub const LIVES: u32 = 999;

pub trait Side {
    /// Spawns until there are `count` asteroids, then runs one update with Left or Right held.
    fn update(&mut self, count: usize, left: bool);
    fn draw(&mut self);
}

pub struct Crowd<S> {
    pub side: S,
    count: usize,
    updates: usize,
}

impl<S: Side> Crowd<S> {
    /// Fills the world gradually and lets it settle, so that asteroids are at every height.
    pub fn new(side: S, count: usize) -> Self {
        let mut crowd = Self {
            side,
            count,
            updates: 0,
        };
        crowd.time(600, false);
        crowd
    }

    /// Runs some frames, or only their systems, and returns the seconds that one took.
    pub fn time(&mut self, frames: usize, draw: bool) -> f64 {
        let start = Instant::now();
        for _ in 0..frames {
            self.updates += 1;
            let count = self.count * self.updates.min(200) / 200;
            self.side.update(count, self.updates % 240 < 120);
            if draw {
                self.side.draw();
            }
        }
        start.elapsed().as_secs_f64() / frames as f64
    }
}

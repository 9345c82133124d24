//! The work that every game is given: play on, with new asteroids added to keep up their number.

use std::time::Instant;

use engine::harness::{Controls, Session};
use engine::{Game, Key};

/// More than one update can take.
pub const LIVES: u32 = 999;

/// Sets a game's lives to [`LIVES`], and spawns until it has this many asteroids.
pub type Refill<G> = fn(&mut G, usize);

pub struct Crowd<G: Game> {
    pub session: Session<G>,
    count: usize,
    refill: Refill<G>,
}

impl<G: Game> Crowd<G> {
    /// Fills the world gradually and lets it settle, so that asteroids are at every height.
    pub fn new(count: usize, refill: Refill<G>) -> Self {
        let session = Session::new(Box::new(G::new(2027)));
        let mut crowd = Self {
            session,
            count,
            refill,
        };
        crowd.time_frames(600, |_| {});
        crowd
    }

    /// Runs some updates with Left or Right held, and `draw` after each. Returns the seconds for one.
    pub fn time_frames(&mut self, frames: usize, mut draw: impl FnMut(&Session<G>)) -> f64 {
        let start = Instant::now();
        for _ in 0..frames {
            let update = self.session.updates() as usize + 1;
            (self.refill)(&mut self.session.game, self.count * update.min(200) / 200);
            let key = [Key::Left, Key::Right][update / 120 % 2];
            self.session.update(Controls::holding(&[key]));
            draw(&self.session);
        }
        start.elapsed().as_secs_f64() / frames as f64
    }
}

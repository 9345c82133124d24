//! Unit 4 as a side.

use std::hint::black_box;

use engine::Canvas;
use engine::harness::Session;
use unit4_collisions::recipes::spawn_asteroid;
use unit4_collisions::round::Phase;

use crate::crowd::{LIVES, Side};

pub type Ours = unit4_collisions::AsteroidDodge;

impl Side for Ours {
    fn refill(&mut self, count: usize) {
        assert_eq!(self.round.phase, Phase::Playing);
        self.round.lives = LIVES;
        for _ in self.world.asteroids.len()..count {
            spawn_asteroid(&mut self.world, &mut self.spawner.rng);
        }
    }
}

pub fn draw(session: &Session<Ours>, canvas: &mut Canvas) {
    session.draw(canvas);
    black_box(canvas.pixels());
}

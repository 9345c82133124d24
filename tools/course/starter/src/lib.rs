//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod recipes;
pub mod systems;

use engine::{Canvas, Game, Input, Report};

pub struct AsteroidDodge {}

impl Game for AsteroidDodge {
    fn new(_seed: u64) -> Self {
        Self {}
    }

    fn update(&mut self, _input: &Input, _dt: f32) {}

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, _report: &mut Report) {}
}

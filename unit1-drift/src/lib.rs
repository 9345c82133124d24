//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod recipes;
pub mod systems;

use engine::{Canvas, Color, Game, Input, Report};

use crate::ecs::*;
use crate::recipes::*;
use crate::systems::*;

const SQUARE_SIZE: f32 = 30.0;

pub struct AsteroidDodge {
    pub world: World,
}

impl Game for AsteroidDodge {
    fn new(_seed: u64) -> Self {
        let mut world = World::default();
        spawn_square(&mut world);
        Self { world }
    }

    fn update(&mut self, _input: &Input, dt: f32) {
        movement_system(&mut self.world, dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        for position in self.world.positions.values() {
            let size = SQUARE_SIZE;
            canvas.rect(position.x, position.y, size, size, Color::WHITE);
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.bucket("positions", &self.world.positions);
        report.bucket("velocities", &self.world.velocities);
        for (id, position) in &self.world.positions {
            report.place(id, position.x, position.y, SQUARE_SIZE);
        }
    }
}

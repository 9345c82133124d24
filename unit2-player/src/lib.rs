//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod recipes;
pub mod systems;

use engine::{Canvas, Game, Input, Report};

use crate::ecs::*;
use crate::recipes::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
}

impl Game for AsteroidDodge {
    fn new(_seed: u64) -> Self {
        let mut world = World::default();
        spawn_player(&mut world);
        Self { world }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        input_system(&mut self.world, input);
        movement_system(&mut self.world, dt);
        clamp_player_system(&mut self.world);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.bucket("positions", &self.world.positions);
        report.bucket("velocities", &self.world.velocities);
        report.bucket("sprites", &self.world.sprites);
        report.bucket("players", &self.world.players);
        for (id, position) in &self.world.positions {
            if let Some(sprite) = self.world.sprites.get(id) {
                report.place(id, position.x, position.y, sprite.size);
            }
        }
    }
}

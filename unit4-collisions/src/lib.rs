//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod recipes;
pub mod round;
pub mod systems;

use engine::{Canvas, Game, Input, Key, Report};
use rand::RngExt;

use crate::ecs::*;
use crate::recipes::*;
use crate::round::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
    pub spawner: Spawner,
    pub round: Round,
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        let mut world = World::default();
        spawn_player(&mut world);
        Self {
            world,
            spawner: Spawner::new(seed),
            round: Round::start(),
        }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        if self.round.phase == Phase::GameOver {
            if input.just_pressed(Key::Space) {
                // Seeded from the old game, so that replays repeat.
                *self = Self::new(self.spawner.rng.random());
            }
            return;
        }
        input_system(&mut self.world, input);
        movement_system(&mut self.world, dt);
        clamp_player_system(&mut self.world);
        spawner_system(&mut self.world, &mut self.spawner, dt);
        let hits = collision_system(&mut self.world);
        cleanup_system(&mut self.world);
        self.round.advance(hits.len() as u32);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
        draw_round(&self.round, canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.value("lives", &self.round.lives);
        report.value("score", &self.round.score());
        report.value("phase", &self.round.phase);
        report.bucket("positions", &self.world.positions);
        report.bucket("velocities", &self.world.velocities);
        report.bucket("sprites", &self.world.sprites);
        report.bucket("players", &self.world.players);
        report.bucket("asteroids", &self.world.asteroids);
        for (id, position) in &self.world.positions {
            if let Some(sprite) = self.world.sprites.get(id) {
                report.place(id, position.x, position.y, sprite.size);
            }
        }
    }
}

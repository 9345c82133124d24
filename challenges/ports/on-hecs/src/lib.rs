//! Unit 4 on hecs. In hecs any plain struct can be a component, so this uses unit 4's.

pub mod recipes;
pub mod systems;

use std::fmt::Debug;

use engine::{Canvas, Game, Input, Key, Report};
use hecs::{Component, Entity, World};
use rand::RngExt;
use unit4_collisions::components::*;
use unit4_collisions::round::{Phase, Round, draw_round};
use unit4_collisions::systems::Spawner;

use crate::recipes::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
    pub spawner: Spawner,
    pub round: Round,
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        let mut world = World::new();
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
        self.round.advance(hits);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
        draw_round(&self.round, canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.value("lives", &self.round.lives);
        report.value("score", &self.round.score());
        report.value("phase", &self.round.phase);
        report_bucket::<Position>(report, "positions", &self.world);
        report_bucket::<Velocity>(report, "velocities", &self.world);
        report_bucket::<Sprite>(report, "sprites", &self.world);
        report_bucket::<Player>(report, "players", &self.world);
        report_bucket::<Asteroid>(report, "asteroids", &self.world);
        for (entity, position, sprite) in &mut self.world.query::<(Entity, &Position, &Sprite)>() {
            report.place(id(entity), position.x, position.y, sprite.size);
        }
    }
}

/// hecs has no buckets, but a query for one component gives the same rows.
fn report_bucket<C: Component + Debug>(report: &mut Report, name: &str, world: &World) {
    let mut query = world.query::<(Entity, &C)>();
    report.bucket(name, query.iter().map(|(entity, row)| (id(entity), row)));
}

fn id(entity: Entity) -> u64 {
    entity.to_bits().get()
}

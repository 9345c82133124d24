//! Unit 4 on bevy_ecs, the ECS of the Bevy engine, without the rest of Bevy.

pub mod components;
pub mod recipes;
pub mod resources;
pub mod systems;

use std::fmt::Debug;

use bevy_ecs::prelude::*;
use engine::{Canvas, Game, Input, Key, Report};
use rand::RngExt;
use unit4_collisions::round::{Phase, Round, draw_round};
use unit4_collisions::systems::Spawner;

use crate::components::*;
use crate::recipes::*;
use crate::resources::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
    schedule: Schedule,
}

impl AsteroidDodge {
    fn round(&self) -> &Round {
        &self.world.resource::<CurrentRound>().0
    }
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        let mut world = World::new();
        world.init_resource::<Keyboard>();
        world.init_resource::<Time>();
        world.insert_resource(AsteroidSpawner(Spawner::new(seed)));
        world.insert_resource(CurrentRound(Round::start()));
        world.spawn(player());

        let mut schedule = Schedule::default();
        let systems = (
            input_system,
            movement_system,
            clamp_player_system,
            spawner_system,
            collision_system.pipe(round_system),
            cleanup_system,
        );
        // Without `chain`, Bevy may run them in any order.
        schedule.add_systems(systems.chain());
        Self { world, schedule }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        if self.round().phase == Phase::GameOver {
            if input.just_pressed(Key::Space) {
                // Seeded from the old game, so that replays repeat.
                let seed = self.world.resource_mut::<AsteroidSpawner>().0.rng.random();
                *self = Self::new(seed);
            }
            return;
        }
        self.world.resource_mut::<Keyboard>().0 = *input;
        self.world.resource_mut::<Time>().dt = dt;
        self.schedule.run(&mut self.world);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
        draw_round(self.round(), canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.value("lives", &self.round().lives);
        report.value("score", &self.round().score());
        report.value("phase", &self.round().phase);
        report_bucket::<Position>(report, "positions", &self.world);
        report_bucket::<Velocity>(report, "velocities", &self.world);
        report_bucket::<Sprite>(report, "sprites", &self.world);
        report_bucket::<Player>(report, "players", &self.world);
        report_bucket::<Asteroid>(report, "asteroids", &self.world);
        for entity in self.world.iter_entities() {
            if let Some(position) = entity.get::<Position>()
                && let Some(sprite) = entity.get::<Sprite>()
            {
                report.place(id(entity.id()), position.x, position.y, sprite.size);
            }
        }
    }
}

/// Bevy has no buckets, but the entities that have one component give the same rows.
fn report_bucket<C: Component + Debug>(report: &mut Report, name: &str, world: &World) {
    let entities = world.iter_entities();
    let rows = entities.filter_map(|entity| Some((id(entity.id()), entity.get::<C>()?)));
    report.bucket(name, rows);
}

/// `Entity::to_bits` would not do: it inverts the index, which would then show as ten digits.
fn id(entity: Entity) -> u64 {
    u64::from(entity.generation().to_bits()) << 32 | u64::from(entity.index_u32())
}

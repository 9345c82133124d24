//! Unit 4's game with every answer in it.
//!
//! `cargo course sync` writes `components.rs`, `ecs.rs`, `recipes.rs`, `round.rs` and `systems.rs`
//! from the lessons and the answers' diffs. The other files, this one included, are edited by hand.

pub mod components;
pub mod ecs;
pub mod flags;
pub mod flame;
pub mod fly;
pub mod jump;
pub mod lasers;
pub mod mouse;
pub mod recipes;
pub mod round;
pub mod second_player;
pub mod shield;
pub mod split_controls;
pub mod systems;
pub mod tank;
pub mod together;

use engine::{Canvas, Game, Input, Key, Report};
use rand::RngExt;

use crate::ecs::*;
use crate::flags::Challenge;
use crate::round::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
    pub spawner: Spawner,
    pub round: Round,
    pub dropper: shield::Dropper,
    pub on: Vec<Challenge>,
}

impl AsteroidDodge {
    /// A game with these challenges turned on, whichever cargo features were chosen.
    pub fn with(on: &[Challenge], seed: u64) -> Self {
        let mut world = World::default();
        together::spawn_ships(&mut world, on);
        Self {
            world,
            spawner: Spawner::new(seed),
            round: Round::start(),
            dropper: shield::Dropper::new(seed),
            on: on.to_vec(),
        }
    }
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        Self::with(&flags::switched_on(), seed)
    }

    fn update(&mut self, input: &Input, dt: f32) {
        if self.round.phase == Phase::GameOver {
            if input.just_pressed(Key::Space) {
                let dropper = self.dropper.clone();
                // Seeded from the old game, so that replays repeat.
                *self = Self::with(&self.on, self.spawner.rng.random());
                // The power-ups keep their generator from one round to the next.
                self.dropper = dropper;
            }
            return;
        }

        // Decide.
        input_system(&mut self.world, input);
        mouse::target_system(&mut self.world, input);
        mouse::steer_system(&mut self.world, dt);
        jump::jump_system(&mut self.world, input);
        jump::gravity_system(&mut self.world, dt);
        together::fold_wings_system(&mut self.world);
        fly::fly_system(&mut self.world, input);

        // Move, then correct.
        movement_system(&mut self.world, dt);
        clamp_player_system(&mut self.world);
        jump::landing_system(&mut self.world);
        fly::clamp_height_system(&mut self.world);

        // Create entities.
        spawner_system(&mut self.world, &mut self.spawner, dt);
        if self.on.contains(&Challenge::Shield) {
            shield::drop_system(&mut self.world, &mut self.dropper, &self.round);
        }
        lasers::fire_system(&mut self.world, input);

        // Handle collisions. Lasers and shields act before hits do, which favours the player.
        lasers::laser_system(&mut self.world);
        shield::countdown_system(&mut self.world, dt);
        shield::catch_system(&mut self.world);
        let hits = collision_system(&mut self.world);
        let hits = shield::absorb_system(&self.world, hits);
        cleanup_system(&mut self.world);
        self.round.advance(hits.len() as u32);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
        if self.on.contains(&Challenge::Flame) {
            flame::flame_system(&self.world, canvas);
        }
        shield::shield_render_system(&self.world, canvas);
        mouse::target_render_system(&self.world, canvas);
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
        report.bucket("controls", &self.world.controls);
        report.bucket("wings", &self.world.wings);
        report.bucket("folded", &self.world.folded);
        report.bucket("jumpers", &self.world.jumpers);
        report.bucket("autopilots", &self.world.autopilots);
        report.bucket("power_ups", &self.world.power_ups);
        report.bucket("shields", &self.world.shields);
        report.bucket("guns", &self.world.guns);
        report.bucket("lasers", &self.world.lasers);
        for (id, position) in &self.world.positions {
            if let Some(sprite) = self.world.sprites.get(id) {
                report.place(id, position.x, position.y, sprite.size);
            }
        }
    }
}

//! The game: its first entities, the order of its systems, and what it shows.

pub mod assets;
pub mod commands;
pub mod components;
pub mod ecs;
pub mod entity;
pub mod events;
pub mod geometry;
pub mod recipes;
pub mod round;
pub mod systems;
pub mod waves;

use engine::{Canvas, Game, HEIGHT, Input, Key, Report, Speaker, WIDTH};
use rand::RngExt;

use crate::assets::*;
use crate::commands::*;
use crate::ecs::*;
use crate::events::*;
use crate::recipes::*;
use crate::round::*;
use crate::systems::*;

pub struct AsteroidDodge {
    pub world: World,
    pub spawner: Spawner,
    pub round: Round,
    pub events: Events,
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        let mut world = World::default();
        spawn_player(&mut world);
        Self {
            world,
            spawner: Spawner::new(seed),
            round: Round::start(),
            events: Events::default(),
        }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        self.events = Events::default();
        if self.round.can_restart() && input.just_pressed(Key::Space) {
            // Seeded from the old game, so that replays repeat.
            *self = Self::new(self.spawner.rng.random());
            return;
        }
        let mut commands = Vec::new();

        // Move the entities, fire the guns, and spawn enemies.
        input_system(&mut self.world, input);
        homing_system(&mut self.world, dt);
        movement_system(&mut self.world, dt);
        clamp_player_system(&mut self.world);
        gun_system(&mut self.world, input, &mut self.events, &mut commands, dt);
        wave_system(&mut self.round, &mut self.events, dt);
        let wave = self.round.current_wave();
        spawner_system(&mut self.world, &mut self.spawner, wave, dt);

        // Find out what has happened, and react to it.
        collision_system(&self.world, &mut self.events);
        damage_system(&mut self.world, &self.events);
        break_system(&self.world, &mut self.events, &mut commands);
        spark_system(&self.world, &self.events, &mut commands);
        split_system(&self.world, &self.events, &mut commands);
        explosion_system(&self.world, &self.events, &mut commands);
        round_system(&mut self.world, &self.events, &mut self.round);

        // Advance the timers, clean up, and apply the commands.
        invulnerable_system(&mut self.world, dt);
        animation_system(&mut self.world, dt);
        lifetime_system(&mut self.world, &mut commands, dt);
        cleanup_system(&self.world, &mut commands);
        apply_commands(&mut self.world, commands);
        follow_system(&mut self.world);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture(0.0, 0.0, WIDTH, HEIGHT, SPACE);
        render_system(&self.world, canvas);
        draw_round(&self.round, canvas);
    }

    fn sounds(&self, speaker: &mut Speaker) {
        sound_system(&self.world, &self.events, speaker);
        if self.round.phase == Phase::Playing {
            speaker.music(MUSIC);
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.value("lives", &self.round.lives);
        report.value("score", &self.round.score);
        report.value("phase", &self.round.phase);
        report.value("wave", &self.round.wave);
        report.events("hits", &self.events.hits);
        report.events("breaks", &self.events.breaks);
        report.events("shots", &self.events.shots);
        report.events("missiles", &self.events.missiles);
        report.events("waves", &self.events.waves);
        self.world.inspect(report);
        for (id, position) in &self.world.positions {
            if let Some(sprite) = self.world.sprites.get(id) {
                report.place(id, position.x, position.y, sprite.size);
            }
        }
    }
}

//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod systems;

use engine::{Canvas, Color, Game, Input, Key, Report, Text, UPDATES_PER_SECOND, WIDTH};
use rand::RngExt;

use crate::components::*;
use crate::ecs::*;
use crate::systems::*;

const PLAYER_COLOR: Color = Color(0x33cc66);
const PLAYER_SIZE: f32 = 40.0;
const LIVES: u32 = 3;

pub struct AsteroidDodge {
    pub world: World,
    pub spawner: Spawner,
    pub round: Round,
}

impl AsteroidDodge {
    /// A whole new game, so no reset can be missed. This one seeds it, so replays still repeat.
    pub fn restart(&mut self) {
        *self = Self::new(self.spawner.rng.random());
    }
}

impl Game for AsteroidDodge {
    fn new(seed: u64) -> Self {
        let mut world = World::default();
        spawn_player(&mut world, 380.0, PLAYER_COLOR);
        Self {
            world,
            spawner: Spawner::new(seed),
            round: Round::start(),
        }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        if self.round.phase == Phase::GameOver {
            if input.just_pressed(Key::Space) {
                self.restart();
            }
            return;
        }
        input_system(&mut self.world, input);
        movement_system(&mut self.world, dt);
        clamp_player_system(&mut self.world);
        spawner_system(&mut self.world, &mut self.spawner, dt);
        let hits = collision_system(&mut self.world);
        cleanup_system(&mut self.world);
        self.round.advance(&hits);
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

pub fn spawn_player(world: &mut World, x: f32, color: Color) -> Entity {
    let size = PLAYER_SIZE;
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y: 540.0 });
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.sprites.insert(id, Sprite { color, size });
    world.players.insert(id, Player);
    id
}

#[derive(Debug, PartialEq)]
pub enum Phase {
    Playing,
    GameOver,
}

/// How this attempt is going. It belongs to no entity.
pub struct Round {
    pub lives: u32,
    /// Counted, because summing `dt` in an `f32` drifts from the true time.
    pub updates: u32,
    pub phase: Phase,
}

impl Round {
    pub fn start() -> Self {
        Self {
            lives: LIVES,
            updates: 0,
            phase: Phase::Playing,
        }
    }

    /// Accounts for one update, in which each hit costs a life.
    pub fn advance(&mut self, hits: &[Hit]) {
        self.lives = self.lives.saturating_sub(hits.len() as u32);
        self.updates += 1;
        if self.lives == 0 {
            self.phase = Phase::GameOver;
        }
    }

    /// Whole seconds survived.
    pub fn score(&self) -> u32 {
        self.updates / UPDATES_PER_SECOND
    }
}

pub fn draw_round(round: &Round, canvas: &mut Canvas) {
    let lives = format!("Lives: {}", round.lives);
    canvas.text(10.0, 10.0, Text::new(&lives));
    let score = format!("Score: {}", round.score());
    canvas.text(WIDTH - 10.0, 10.0, Text::new(&score).right_aligned());
    if round.phase == Phase::GameOver {
        let (title, hint) = ("Game Over", "Press space to restart");
        canvas.text(WIDTH / 2.0, 240.0, Text::new(title).title().centered());
        canvas.text(WIDTH / 2.0, 320.0, Text::new(hint).centered());
    }
}

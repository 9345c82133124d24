//! The game: its first entities, the order of its systems, and what it shows.

pub mod components;
pub mod ecs;
pub mod systems;

use engine::{Canvas, Color, Game, Input, Report};

use crate::components::*;
use crate::ecs::*;
use crate::systems::*;

const PLAYER_COLOR: Color = Color(0x33cc66);
const PLAYER_SIZE: f32 = 40.0;

pub struct AsteroidDodge {
    pub world: World,
}

impl Game for AsteroidDodge {
    fn new(_seed: u64) -> Self {
        let mut world = World::default();
        spawn_player(&mut world, 380.0, PLAYER_COLOR);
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

pub fn spawn_player(world: &mut World, x: f32, color: Color) -> Entity {
    let size = PLAYER_SIZE;
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y: 540.0 });
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.sprites.insert(id, Sprite { color, size });
    world.players.insert(id, Player);
    id
}

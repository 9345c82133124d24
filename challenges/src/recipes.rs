//! Recipes: functions that create an entity and give it its rows.

use engine::{Color, WIDTH};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::components::*;
use crate::ecs::*;
use crate::split_controls::ARROWS;

pub const PLAYER_COLOR: Color = Color(0x33cc66);
pub const PLAYER_SIZE: f32 = 40.0;
pub const ASTEROID_COLOR: Color = Color(0x778899);
pub const ASTEROID_MIN_SIZE: u32 = 20;
pub const ASTEROID_MAX_SIZE: u32 = 49;
pub const ASTEROID_MIN_SPEED: f32 = 120.0;
pub const ASTEROID_MAX_SPEED: f32 = 300.0;

pub fn spawn_player(world: &mut World) -> Entity {
    let color = PLAYER_COLOR;
    let size = PLAYER_SIZE;
    let id = world.create_entity();
    world.positions.insert(id, Position { x: 380.0, y: 540.0 });
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.sprites.insert(id, Sprite { color, size });
    world.players.insert(id, Player);
    world.guns.insert(id, Gun { reload: 0 });
    world.autopilots.insert(id, Autopilot { target: None });
    world.jumpers.insert(id, Jumper { takeoff: None });
    let up = engine::Key::Up;
    let down = engine::Key::Down;
    world.wings.insert(id, Wings { up, down });
    world.controls.insert(id, ARROWS);
    id
}

pub fn spawn_asteroid(world: &mut World, rng: &mut Xoshiro256PlusPlus) -> Entity {
    let color = ASTEROID_COLOR;
    let size = rng.random_range(ASTEROID_MIN_SIZE..=ASTEROID_MAX_SIZE) as f32;
    let x = rng.random_range(0.0..=WIDTH - size);
    let vy = rng.random_range(ASTEROID_MIN_SPEED..=ASTEROID_MAX_SPEED);
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y: -size });
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.sprites.insert(id, Sprite { color, size });
    world.asteroids.insert(id, Asteroid);
    id
}

//! Recipes: functions that create an entity and give it its rows.

use engine::{Color, WIDTH};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;

use crate::components::*;
use crate::ecs::*;
use crate::geometry::*;

pub const PLAYER_COLOR: Color = Color(0x33cc66);
pub const PLAYER_SIZE: f32 = 40.0;
pub const ASTEROID_COLOR: Color = Color(0x778899);
pub const ASTEROID_MIN_SPEED: f32 = 80.0;
pub const ASTEROID_MAX_SPEED: f32 = 200.0;
pub const SPARK_COLOR: Color = Color(0xffaa33);
pub const SHOT_COLOR: Color = Color(0xffee88);
pub const SHOT_SPEED: f32 = 700.0;
pub const MISSILE_COLOR: Color = Color(0x66ddff);
pub const MISSILE_SPEED: f32 = 450.0;
pub const MINE_COLOR: Color = Color(0xff4455);
pub const MINE_SPEED: f32 = 110.0;

pub fn spawn_player(world: &mut World) -> Entity {
    let color = PLAYER_COLOR;
    let size = PLAYER_SIZE;
    let id = world.create_entity();
    world.positions.insert(id, Position { x: 380.0, y: 540.0 });
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.sprites.insert(id, Sprite { color, size });
    world.players.insert(id, Player);
    world.guns.insert(id, Gun { reload: 0.0 });
    world.colliders.insert(id, Collider(24.0));
    world.teams.insert(id, Team::Friend);
    world.damages.insert(id, Damage(100));
    id
}

pub fn spawn_asteroid(world: &mut World, rng: &mut Xoshiro256PlusPlus) {
    let class = rng.random_range(1..=3);
    let x = rng.random_range(0.0..=WIDTH);
    let vy = rng.random_range(ASTEROID_MIN_SPEED..=ASTEROID_MAX_SPEED);
    let center = Position { x, y: -30.0 };
    spawn_rock(world, center, Velocity { vx: 0.0, vy }, class);
}

pub fn spawn_pieces(world: &mut World, center: Position, class: u32) {
    for vx in [-90.0, 90.0] {
        spawn_rock(world, center, Velocity { vx, vy: 140.0 }, class);
    }
}

/// `class` is 1 for a small asteroid, 2 for a medium one and 3 for a large one.
pub fn spawn_rock(world: &mut World, center: Position, velocity: Velocity, class: u32) {
    let size = 8.0 + 16.0 * class as f32;
    let id = spawn_sprite(world, center, ASTEROID_COLOR, size);
    world.velocities.insert(id, velocity);
    world.asteroids.insert(id, Asteroid);
    world.colliders.insert(id, Collider(size));
    world.teams.insert(id, Team::Enemy);
    world.healths.insert(id, Health(class));
    world.damages.insert(id, Damage(1));
    if class > 1 {
        world.splits.insert(id, Splits(class - 1));
    }
}

/// Creates an entity with a position and a sprite. The caller adds the other rows.
fn spawn_sprite(world: &mut World, center: Position, color: Color, size: f32) -> Entity {
    let (x, y) = (center.x - size / 2.0, center.y - size / 2.0);
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y });
    world.sprites.insert(id, Sprite { color, size });
    id
}

pub fn spawn_sparks(world: &mut World, center: Position) {
    // Each of the four directions is used forward and backward, so there are eight sparks.
    for (x, y) in [(1.0, 0.0), (0.7, 0.7), (0.0, 1.0), (-0.7, 0.7)] {
        for speed in [-220.0, 220.0] {
            let (vx, vy) = (x * speed, y * speed);
            let id = spawn_sprite(world, center, SPARK_COLOR, 4.0);
            world.velocities.insert(id, Velocity { vx, vy });
            world.lifetimes.insert(id, Lifetime(0.3));
        }
    }
}

pub fn spawn_shot(world: &mut World, center: Position) {
    let vy = -SHOT_SPEED;
    let id = spawn_sprite(world, center, SHOT_COLOR, 12.0);
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.lifetimes.insert(id, Lifetime(0.8));
    world.colliders.insert(id, Collider(12.0));
    world.teams.insert(id, Team::Friend);
    world.healths.insert(id, Health(1));
    world.damages.insert(id, Damage(1));
}

pub fn spawn_missile(world: &mut World, center: Position) {
    let vy = -MISSILE_SPEED;
    let id = spawn_sprite(world, center, MISSILE_COLOR, 20.0);
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.lifetimes.insert(id, Lifetime(2.0));
    world.colliders.insert(id, Collider(16.0));
    world.teams.insert(id, Team::Friend);
    world.healths.insert(id, Health(1));
    world.damages.insert(id, Damage(3));
    if let Some(target) = nearest_enemy(world, center) {
        let speed = MISSILE_SPEED;
        world.homings.insert(id, Homing { target, speed });
    }
}

pub fn spawn_mine(world: &mut World, rng: &mut Xoshiro256PlusPlus) {
    let speed = MINE_SPEED;
    let x = rng.random_range(0.0..=WIDTH);
    let id = spawn_sprite(world, Position { x, y: -30.0 }, MINE_COLOR, 32.0);
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.lifetimes.insert(id, Lifetime(10.0));
    world.colliders.insert(id, Collider(28.0));
    world.teams.insert(id, Team::Enemy);
    world.healths.insert(id, Health(3));
    world.damages.insert(id, Damage(1));
    if let Some(target) = world.players.keys().next() {
        world.homings.insert(id, Homing { target, speed });
    }
}

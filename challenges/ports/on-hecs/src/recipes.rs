//! Recipes: an entity is spawned whole, from a tuple of its components.

use engine::WIDTH;
use hecs::{Entity, World};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use unit4_collisions::components::*;
use unit4_collisions::recipes::*;

pub fn spawn_player(world: &mut World) -> Entity {
    let color = PLAYER_COLOR;
    let size = PLAYER_SIZE;
    world.spawn((
        Position { x: 380.0, y: 540.0 },
        Velocity { vx: 0.0, vy: 0.0 },
        Sprite { color, size },
        Player,
    ))
}

pub fn spawn_asteroid(world: &mut World, rng: &mut Xoshiro256PlusPlus) -> Entity {
    let color = ASTEROID_COLOR;
    let size = rng.random_range(ASTEROID_MIN_SIZE..=ASTEROID_MAX_SIZE) as f32;
    let x = rng.random_range(0.0..=WIDTH - size);
    let vy = rng.random_range(ASTEROID_MIN_SPEED..=ASTEROID_MAX_SPEED);
    world.spawn((
        Position { x, y: -size },
        Velocity { vx: 0.0, vy },
        Sprite { color, size },
        Asteroid,
    ))
}

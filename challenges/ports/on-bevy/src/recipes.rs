//! Recipes: each returns a bundle of components, which a `World` or `Commands` can spawn.

use bevy_ecs::prelude::*;
use engine::WIDTH;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use unit4_collisions::recipes::*;

use crate::components::*;

pub fn player() -> impl Bundle {
    let color = PLAYER_COLOR;
    let size = PLAYER_SIZE;
    (
        Position { x: 380.0, y: 540.0 },
        Velocity { vx: 0.0, vy: 0.0 },
        Sprite { color, size },
        Player,
    )
}

pub fn asteroid(rng: &mut Xoshiro256PlusPlus) -> impl Bundle {
    let color = ASTEROID_COLOR;
    let size = rng.random_range(ASTEROID_MIN_SIZE..=ASTEROID_MAX_SIZE) as f32;
    let x = rng.random_range(0.0..=WIDTH - size);
    let vy = rng.random_range(ASTEROID_MIN_SPEED..=ASTEROID_MAX_SPEED);
    (
        Position { x, y: -size },
        Velocity { vx: 0.0, vy },
        Sprite { color, size },
        Asteroid,
    )
}

//! Systems: plain functions over the buckets.

mod cleanup;
mod collision;
mod damage;
mod reactions;
mod render;
mod sound;
mod weapons;

pub use cleanup::*;
pub use collision::*;
pub use damage::*;
pub use reactions::*;
pub use render::*;
pub use sound::*;
pub use weapons::*;

use engine::{Input, Key, WIDTH};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::components::*;
use crate::ecs::*;
use crate::recipes::*;
use crate::waves::*;

pub const PLAYER_SPEED: f32 = 400.0;

/// Turns the held arrow keys into each player's velocity.
pub fn input_system(world: &mut World, input: &Input) {
    for id in world.players.keys() {
        if let Some(velocity) = world.velocities.get_mut(id) {
            velocity.vx = 0.0;
            if input.is_down(Key::Left) {
                velocity.vx -= PLAYER_SPEED;
            }
            if input.is_down(Key::Right) {
                velocity.vx += PLAYER_SPEED;
            }
        }
    }
}

/// Moves every entity that has both a velocity and a position.
pub fn movement_system(world: &mut World, dt: f32) {
    for (id, velocity) in &world.velocities {
        if let Some(position) = world.positions.get_mut(id) {
            position.x += velocity.vx * dt;
            position.y += velocity.vy * dt;
        }
    }
}

/// Keeps each player between the walls.
pub fn clamp_player_system(world: &mut World) {
    for id in world.players.keys() {
        if let Some(position) = world.positions.get_mut(id)
            && let Some(sprite) = world.sprites.get(id)
        {
            position.x = position.x.clamp(0.0, WIDTH - sprite.size);
        }
    }
}

/// Puts each child in its place beside its parent.
pub fn follow_system(world: &mut World) {
    for (id, child) in &world.children {
        if let Some(&Position { x, y }) = world.positions.get(child.parent) {
            let (x, y) = (x + child.dx, y + child.dy);
            world.positions.insert(id, Position { x, y });
        }
    }
}

/// What `spawner_system` remembers between updates. It belongs to no entity.
pub struct Spawner {
    pub timer: f32,
    pub rng: Xoshiro256PlusPlus,
}

impl Spawner {
    pub fn new(seed: u64) -> Self {
        let rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self { timer: 0.0, rng }
    }
}

/// Spawns the wave's asteroids and mines.
pub fn spawner_system(world: &mut World, spawner: &mut Spawner, wave: &Wave, dt: f32) {
    spawner.timer += dt;
    while spawner.timer >= wave.interval {
        // Subtracting, not zeroing, carries the time left over to the next asteroid.
        spawner.timer -= wave.interval;
        spawn_asteroid(world, wave, &mut spawner.rng);
        if spawner.rng.random_bool(wave.mines) {
            spawn_mine(world, &mut spawner.rng);
        }
    }
}

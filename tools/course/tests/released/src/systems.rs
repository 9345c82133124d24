//! Systems: plain functions over the buckets.

use engine::{Canvas, Color, Input, Key, WIDTH};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::components::*;
use crate::ecs::*;

pub const PLAYER_SPEED: f32 = 400.0;
const SPAWN_INTERVAL: f32 = 0.5;
const MAX_ASTEROIDS: usize = 1_000_000;
const ASTEROID_COLOR: Color = Color(0xaa8855);
const ASTEROID_MIN_SIZE: u32 = 20;
const ASTEROID_MAX_SIZE: u32 = 49;
const ASTEROID_MIN_SPEED: f32 = 120.0;
const ASTEROID_MAX_SPEED: f32 = 300.0;
pub const CLEANUP_Y: f32 = 650.0;

// Checked while compiling, because `random_range` panics on a range that runs backward.
const _: () = assert!(ASTEROID_MIN_SIZE <= ASTEROID_MAX_SIZE);
const _: () = assert!(ASTEROID_MIN_SPEED <= ASTEROID_MAX_SPEED);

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
            // Not `clamp`, which panics if the ship is wider than the canvas.
            position.x = position.x.min(WIDTH - sprite.size).max(0.0);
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

/// Drops one asteroid for every `SPAWN_INTERVAL` seconds that pass.
pub fn spawner_system(world: &mut World, spawner: &mut Spawner, dt: f32) {
    spawner.timer += dt;
    while spawner.timer >= SPAWN_INTERVAL {
        // Subtracting, not zeroing, carries the time left over to the next asteroid.
        spawner.timer -= SPAWN_INTERVAL;
        spawn_asteroid(world, &mut spawner.rng);
        // With an interval of 0, nothing else would end this loop.
        assert!(
            world.asteroids.len() <= MAX_ASTEROIDS,
            "over {MAX_ASTEROIDS} asteroids: is SPAWN_INTERVAL too small?"
        );
    }
}

pub fn spawn_asteroid(world: &mut World, rng: &mut Xoshiro256PlusPlus) -> Entity {
    let size = rng.random_range(ASTEROID_MIN_SIZE..=ASTEROID_MAX_SIZE) as f32;
    let x = rng.random_range(0.0..=(WIDTH - size).max(0.0));
    let vy = rng.random_range(ASTEROID_MIN_SPEED..=ASTEROID_MAX_SPEED);
    let color = ASTEROID_COLOR;
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y: -size });
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.sprites.insert(id, Sprite { color, size });
    world.asteroids.insert(id, Asteroid);
    id
}

/// An asteroid has struck this player.
pub struct Hit {
    pub player: Entity,
}

/// Destroys each asteroid that strikes a player, and leaves the consequences to the caller.
pub fn collision_system(world: &mut World) -> Vec<Hit> {
    let mut hits = Vec::new();
    let players: Vec<Entity> = world.players.keys().collect();
    for player in players {
        for asteroid in asteroids_overlapping(world, player) {
            // Gone before the next player is tested, so one asteroid is one hit.
            world.destroy_entity(asteroid);
            hits.push(Hit { player });
        }
    }
    hits
}

pub fn asteroids_overlapping(world: &World, id: Entity) -> Vec<Entity> {
    let mut found = Vec::new();
    if let Some(ours) = hitbox(world, id) {
        for asteroid in world.asteroids.keys() {
            if let Some(theirs) = hitbox(world, asteroid)
                && overlap(&ours, &theirs)
            {
                found.push(asteroid);
            }
        }
    }
    found
}

pub struct Hitbox {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

/// The edges of an entity, if it has both a position and a sprite.
pub fn hitbox(world: &World, id: Entity) -> Option<Hitbox> {
    let position = world.positions.get(id)?;
    let sprite = world.sprites.get(id)?;
    Some(Hitbox {
        left: position.x,
        right: position.x + sprite.size,
        top: position.y,
        bottom: position.y + sprite.size,
    })
}

/// Boxes whose edges only touch do not overlap.
pub fn overlap(a: &Hitbox, b: &Hitbox) -> bool {
    a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right
}

/// Destroys the asteroids that have fallen out of sight.
pub fn cleanup_system(world: &mut World) {
    // A bucket cannot change while a loop borrows it: collect first, then destroy.
    let mut fallen = Vec::new();
    for id in world.asteroids.keys() {
        if let Some(position) = world.positions.get(id)
            && position.y > CLEANUP_Y
        {
            fallen.push(id);
        }
    }
    for id in fallen {
        world.destroy_entity(id);
    }
}

/// Draws every entity that has both a sprite and a position.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    for (id, sprite) in &world.sprites {
        if let Some(position) = world.positions.get(id) {
            let size = sprite.size;
            canvas.rect(position.x, position.y, size, size, sprite.color);
        }
    }
}

//! Systems: plain functions, each of which asks the world for the components that it needs.

use engine::{Canvas, Input, Key, WIDTH};
use hecs::{Entity, World};
use unit4_collisions::components::*;
use unit4_collisions::systems::{
    CLEANUP_Y, Hitbox, PLAYER_SPEED, SPAWN_INTERVAL, Spawner, overlap,
};

use crate::recipes::spawn_asteroid;

/// Turns the held arrow keys into each player's velocity.
pub fn input_system(world: &mut World, input: &Input) {
    for velocity in world.query_mut::<&mut Velocity>().with::<&Player>() {
        velocity.vx = 0.0;
        if input.is_down(Key::Left) {
            velocity.vx -= PLAYER_SPEED;
        }
        if input.is_down(Key::Right) {
            velocity.vx += PLAYER_SPEED;
        }
    }
}

/// Moves every entity that has both a velocity and a position.
pub fn movement_system(world: &mut World, dt: f32) {
    for (position, velocity) in world.query_mut::<(&mut Position, &Velocity)>() {
        position.x += velocity.vx * dt;
        position.y += velocity.vy * dt;
    }
}

/// Keeps each player between the walls.
pub fn clamp_player_system(world: &mut World) {
    let query = world.query_mut::<(&mut Position, &Sprite)>();
    for (position, sprite) in query.with::<&Player>() {
        position.x = position.x.clamp(0.0, WIDTH - sprite.size);
    }
}

/// Drops one asteroid for every `SPAWN_INTERVAL` seconds that pass.
pub fn spawner_system(world: &mut World, spawner: &mut Spawner, dt: f32) {
    spawner.timer += dt;
    while spawner.timer >= SPAWN_INTERVAL {
        spawner.timer -= SPAWN_INTERVAL;
        spawn_asteroid(world, &mut spawner.rng);
    }
}

/// Despawns each asteroid that strikes a player, and returns how many did.
pub fn collision_system(world: &mut World) -> u32 {
    let mut ships = Vec::new();
    for (position, sprite) in world.query_mut::<(&Position, &Sprite)>().with::<&Player>() {
        ships.push(hitbox(position, sprite));
    }
    let mut hits = 0;
    for ship in ships {
        let mut struck = Vec::new();
        let query = world.query_mut::<(Entity, &Position, &Sprite)>();
        for (entity, position, sprite) in query.with::<&Asteroid>() {
            if overlap(&ship, &hitbox(position, sprite)) {
                struck.push(entity);
            }
        }
        for entity in struck {
            world.despawn(entity).expect("the query just found it");
            hits += 1;
        }
    }
    hits
}

fn hitbox(position: &Position, sprite: &Sprite) -> Hitbox {
    Hitbox {
        left: position.x,
        right: position.x + sprite.size,
        top: position.y,
        bottom: position.y + sprite.size,
    }
}

/// Despawns the asteroids that have fallen out of sight.
pub fn cleanup_system(world: &mut World) {
    let mut fallen = Vec::new();
    for (entity, position) in world.query_mut::<(Entity, &Position)>().with::<&Asteroid>() {
        if position.y > CLEANUP_Y {
            fallen.push(entity);
        }
    }
    for entity in fallen {
        world.despawn(entity).expect("the query just found it");
    }
}

/// Draws every entity that has both a sprite and a position.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    for (position, sprite) in &mut world.query::<(&Position, &Sprite)>() {
        let size = sprite.size;
        canvas.rect(position.x, position.y, size, size, sprite.color);
    }
}

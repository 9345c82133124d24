//! Systems: plain functions over the buckets.

use engine::{Canvas, Input, Key, WIDTH};

use crate::ecs::*;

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

/// Draws every entity that has both a sprite and a position.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    for (id, sprite) in &world.sprites {
        if let Some(position) = world.positions.get(id) {
            let size = sprite.size;
            canvas.rect(position.x, position.y, size, size, sprite.color);
        }
    }
}

//! `fly`: a second axis, without a faster diagonal.

use engine::{HEIGHT, Input, Key};
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::systems::PLAYER_SPEED;

/// Steers `ships` with the keys `up` and `down`. Runs once their vx has been set.
pub fn fly_system(world: &mut World, ships: &[Entity], input: &Input, up: Key, down: Key) {
    for &id in ships {
        if let Some(velocity) = world.velocities.get_mut(id) {
            velocity.vy = match (input.is_down(up), input.is_down(down)) {
                (true, false) => -PLAYER_SPEED,
                (false, true) => PLAYER_SPEED,
                _ => 0.0,
            };
            // 400 across and 400 down is 566 along the diagonal: keep the direction, and shorten it.
            let speed = (velocity.vx * velocity.vx + velocity.vy * velocity.vy).sqrt();
            if speed > PLAYER_SPEED {
                velocity.vx *= PLAYER_SPEED / speed;
                velocity.vy *= PLAYER_SPEED / speed;
            }
        }
    }
}

/// Keeps each player between the top and the bottom.
pub fn clamp_height_system(world: &mut World) {
    for id in world.players.keys() {
        if let Some(position) = world.positions.get_mut(id)
            && let Some(sprite) = world.sprites.get(id)
        {
            position.y = position.y.min(HEIGHT - sprite.size).max(0.0);
        }
    }
}

//! `fly`: a second axis, without a faster diagonal.

use engine::{HEIGHT, Input};

use crate::ecs::*;
use crate::systems::*;

/// Turns the held keys into vy for each ship whose wings are not folded. Runs after vx is set.
pub fn fly_system(world: &mut World, input: &Input) {
    for (id, wings) in &world.wings {
        if !world.folded.contains_key(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            velocity.vy = 0.0;
            if input.is_down(wings.up) {
                velocity.vy -= PLAYER_SPEED;
            }
            if input.is_down(wings.down) {
                velocity.vy += PLAYER_SPEED;
            }
            // Full speed along both axes is √2 times too fast. Slow down, in the same direction.
            let speed = (velocity.vx * velocity.vx + velocity.vy * velocity.vy).sqrt();
            if speed > PLAYER_SPEED {
                velocity.vx *= PLAYER_SPEED / speed;
                velocity.vy *= PLAYER_SPEED / speed;
            }
        }
    }
}

/// Keeps each ship with wings between the top and the bottom.
pub fn clamp_height_system(world: &mut World) {
    for id in world.wings.keys() {
        if let Some(position) = world.positions.get_mut(id)
            && let Some(sprite) = world.sprites.get(id)
        {
            position.y = position.y.clamp(0.0, HEIGHT - sprite.size);
        }
    }
}

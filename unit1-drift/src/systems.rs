//! Systems: plain functions over the buckets.

use crate::ecs::*;

/// Moves every entity that has both a velocity and a position.
pub fn movement_system(world: &mut World, dt: f32) {
    for (id, velocity) in &world.velocities {
        if let Some(position) = world.positions.get_mut(id) {
            position.x += velocity.vx * dt;
            position.y += velocity.vy * dt;
        }
    }
}

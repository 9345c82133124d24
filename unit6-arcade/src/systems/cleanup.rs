//! Cleanup: destroying the entities that are no longer needed.

use crate::commands::*;
use crate::ecs::*;

pub const CLEANUP_Y: f32 = 650.0;

/// Destroys the asteroids that have fallen out of sight.
pub fn cleanup_system(world: &World, commands: &mut Vec<Command>) {
    for id in world.asteroids.keys() {
        if let Some(position) = world.positions.get(id)
            && position.y > CLEANUP_Y
        {
            commands.push(Command::Destroy(id));
        }
    }
}

/// Counts each lifetime down, and destroys the entities that have no time left.
pub fn lifetime_system(world: &mut World, commands: &mut Vec<Command>, dt: f32) {
    for (id, lifetime) in &mut world.lifetimes {
        lifetime.0 -= dt;
        if lifetime.0 <= 0.0 {
            commands.push(Command::Destroy(id));
        }
    }
}

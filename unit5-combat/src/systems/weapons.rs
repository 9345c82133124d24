//! Weapons: what the player fires.

use engine::{Input, Key};

use crate::commands::*;
use crate::ecs::*;
use crate::geometry::*;

pub const SHOT_RELOAD: f32 = 0.12;
pub const MISSILE_RELOAD: f32 = 0.75;
pub const TURN_RATE: f32 = 6.0;

/// Reloads each player's gun, and fires it when it is ready and its key is held.
pub fn gun_system(world: &mut World, input: &Input, commands: &mut Vec<Command>, dt: f32) {
    for id in world.players.keys() {
        if let Some(center) = center_of(world, id)
            && let Some(gun) = world.guns.get_mut(id)
        {
            gun.reload = (gun.reload - dt).max(0.0);
            if gun.reload <= 0.0 && input.is_down(Key::Up) {
                gun.reload = MISSILE_RELOAD;
                commands.push(Command::SpawnMissile(center));
            }
            if gun.reload <= 0.0 && input.is_down(Key::Space) {
                gun.reload = SHOT_RELOAD;
                commands.push(Command::SpawnShot(center));
            }
        }
    }
}

/// Turns each homing entity toward its target. An entity whose target is gone keeps its velocity.
pub fn homing_system(world: &mut World, dt: f32) {
    for (id, homing) in &world.homings {
        if let Some(here) = center_of(world, id)
            && let Some(there) = center_of(world, homing.target)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            // Use a distance of at least 1, so that we never divide by 0.
            let scale = homing.speed / distance(here, there).max(1.0);
            velocity.vx += ((there.x - here.x) * scale - velocity.vx) * TURN_RATE * dt;
            velocity.vy += ((there.y - here.y) * scale - velocity.vy) * TURN_RATE * dt;
        }
    }
}

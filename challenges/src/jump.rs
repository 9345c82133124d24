//! `jump`: gravity, and knowing when a ship is on the ground.

use engine::{Input, Key};
use slotmap::SecondaryMap;
use unit4_collisions::ecs::{Entity, World};

const JUMP_SPEED: f32 = 400.0;
const GRAVITY: f32 = 1000.0;

/// A jump in progress. The row is the on-ground flag: a ship without one is on the ground.
#[derive(Debug)]
pub struct Jump {
    /// The y at which the jump began, and will end.
    pub ground: f32,
}

/// Launches each player that is on the ground, while Space is held.
pub fn jump_system(world: &mut World, jumps: &mut SecondaryMap<Entity, Jump>, input: &Input) {
    for id in world.players.keys() {
        if input.is_down(Key::Space)
            && !jumps.contains_key(id)
            && let Some(position) = world.positions.get(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            velocity.vy = -JUMP_SPEED;
            jumps.insert(id, Jump { ground: position.y });
        }
    }
}

/// Runs before `movement_system`, which does the moving.
pub fn gravity_system(world: &mut World, jumps: &SecondaryMap<Entity, Jump>, dt: f32) {
    for id in jumps.keys() {
        if let Some(velocity) = world.velocities.get_mut(id) {
            velocity.vy += GRAVITY * dt;
        }
    }
}

/// Runs after `movement_system`. The top edge stops a ship rising, and the ground ends its jump.
pub fn landing_system(world: &mut World, jumps: &mut SecondaryMap<Entity, Jump>) {
    for id in world.players.keys() {
        if let Some(&Jump { ground }) = jumps.get(id)
            && let Some(position) = world.positions.get_mut(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            if position.y < 0.0 {
                position.y = 0.0;
                velocity.vy = 0.0;
            }
            if position.y >= ground {
                position.y = ground;
                velocity.vy = 0.0;
                jumps.remove(id);
            }
        }
    }
}

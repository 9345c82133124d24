//! `jump`: gravity, and knowing when a ship is on the ground.

use engine::{Input, Key};

use crate::ecs::*;

pub const JUMP_SPEED: f32 = 400.0;
pub const GRAVITY: f32 = 1000.0;

/// Launches each jumper that is on the ground, while Space is held.
pub fn jump_system(world: &mut World, input: &Input) {
    for (id, jumper) in &mut world.jumpers {
        if input.is_down(Key::Space)
            && jumper.takeoff.is_none()
            && let Some(position) = world.positions.get(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            velocity.vy = -JUMP_SPEED;
            jumper.takeoff = Some(position.y);
        }
    }
}

/// Pulls on each jumper that is in the air. `movement_system` does the moving.
pub fn gravity_system(world: &mut World, dt: f32) {
    for (id, jumper) in &world.jumpers {
        if jumper.takeoff.is_some()
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            velocity.vy += GRAVITY * dt;
        }
    }
}

/// Stops a jumper rising at the top edge, and ends its jump at the height where it began.
pub fn landing_system(world: &mut World) {
    for (id, jumper) in &mut world.jumpers {
        if let Some(ground) = jumper.takeoff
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
                jumper.takeoff = None;
            }
        }
    }
}

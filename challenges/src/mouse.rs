//! `mouse`: a click lasts one update, so a component remembers it.

use engine::{Canvas, Color, Input, Key, WIDTH};

use crate::ecs::*;
use crate::systems::*;

/// An `f32` may never land exactly on the target, so a smaller distance counts as arriving.
pub const ARRIVED: f32 = 0.001;

/// A click gives each autopilot a target, and an arrow key takes it away.
pub fn target_system(world: &mut World, input: &Input) {
    for autopilot in world.autopilots.values_mut() {
        // Up and Down do not move the ship sideways, so only a new press of one cancels.
        if input.just_pressed(Key::Up) || input.just_pressed(Key::Down) {
            autopilot.target = None;
        }
        if let Some(point) = input.click() {
            autopilot.target = Some(point);
        }
        if input.is_down(Key::Left) || input.is_down(Key::Right) {
            autopilot.target = None;
        }
    }
}

/// Steers each ship until its centre is at its target's x. Runs after `input_system` resets vx.
pub fn steer_system(world: &mut World, dt: f32) {
    for (id, autopilot) in &mut world.autopilots {
        if let Some((x, _)) = autopilot.target
            && let Some(position) = world.positions.get(id)
            && let Some(sprite) = world.sprites.get(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            // A goal beyond a wall would never be reached.
            let goal = (x - sprite.size / 2.0).clamp(0.0, WIDTH - sprite.size);
            let distance = goal - position.x;
            if distance.abs() < ARRIVED {
                autopilot.target = None;
            } else {
                // `distance / dt` arrives in one update, so the last step cannot overshoot.
                velocity.vx = (distance / dt).clamp(-PLAYER_SPEED, PLAYER_SPEED);
            }
        }
    }
}

/// Marks each target with a cross.
pub fn target_render_system(world: &World, canvas: &mut Canvas) {
    for autopilot in world.autopilots.values() {
        if let Some((x, y)) = autopilot.target {
            canvas.line(x - 6.0, y, x + 6.0, y, Color::WHITE);
            canvas.line(x, y - 6.0, x, y + 6.0, Color::WHITE);
        }
    }
}

//! `mouse`: a click lasts one update, so a component remembers it.

use engine::{Canvas, Color, Input, Key, WIDTH};
use slotmap::SecondaryMap;
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::systems::PLAYER_SPEED;

/// An `f32` may never land exactly on the target, so this near counts as there.
const ARRIVED: f32 = 0.001;

/// The canvas point that this ship is steering for.
#[derive(Debug)]
pub struct Target {
    pub x: f32,
    pub y: f32,
}

/// A click gives each of `ships` a target, and an arrow key takes it away.
pub fn target_system(targets: &mut SecondaryMap<Entity, Target>, ships: &[Entity], input: &Input) {
    // Up and Down do not fight the steering, so one that is already held can stay held.
    if input.just_pressed(Key::Up) || input.just_pressed(Key::Down) {
        targets.clear();
    }
    if let Some((x, y)) = input.click() {
        for &id in ships {
            targets.insert(id, Target { x, y });
        }
    }
    if input.is_down(Key::Left) || input.is_down(Key::Right) {
        targets.clear();
    }
}

/// Runs after `input_system`, and steers each ship until its centre is at its target's x.
pub fn steer_system(world: &mut World, targets: &mut SecondaryMap<Entity, Target>, dt: f32) {
    for id in world.players.keys() {
        if let Some(target) = targets.get(id)
            && let Some(position) = world.positions.get(id)
            && let Some(sprite) = world.sprites.get(id)
            && let Some(velocity) = world.velocities.get_mut(id)
        {
            // A goal beyond a wall would never be reached.
            let goal = target.x - sprite.size / 2.0;
            let distance = goal.min(WIDTH - sprite.size).max(0.0) - position.x;
            if distance.abs() < ARRIVED {
                targets.remove(id);
            } else {
                // `distance / dt` arrives in one update, so the last step cannot overshoot.
                velocity.vx = (distance / dt).clamp(-PLAYER_SPEED, PLAYER_SPEED);
            }
        }
    }
}

/// Marks each target with a cross.
pub fn target_render_system(targets: &SecondaryMap<Entity, Target>, canvas: &mut Canvas) {
    for &Target { x, y } in targets.values() {
        canvas.line(x - 6.0, y, x + 6.0, y, Color::WHITE);
        canvas.line(x, y - 6.0, x, y + 6.0, Color::WHITE);
    }
}

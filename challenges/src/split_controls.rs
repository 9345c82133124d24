//! `split-controls`: a second component singles out one of the players.

use engine::{Input, Key};
use slotmap::SecondaryMap;
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::systems::PLAYER_SPEED;

/// A marker: this ship is steered with letters, not arrows.
#[derive(Debug)]
pub struct LetterKeys;

/// Runs after `input_system`. Its reset discards whatever the arrows did to this ship.
pub fn letter_input_system(
    world: &mut World,
    letter_keys: &SecondaryMap<Entity, LetterKeys>,
    input: &Input,
) {
    for id in letter_keys.keys() {
        if let Some(velocity) = world.velocities.get_mut(id) {
            velocity.vx = 0.0;
            if input.is_down(Key::A) {
                velocity.vx -= PLAYER_SPEED;
            }
            if input.is_down(Key::D) {
                velocity.vx += PLAYER_SPEED;
            }
        }
    }
}

//! What no single answer can know: which ships and rows to make, and how `jump` and `fly` combine.

use engine::Key;

use crate::components::*;
use crate::ecs::*;
use crate::flags::Challenge;
use crate::recipes::*;
use crate::{second_player, split_controls};

/// Spawns the ships, with the rows of only those challenges that are `on`.
pub fn spawn_ships(world: &mut World, on: &[Challenge]) {
    spawn_player(world);
    if on.contains(&Challenge::SplitControls) {
        let second = second_player::spawn_second_player(world);
        let (up, down) = (Key::W, Key::S);
        world.controls.insert(second, split_controls::LETTERS);
        world.wings.insert(second, Wings { up, down });
        // The mouse steers only the ship that has the arrows.
        world.autopilots.remove(second);
    } else if on.contains(&Challenge::SecondPlayer) {
        second_player::spawn_second_player(world);
    }

    // The recipe gives a ship the rows of every answer. Emptying a bucket turns its answer off,
    // because a system does nothing when the bucket that it loops over is empty.
    if !on.contains(&Challenge::Fly) {
        world.wings.clear();
    }
    if !on.contains(&Challenge::Jump) {
        world.jumpers.clear();
    }
    if !on.contains(&Challenge::Mouse) {
        world.autopilots.clear();
    }
    if !on.contains(&Challenge::Lasers) {
        world.guns.clear();
    }
}

/// Marks a ship with wings as `Folded` during a jump, because flying and jumping both set its vy.
pub fn fold_wings_system(world: &mut World) {
    for (id, jumper) in &world.jumpers {
        if jumper.takeoff.is_some() && world.wings.contains_key(id) {
            world.folded.insert(id, Folded);
        } else {
            world.folded.remove(id);
        }
    }
}

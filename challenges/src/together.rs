//! What no one answer can know: which ships and rows the flags ask for, and where two answers meet.

use engine::Key;

use crate::components::*;
use crate::ecs::*;
use crate::flags::Challenge;
use crate::recipes::*;
use crate::{second_player, split_controls};

/// Spawns the ships with the rows of the challenges that are `on`. Their systems run regardless,
/// and a system whose bucket is empty does nothing.
pub fn spawn_ships(world: &mut World, on: &[Challenge]) {
    let first = spawn_player(world);
    equip(world, first, on, Key::Up, Key::Down);

    if on.contains(&Challenge::SplitControls) {
        let second = second_player::spawn_second_player(world);
        equip(world, second, on, Key::W, Key::S);
        world.controls.insert(second, split_controls::LETTERS);
        // The mouse belongs to whoever has the arrows.
        world.autopilots.remove(second);
    } else if on.contains(&Challenge::SecondPlayer) {
        let second = second_player::spawn_second_player(world);
        equip(world, second, on, Key::Up, Key::Down);
    }
}

fn equip(world: &mut World, ship: Entity, on: &[Challenge], up: Key, down: Key) {
    if on.contains(&Challenge::Fly) {
        world.wings.insert(ship, Wings { up, down });
    }
    if on.contains(&Challenge::Jump) {
        world.jumpers.insert(ship, Jumper { takeoff: None });
    }
    if on.contains(&Challenge::Mouse) {
        world.autopilots.insert(ship, Autopilot { target: None });
    }
    if on.contains(&Challenge::Lasers) {
        world.guns.insert(ship, Gun { reload: 0 });
    }
}

/// Keeps a ship's wings out of `fly_system`'s bucket during a jump, since both would set its vy.
pub fn fold_wings_system(world: &mut World) {
    for (id, jumper) in &world.jumpers {
        if jumper.takeoff.is_some() {
            if let Some(wings) = world.wings.remove(id) {
                world.folded_wings.insert(id, wings);
            }
        } else if let Some(wings) = world.folded_wings.remove(id) {
            world.wings.insert(id, wings);
        }
    }
}

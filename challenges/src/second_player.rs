//! `second-player`: one more entity, and no system changes.

use engine::Color;
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::spawn_player;

/// The recipe gives it the `Player` marker, so every system that loops `players` finds it.
pub fn spawn_second_player(world: &mut World) -> Entity {
    spawn_player(world, 100.0, Color(0xcc6633))
}

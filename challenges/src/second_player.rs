//! `second-player`: one more entity, and no system changes.

use engine::Color;
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::recipes::spawn_player;

/// The recipe gives it the `Player` marker, so every system that loops `players` finds it.
pub fn spawn_second_player(world: &mut World) -> Entity {
    let id = spawn_player(world);
    world.positions[id].x = 100.0;
    world.sprites[id].color = Color(0xcc6633);
    id
}

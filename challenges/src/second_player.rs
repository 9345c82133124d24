//! `second-player`: one more entity, and no system changes.

use engine::Color;

use crate::ecs::*;
use crate::recipes::*;

pub const SECOND_COLOR: Color = Color(0xcc6633);

/// `spawn_player` gives it the `Player` marker, so every system over `players` finds it.
pub fn spawn_second_player(world: &mut World) -> Entity {
    let id = spawn_player(world);
    // Indexing panics if there is no row, and the recipe has just made these two.
    world.positions[id].x = 100.0;
    world.sprites[id].color = SECOND_COLOR;
    id
}

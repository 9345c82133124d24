//! Recipes: functions that create an entity and give it its rows.

use engine::Color;

use crate::components::*;
use crate::ecs::*;

pub const PLAYER_COLOR: Color = Color(0x33cc66);
pub const PLAYER_SIZE: f32 = 40.0;

pub fn spawn_player(world: &mut World) -> Entity {
    let color = PLAYER_COLOR;
    let size = PLAYER_SIZE;
    let id = world.create_entity();
    world.positions.insert(id, Position { x: 380.0, y: 540.0 });
    world.velocities.insert(id, Velocity { vx: 0.0, vy: 0.0 });
    world.sprites.insert(id, Sprite { color, size });
    world.players.insert(id, Player);
    id
}

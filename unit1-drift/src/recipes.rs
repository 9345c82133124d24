//! Recipes: functions that create an entity and give it its rows.

use crate::components::*;
use crate::ecs::*;

pub fn spawn_square(world: &mut World) -> Entity {
    let id = world.create_entity();
    world.positions.insert(id, Position { x: 100.0, y: 100.0 });
    world.velocities.insert(id, Velocity { vx: 60.0, vy: 40.0 });
    id
}

//! Geometry: questions about where entities are.

use crate::components::*;
use crate::ecs::*;

/// The centre of an entity, if it has both a position and a sprite.
pub fn center_of(world: &World, id: Entity) -> Option<Position> {
    let Position { x, y } = *world.positions.get(id)?;
    let half = world.sprites.get(id)?.size / 2.0;
    let (x, y) = (x + half, y + half);
    Some(Position { x, y })
}

pub fn distance(a: Position, b: Position) -> f32 {
    let (dx, dy) = (b.x - a.x, b.y - a.y);
    (dx * dx + dy * dy).sqrt()
}

/// Ignores the enemies that have already fallen off the canvas.
pub fn nearest_enemy(world: &World, here: Position) -> Option<Entity> {
    let (mut nearest, mut least) = (None, f32::INFINITY);
    for (id, team) in &world.teams {
        if *team == Team::Enemy
            && let Some(there) = center_of(world, id)
            && there.y < engine::HEIGHT
            && distance(here, there) < least
        {
            (nearest, least) = (Some(id), distance(here, there));
        }
    }
    nearest
}

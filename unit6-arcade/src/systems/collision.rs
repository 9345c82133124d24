//! Collisions: finding out what touches what.

use crate::components::*;
use crate::ecs::*;
use crate::events::*;
use crate::geometry::*;

/// Tests each friend against each enemy, whatever kinds of thing they are.
pub fn collision_system(world: &World, events: &mut Events) {
    let enemies = hitboxes(world, Team::Enemy);
    for (friend, ours) in hitboxes(world, Team::Friend) {
        for &(enemy, theirs) in &enemies {
            if overlap(&ours, &theirs) {
                events.hits.push(Hit { friend, enemy });
            }
        }
    }
}

fn hitboxes(world: &World, wanted: Team) -> Vec<(Entity, Hitbox)> {
    let mut found = Vec::new();
    for (id, team) in &world.teams {
        if *team == wanted
            && !world.invulnerables.contains_key(id)
            && let Some(hitbox) = hitbox(world, id)
        {
            found.push((id, hitbox));
        }
    }
    found
}

#[derive(Clone, Copy)]
pub struct Hitbox {
    pub left: f32,
    pub right: f32,
    pub top: f32,
    pub bottom: f32,
}

/// The edges of an entity's collider, if it has one.
pub fn hitbox(world: &World, id: Entity) -> Option<Hitbox> {
    let center = center_of(world, id)?;
    let half = world.colliders.get(id)?.0 / 2.0;
    Some(Hitbox {
        left: center.x - half,
        right: center.x + half,
        top: center.y - half,
        bottom: center.y + half,
    })
}

/// Boxes whose edges only touch do not overlap.
pub fn overlap(a: &Hitbox, b: &Hitbox) -> bool {
    a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right
}

//! Damage: losing health, and what follows from it.

use crate::commands::*;
use crate::ecs::*;
use crate::events::*;

/// Hurts both sides of each hit.
pub fn damage_system(world: &mut World, events: &Events) {
    for hit in &events.hits {
        hurt(world, hit.friend, hit.enemy);
        hurt(world, hit.enemy, hit.friend);
    }
}

fn hurt(world: &mut World, target: Entity, source: Entity) {
    if let Some(health) = world.healths.get_mut(target)
        && let Some(damage) = world.damages.get(source)
    {
        health.0 = health.0.saturating_sub(damage.0);
    }
}

/// Breaks each entity that has no health left.
pub fn break_system(world: &World, events: &mut Events, commands: &mut Vec<Command>) {
    for (id, health) in &world.healths {
        if health.0 == 0 {
            events.breaks.push(id);
            commands.push(Command::Destroy(id));
        }
    }
}

/// Counts down the time for which each entity is safe, and removes the row when it is over.
pub fn invulnerable_system(world: &mut World, dt: f32) {
    for safe in world.invulnerables.values_mut() {
        safe.0 -= dt;
    }
    world.invulnerables.retain(|_, safe| safe.0 > 0.0);
}

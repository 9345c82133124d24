//! Reactions: systems that read the events, and know nothing of each other.

use crate::commands::*;
use crate::components::*;
use crate::ecs::*;
use crate::events::*;
use crate::geometry::*;
use crate::round::*;

/// Makes sparks at the friend in each hit.
pub fn spark_system(world: &World, events: &Events, commands: &mut Vec<Command>) {
    for hit in &events.hits {
        if let Some(center) = center_of(world, hit.friend) {
            commands.push(Command::SpawnSparks(center));
        }
    }
}

/// Every hit scores, and a hit on a player also costs a life.
pub fn round_system(world: &mut World, events: &Events, round: &mut Round) {
    for hit in &events.hits {
        round.score += POINTS_PER_HIT;
        let id = hit.friend;
        if world.players.contains_key(id) && !world.invulnerables.contains_key(id) {
            round.lose_life();
            world.invulnerables.insert(id, Invulnerable(SAFE_TIME));
            if round.phase == Phase::GameOver {
                world.healths.insert(id, Health(0));
            }
        }
    }
}

/// Leaves two pieces in the place of each broken entity that splits.
pub fn split_system(world: &World, events: &Events, commands: &mut Vec<Command>) {
    for &id in &events.breaks {
        if let Some(splits) = world.splits.get(id)
            && let Some(center) = center_of(world, id)
        {
            commands.push(Command::SpawnPieces(center, splits.0));
        }
    }
}

/// Leaves an explosion in the place of each broken entity.
pub fn explosion_system(world: &World, events: &Events, commands: &mut Vec<Command>) {
    for &id in &events.breaks {
        if let Some(sprite) = world.sprites.get(id)
            && let Some(center) = center_of(world, id)
        {
            commands.push(Command::SpawnExplosion(center, sprite.size * 1.5));
        }
    }
}

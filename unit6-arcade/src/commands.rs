//! Commands: changes to the world that wait until the end of the update.

use crate::components::*;
use crate::ecs::*;
use crate::recipes::*;

pub enum Command {
    Destroy(Entity),
    SpawnSparks(Position),
    SpawnShot(Position),
    SpawnMissile(Position),
    SpawnPieces(Position, u32),
    SpawnExplosion(Position, f32),
}

pub fn apply_commands(world: &mut World, commands: Vec<Command>) {
    for command in commands {
        match command {
            Command::Destroy(id) => destroy_with_children(world, id),
            Command::SpawnSparks(center) => spawn_sparks(world, center),
            Command::SpawnShot(center) => spawn_shot(world, center),
            Command::SpawnMissile(center) => spawn_missile(world, center),
            Command::SpawnPieces(center, class) => spawn_pieces(world, center, class),
            Command::SpawnExplosion(center, size) => spawn_explosion(world, center, size),
        }
    }
}

fn destroy_with_children(world: &mut World, parent: Entity) {
    world.destroy_entity(parent);
    let mut orphans = Vec::new();
    for (id, child) in &world.children {
        if child.parent == parent {
            orphans.push(id);
        }
    }
    for id in orphans {
        destroy_with_children(world, id);
    }
}

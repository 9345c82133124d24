//! The world: which entities exist, and a bucket for each kind of component.

use slotmap::{SecondaryMap, SlotMap, new_key_type};

use crate::components::*;

new_key_type! {
    /// An id, and nothing else.
    pub struct Entity;
}

#[derive(Default)]
pub struct World {
    pub entities: SlotMap<Entity, ()>,
    pub positions: SecondaryMap<Entity, Position>,
    pub velocities: SecondaryMap<Entity, Velocity>,
    pub sprites: SecondaryMap<Entity, Sprite>,
    pub players: SecondaryMap<Entity, Player>,
    pub asteroids: SecondaryMap<Entity, Asteroid>,
}

impl World {
    pub fn create_entity(&mut self) -> Entity {
        self.entities.insert(())
    }

    pub fn destroy_entity(&mut self, id: Entity) {
        // Naming every field makes a forgotten bucket a compile error.
        let World {
            entities,
            positions,
            velocities,
            sprites,
            players,
            asteroids,
        } = self;
        entities.remove(id);
        positions.remove(id);
        velocities.remove(id);
        sprites.remove(id);
        players.remove(id);
        asteroids.remove(id);
    }
}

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
    pub controls: SecondaryMap<Entity, Controls>,
    pub wings: SecondaryMap<Entity, Wings>,
    pub folded: SecondaryMap<Entity, Folded>,
    pub jumpers: SecondaryMap<Entity, Jumper>,
    pub autopilots: SecondaryMap<Entity, Autopilot>,
    pub power_ups: SecondaryMap<Entity, PowerUp>,
    pub shields: SecondaryMap<Entity, Shield>,
    pub guns: SecondaryMap<Entity, Gun>,
    pub lasers: SecondaryMap<Entity, Laser>,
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
            controls,
            wings,
            folded,
            jumpers,
            autopilots,
            power_ups,
            shields,
            guns,
            lasers,
        } = self;
        entities.remove(id);
        positions.remove(id);
        velocities.remove(id);
        sprites.remove(id);
        players.remove(id);
        asteroids.remove(id);
        controls.remove(id);
        wings.remove(id);
        folded.remove(id);
        jumpers.remove(id);
        autopilots.remove(id);
        power_ups.remove(id);
        shields.remove(id);
        guns.remove(id);
        lasers.remove(id);
    }
}

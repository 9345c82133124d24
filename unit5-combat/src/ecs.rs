//! The world: which entities exist, and a bucket for each kind of component.

use engine::Report;
use slotmap::{SecondaryMap, SlotMap};

use crate::components::*;
pub use crate::entity::Entity;

/// Writes `World` from a list of buckets, so that each bucket is named only once.
macro_rules! world {
    ($($bucket:ident: $component:ty,)*) => {
        #[derive(Default)]
        pub struct World {
            pub entities: SlotMap<Entity, ()>,
            $(pub $bucket: SecondaryMap<Entity, $component>,)*
        }

        impl World {
            pub fn create_entity(&mut self) -> Entity {
                self.entities.insert(())
            }

            pub fn destroy_entity(&mut self, id: Entity) {
                self.entities.remove(id);
                $(self.$bucket.remove(id);)*
            }

            pub fn inspect(&self, report: &mut Report) {
                report.value("entities", &self.entities.len());
                $(report.bucket(stringify!($bucket), &self.$bucket);)*
            }
        }
    };
}

world! {
    positions: Position,
    velocities: Velocity,
    sprites: Sprite,
    players: Player,
    asteroids: Asteroid,
    lifetimes: Lifetime,
    guns: Gun,
    colliders: Collider,
    teams: Team,
    healths: Health,
    damages: Damage,
    splits: Splits,
    invulnerables: Invulnerable,
    homings: Homing,
}

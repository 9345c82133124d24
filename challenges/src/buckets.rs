//! The challenges' buckets. In your own game they would be more fields of `World`.

use engine::Report;
use slotmap::SecondaryMap;
use unit4_collisions::ecs::{Entity, World};

use crate::Challenge;
use crate::jump::Jump;
use crate::lasers::{Laser, Reload};
use crate::mouse::Target;
use crate::shield::{PowerUp, Shield};
use crate::split_controls::LetterKeys;

#[derive(Default)]
pub struct Buckets {
    pub letter_keys: SecondaryMap<Entity, LetterKeys>,
    pub jumps: SecondaryMap<Entity, Jump>,
    pub targets: SecondaryMap<Entity, Target>,
    pub power_ups: SecondaryMap<Entity, PowerUp>,
    pub shields: SecondaryMap<Entity, Shield>,
    pub lasers: SecondaryMap<Entity, Laser>,
    pub reloads: SecondaryMap<Entity, Reload>,
}

impl Buckets {
    /// Unit 4's `destroy_entity` does not know these buckets, so this finishes its work.
    pub fn remove_destroyed(&mut self, world: &World) {
        let Buckets {
            letter_keys,
            jumps,
            targets,
            power_ups,
            shields,
            lasers,
            reloads,
        } = self;
        let alive = |id| world.entities.contains_key(id);
        letter_keys.retain(|id, _| alive(id));
        jumps.retain(|id, _| alive(id));
        targets.retain(|id, _| alive(id));
        power_ups.retain(|id, _| alive(id));
        shields.retain(|id, _| alive(id));
        lasers.retain(|id, _| alive(id));
        reloads.retain(|id, _| alive(id));
    }

    /// Reports the buckets that `challenge` uses.
    pub fn inspect(&self, challenge: Challenge, report: &mut Report) {
        match challenge {
            Challenge::SecondPlayer | Challenge::Flame | Challenge::Fly => {}
            Challenge::SplitControls => report.bucket("letter_keys", &self.letter_keys),
            Challenge::Jump => report.bucket("jumps", &self.jumps),
            Challenge::Mouse => report.bucket("targets", &self.targets),
            Challenge::Shield => {
                report.bucket("power_ups", &self.power_ups);
                report.bucket("shields", &self.shields);
            }
            Challenge::Lasers => {
                report.bucket("lasers", &self.lasers);
                report.bucket("reloads", &self.reloads);
            }
        }
    }
}

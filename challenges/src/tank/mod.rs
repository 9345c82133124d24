//! The tank: a separate small game, in which one update serves any number of entities.

pub mod steering;
pub mod world;

use engine::{Canvas, Color, Game, Input, Report};

use crate::components::Player;
use steering::{Pedals, Pose, RADIUS};
use world::*;

pub const RED: Color = Color(0xff0000);
pub const GREY: Color = Color(0x888888);

pub struct TankGame {
    pub world: World,
}

impl Game for TankGame {
    fn new(_seed: u64) -> Self {
        let mut world = World::default();
        let hero = spawn_tank(&mut world, Pose::default(), Pedals::default(), RED);
        world.players.insert(hero, Player);
        Self { world }
    }

    // The tank's numbers are per update, which is safe because every update is the same length.
    fn update(&mut self, input: &Input, _dt: f32) {
        if let Some((x, y)) = input.click() {
            let pose = Pose {
                x,
                y,
                ..Pose::default()
            };
            spawn_tank(&mut self.world, pose, Pedals::CIRCLING, GREY);
        }
        input_system(&mut self.world, input);
        throttle_system(&mut self.world);
        movement_system(&mut self.world);
    }

    fn draw(&self, canvas: &mut Canvas) {
        render_system(&self.world, canvas);
    }

    fn inspect(&self, report: &mut Report) {
        report.bucket("poses", &self.world.poses);
        report.bucket("motions", &self.world.motions);
        report.bucket("pedals", &self.world.pedals);
        report.bucket("colors", &self.world.colors);
        report.bucket("players", &self.world.players);
        for (id, pose) in &self.world.poses {
            report.place(id, pose.x - RADIUS, pose.y - RADIUS, 2.0 * RADIUS);
        }
    }
}

//! Tanks as entities: their buckets, their recipe and their systems.

use engine::{Canvas, Color, Input, Key};
use slotmap::{SecondaryMap, SlotMap};

use super::steering::{Motion, Pedals, Pose, RADIUS, accelerate, advance};
use crate::components::Player;
use crate::ecs::Entity;

#[derive(Default)]
pub struct World {
    pub entities: SlotMap<Entity, ()>,
    pub poses: SecondaryMap<Entity, Pose>,
    pub motions: SecondaryMap<Entity, Motion>,
    pub pedals: SecondaryMap<Entity, Pedals>,
    pub colors: SecondaryMap<Entity, Color>,
    pub players: SecondaryMap<Entity, Player>,
}

/// The one recipe that makes every tank.
pub fn spawn_tank(world: &mut World, pose: Pose, pedals: Pedals, color: Color) -> Entity {
    let id = world.entities.insert(());
    world.poses.insert(id, pose);
    world.motions.insert(id, Motion::default());
    world.pedals.insert(id, pedals);
    world.colors.insert(id, color);
    id
}

/// Puts the arrow keys on each player's pedals. Other tanks keep the pedals they were made with.
pub fn input_system(world: &mut World, input: &Input) {
    for id in world.players.keys() {
        if let Some(pedals) = world.pedals.get_mut(id) {
            pedals.up = input.is_down(Key::Up);
            pedals.down = input.is_down(Key::Down);
            pedals.left = input.is_down(Key::Left);
            pedals.right = input.is_down(Key::Right);
        }
    }
}

pub fn throttle_system(world: &mut World) {
    for (id, pedals) in &world.pedals {
        if let Some(motion) = world.motions.get_mut(id) {
            accelerate(motion, pedals);
        }
    }
}

pub fn movement_system(world: &mut World) {
    for (id, motion) in &world.motions {
        if let Some(pose) = world.poses.get_mut(id) {
            advance(pose, motion);
        }
    }
}

pub fn render_system(world: &World, canvas: &mut Canvas) {
    for (id, &color) in &world.colors {
        if let Some(pose) = world.poses.get(id) {
            let (x, y) = pose.ahead(RADIUS);
            canvas.circle(pose.x, pose.y, RADIUS, color);
            canvas.line(pose.x, pose.y, x, y, Color::BLACK);
        }
    }
}

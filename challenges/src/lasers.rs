//! `lasers`: a new kind of entity, which the old systems move and draw as they are.

use engine::{Color, Input, Key, UPDATES_PER_SECOND};

use crate::components::*;
use crate::ecs::*;
use crate::systems::*;

pub const LASER_COLOR: Color = Color(0xff0000);
pub const LASER_SIZE: f32 = 6.0;
pub const LASER_SPEED: f32 = 600.0;
pub const UPDATES_PER_SHOT: u32 = UPDATES_PER_SECOND / 4;

/// A laser that starts at the nose of `ship`.
pub fn spawn_laser(world: &mut World, ship: &Hitbox) -> Entity {
    let color = LASER_COLOR;
    let size = LASER_SIZE;
    let x = (ship.left + ship.right - size) / 2.0;
    let y = ship.top - size;
    let vy = -LASER_SPEED;
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y });
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.sprites.insert(id, Sprite { color, size });
    world.lasers.insert(id, Laser);
    id
}

/// While Space is held, fires each gun that has reloaded.
pub fn fire_system(world: &mut World, input: &Input) {
    // Creating an entity borrows the whole world, so collect the ids first.
    let mut firing = Vec::new();
    for (id, gun) in &mut world.guns {
        gun.reload = gun.reload.saturating_sub(1);
        if gun.reload == 0 && input.is_down(Key::Space) {
            gun.reload = UPDATES_PER_SHOT;
            firing.push(id);
        }
    }
    for id in firing {
        if let Some(ship) = hitbox(world, id) {
            spawn_laser(world, &ship);
        }
    }
}

/// Destroys each laser that has left the canvas. A laser and an asteroid destroy each other.
pub fn laser_system(world: &mut World) {
    let lasers: Vec<Entity> = world.lasers.keys().collect();
    for id in lasers {
        if let Some(laser) = hitbox(world, id)
            && laser.bottom <= 0.0
        {
            world.destroy_entity(id);
        } else if let Some(asteroid) = asteroids_overlapping(world, id).first() {
            world.destroy_entity(*asteroid);
            world.destroy_entity(id);
        }
    }
}

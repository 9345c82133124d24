//! `lasers`: a new kind of entity, which the old systems move and draw as they are.

use engine::{Color, Input, Key, UPDATES_PER_SECOND};
use slotmap::SecondaryMap;
use unit4_collisions::components::{Position, Sprite, Velocity};
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::systems::{asteroids_overlapping, hitbox};

const LASER_COLOR: Color = Color(0xff0000);
const LASER_SIZE: f32 = 6.0;
const LASER_SPEED: f32 = 600.0;
const UPDATES_PER_SHOT: u32 = UPDATES_PER_SECOND / 4;

/// A marker: this entity destroys the first asteroid that it meets.
#[derive(Debug)]
pub struct Laser;

/// This ship has just fired, and cannot fire again yet.
#[derive(Debug)]
pub struct Reload {
    /// How many have passed since the shot.
    pub updates: u32,
}

pub fn reload_system(reloads: &mut SecondaryMap<Entity, Reload>) {
    for reload in reloads.values_mut() {
        reload.updates += 1;
    }
    reloads.retain(|_, reload| reload.updates < UPDATES_PER_SHOT);
}

/// While Space is held, fires from the nose of each ship that is not reloading.
pub fn fire_system(
    world: &mut World,
    lasers: &mut SecondaryMap<Entity, Laser>,
    reloads: &mut SecondaryMap<Entity, Reload>,
    input: &Input,
) {
    let players: Vec<Entity> = world.players.keys().collect();
    for player in players {
        if input.is_down(Key::Space)
            && !reloads.contains_key(player)
            && let Some(ship) = hitbox(world, player)
        {
            let (color, size, vy) = (LASER_COLOR, LASER_SIZE, -LASER_SPEED);
            let (x, y) = ((ship.left + ship.right - size) / 2.0, ship.top - size);
            let id = world.create_entity();
            world.positions.insert(id, Position { x, y });
            world.velocities.insert(id, Velocity { vx: 0.0, vy });
            world.sprites.insert(id, Sprite { color, size });
            lasers.insert(id, Laser);
            reloads.insert(player, Reload { updates: 0 });
        }
    }
}

/// Destroys each laser that has left the canvas, and each that meets an asteroid, with the asteroid.
pub fn laser_system(world: &mut World, lasers: &SecondaryMap<Entity, Laser>) {
    let ids: Vec<Entity> = lasers.keys().collect();
    for id in ids {
        if hitbox(world, id).is_some_and(|laser| laser.bottom <= 0.0) {
            world.destroy_entity(id);
        } else if let Some(&asteroid) = asteroids_overlapping(world, id).first() {
            world.destroy_entity(asteroid);
            world.destroy_entity(id);
        }
    }
}

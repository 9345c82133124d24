//! `shield`: a component that comes, counts down and goes.

use engine::{Canvas, Color, UPDATES_PER_SECOND, WIDTH};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use slotmap::SecondaryMap;
use unit4_collisions::components::{Position, Sprite, Velocity};
use unit4_collisions::ecs::{Entity, World};
use unit4_collisions::systems::{CLEANUP_Y, hitbox, overlap};

const SHIELD_COLOR: Color = Color(0x3399ff);
const SHIELD_SECONDS: f32 = 5.0;
const POWER_UP_SIZE: f32 = 20.0;
const POWER_UP_SPEED: f32 = 150.0;
const UPDATES_PER_DROP: u32 = 10 * UPDATES_PER_SECOND;

/// A marker: catching this entity gives a shield.
#[derive(Debug)]
pub struct PowerUp;

/// Hits cost this ship nothing.
#[derive(Debug)]
pub struct Shield {
    /// In seconds.
    pub remaining: f32,
}

/// Drops a power-up every ten seconds. `updates` is how many the round had before this one.
pub fn drop_system(
    world: &mut World,
    power_ups: &mut SecondaryMap<Entity, PowerUp>,
    rng: &mut Xoshiro256PlusPlus,
    updates: u32,
) {
    if (updates + 1).is_multiple_of(UPDATES_PER_DROP) {
        let (color, size, vy) = (SHIELD_COLOR, POWER_UP_SIZE, POWER_UP_SPEED);
        let x = rng.random_range(0.0..=(WIDTH - size).max(0.0));
        let id = world.create_entity();
        world.positions.insert(id, Position { x, y: -size });
        world.velocities.insert(id, Velocity { vx: 0.0, vy });
        world.sprites.insert(id, Sprite { color, size });
        power_ups.insert(id, PowerUp);
    }
}

/// Destroys each power-up that is caught or missed, and shields the one ship that caught it.
pub fn catch_system(
    world: &mut World,
    power_ups: &SecondaryMap<Entity, PowerUp>,
    shields: &mut SecondaryMap<Entity, Shield>,
) {
    let ids: Vec<Entity> = power_ups.keys().collect();
    for id in ids {
        let Some(power_up) = hitbox(world, id) else {
            continue;
        };
        let catches =
            |&ship: &Entity| hitbox(world, ship).is_some_and(|it| overlap(&it, &power_up));
        if let Some(ship) = world.players.keys().find(catches) {
            let remaining = SHIELD_SECONDS;
            shields.insert(ship, Shield { remaining });
            world.destroy_entity(id);
        } else if power_up.top > CLEANUP_Y {
            world.destroy_entity(id);
        }
    }
}

/// Removes a shield's row when its time is up. The ship itself lives on.
pub fn countdown_system(shields: &mut SecondaryMap<Entity, Shield>, dt: f32) {
    for shield in shields.values_mut() {
        shield.remaining -= dt;
    }
    // Not 0: the rounding in 300 subtractions could leave a sliver, and so an extra update.
    shields.retain(|_, shield| shield.remaining > dt / 2.0);
}

/// Runs between `collision_system` and the round, and forgets the hits on shielded ships.
pub fn absorb_system(shields: &SecondaryMap<Entity, Shield>, hits: &mut Vec<Entity>) {
    hits.retain(|&ship| !shields.contains_key(ship));
}

/// Draws a frame round each shielded ship.
pub fn shield_render_system(
    world: &World,
    shields: &SecondaryMap<Entity, Shield>,
    canvas: &mut Canvas,
) {
    for id in shields.keys() {
        if let Some(ship) = hitbox(world, id) {
            let (left, top) = (ship.left - 6.0, ship.top - 6.0);
            let side = ship.right - ship.left + 12.0;
            for offset in [0.0, side - 3.0] {
                canvas.rect(left, top + offset, side, 3.0, SHIELD_COLOR);
                canvas.rect(left + offset, top, 3.0, side, SHIELD_COLOR);
            }
        }
    }
}

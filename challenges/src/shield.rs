//! `shield`: a component that is added to a living entity, counts down, and is taken away.

use engine::{Canvas, Color, UPDATES_PER_SECOND, WIDTH};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::components::*;
use crate::ecs::*;
use crate::round::*;
use crate::systems::*;

pub const SHIELD_COLOR: Color = Color(0x3399ff);
pub const SHIELD_SECONDS: f32 = 5.0;
pub const POWER_UP_SIZE: f32 = 20.0;
pub const POWER_UP_SPEED: f32 = 150.0;
pub const UPDATES_PER_DROP: u32 = 10 * UPDATES_PER_SECOND;

/// What `drop_system` remembers between updates. It belongs to no entity.
#[derive(Clone)]
pub struct Dropper {
    /// Taking numbers from the spawner's generator instead would change every later asteroid.
    pub rng: Xoshiro256PlusPlus,
}

impl Dropper {
    pub fn new(seed: u64) -> Self {
        // `!` flips every bit, so that this sequence differs from the spawner's.
        let rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
        Self { rng }
    }
}

pub fn spawn_power_up(world: &mut World, rng: &mut Xoshiro256PlusPlus) -> Entity {
    let color = SHIELD_COLOR;
    let size = POWER_UP_SIZE;
    let x = rng.random_range(0.0..=WIDTH - size);
    let vy = POWER_UP_SPEED;
    let id = world.create_entity();
    world.positions.insert(id, Position { x, y: -size });
    world.velocities.insert(id, Velocity { vx: 0.0, vy });
    world.sprites.insert(id, Sprite { color, size });
    world.power_ups.insert(id, PowerUp);
    id
}

/// Drops one power-up in every `UPDATES_PER_DROP` updates.
pub fn drop_system(world: &mut World, dropper: &mut Dropper, round: &Round) {
    // The round has not counted this update yet.
    if (round.updates + 1).is_multiple_of(UPDATES_PER_DROP) {
        spawn_power_up(world, &mut dropper.rng);
    }
}

/// Destroys each power-up that is caught or missed, and shields the one ship that caught it.
pub fn catch_system(world: &mut World) {
    let power_ups: Vec<Entity> = world.power_ups.keys().collect();
    for id in power_ups {
        if let Some(ship) = player_overlapping(world, id) {
            let remaining = SHIELD_SECONDS;
            world.shields.insert(ship, Shield { remaining });
            world.destroy_entity(id);
        } else if let Some(position) = world.positions.get(id)
            && position.y > CLEANUP_Y
        {
            world.destroy_entity(id);
        }
    }
}

pub fn player_overlapping(world: &World, id: Entity) -> Option<Entity> {
    let ours = hitbox(world, id)?;
    for player in world.players.keys() {
        if let Some(theirs) = hitbox(world, player)
            && overlap(&ours, &theirs)
        {
            return Some(player);
        }
    }
    None
}

/// Draws a border around each shielded ship.
pub fn shield_render_system(world: &World, canvas: &mut Canvas) {
    for id in world.shields.keys() {
        if let Some(ship) = hitbox(world, id) {
            let left = ship.left - 6.0;
            let top = ship.top - 6.0;
            let side = ship.right - ship.left + 12.0;
            for offset in [0.0, side - 3.0] {
                canvas.rect(left, top + offset, side, 3.0, SHIELD_COLOR);
                canvas.rect(left + offset, top, 3.0, side, SHIELD_COLOR);
            }
        }
    }
}

/// Removes a shield's row when its time is up. The ship itself is not destroyed.
pub fn countdown_system(world: &mut World, dt: f32) {
    for shield in world.shields.values_mut() {
        shield.remaining -= dt;
    }
    // Rounding can leave a tiny remainder, so comparing with 0 could give one update too many.
    world.shields.retain(|_, it| it.remaining > dt / 2.0);
}

/// Leaves out the hits on shielded ships, and returns the rest.
pub fn absorb_system(world: &World, mut hits: Vec<Entity>) -> Vec<Entity> {
    hits.retain(|ship| !world.shields.contains_key(*ship));
    hits
}

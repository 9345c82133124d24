//! Systems: plain functions, whose parameters tell the schedule what to pass to them.

use bevy_ecs::prelude::*;
use engine::{Canvas, Key, WIDTH};
use unit4_collisions::systems::{CLEANUP_Y, Hitbox, PLAYER_SPEED, SPAWN_INTERVAL, overlap};

use crate::components::*;
use crate::recipes::asteroid;
use crate::resources::*;

/// Turns the held arrow keys into each player's velocity.
pub fn input_system(keyboard: Res<Keyboard>, mut players: Query<&mut Velocity, With<Player>>) {
    for mut velocity in &mut players {
        velocity.vx = 0.0;
        if keyboard.0.is_down(Key::Left) {
            velocity.vx -= PLAYER_SPEED;
        }
        if keyboard.0.is_down(Key::Right) {
            velocity.vx += PLAYER_SPEED;
        }
    }
}

/// Moves every entity that has both a velocity and a position.
pub fn movement_system(time: Res<Time>, mut movers: Query<(&mut Position, &Velocity)>) {
    for (mut position, velocity) in &mut movers {
        position.x += velocity.vx * time.dt;
        position.y += velocity.vy * time.dt;
    }
}

/// Keeps each player between the walls.
pub fn clamp_player_system(mut players: Query<(&mut Position, &Sprite), With<Player>>) {
    for (mut position, sprite) in &mut players {
        position.x = position.x.clamp(0.0, WIDTH - sprite.size);
    }
}

/// Drops one asteroid for every `SPAWN_INTERVAL` seconds that pass.
pub fn spawner_system(
    mut commands: Commands,
    time: Res<Time>,
    mut spawner: ResMut<AsteroidSpawner>,
) {
    let spawner = &mut spawner.0;
    spawner.timer += time.dt;
    while spawner.timer >= SPAWN_INTERVAL {
        spawner.timer -= SPAWN_INTERVAL;
        commands.spawn(asteroid(&mut spawner.rng));
    }
}

/// Despawns each asteroid that strikes the player, and returns how many did.
///
/// `Single` is a query for exactly one entity. With none or several, Bevy skips the system.
pub fn collision_system(
    mut commands: Commands,
    player: Single<(&Position, &Sprite), With<Player>>,
    asteroids: Query<(Entity, &Position, &Sprite), With<Asteroid>>,
) -> u32 {
    let (position, sprite) = *player;
    let ship = hitbox(position, sprite);
    let mut hits = 0;
    for (entity, position, sprite) in &asteroids {
        if overlap(&ship, &hitbox(position, sprite)) {
            commands.entity(entity).despawn();
            hits += 1;
        }
    }
    hits
}

fn hitbox(position: &Position, sprite: &Sprite) -> Hitbox {
    Hitbox {
        left: position.x,
        right: position.x + sprite.size,
        top: position.y,
        bottom: position.y + sprite.size,
    }
}

/// Advances the round. `In` holds the result of the system that is piped into this one.
pub fn round_system(In(hits): In<u32>, mut round: ResMut<CurrentRound>) {
    round.0.advance(hits);
}

/// Despawns the asteroids that have fallen out of sight.
pub fn cleanup_system(
    mut commands: Commands,
    asteroids: Query<(Entity, &Position), With<Asteroid>>,
) {
    for (entity, position) in &asteroids {
        if position.y > CLEANUP_Y {
            commands.entity(entity).despawn();
        }
    }
}

/// Draws every entity that has both a sprite and a position.
///
/// This is not in the schedule, because a schedule needs a `&mut World` and `draw` has only `&self`.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    if let Some(mut query) = world.try_query::<(&Position, &Sprite)>() {
        for (position, sprite) in query.iter(world) {
            let size = sprite.size;
            canvas.rect(position.x, position.y, size, size, sprite.color);
        }
    }
}

//! The game's numbers. Each stands here once, and the rules compute whatever follows from it.

use std::ops::RangeInclusive;

use engine::harness::{Controls, DT};
use engine::{Key, UPDATES_PER_SECOND, WIDTH};

pub const SQUARE_START: (f32, f32) = (100.0, 100.0);
pub const SQUARE_VELOCITY: (f32, f32) = (60.0, 40.0);
pub const SQUARE_SIZE: f32 = 30.0;

pub const PLAYER_START: (f32, f32) = (380.0, 540.0);
pub const PLAYER_SIZE: f32 = 40.0;
pub const PLAYER_SPEED: f32 = 400.0;

pub const SPAWN_INTERVAL: f32 = 0.5;
pub const ASTEROID_SIZES: RangeInclusive<f32> = 20.0..=49.0;
pub const ASTEROID_SPEEDS: RangeInclusive<f32> = 120.0..=300.0;
pub const CLEANUP_Y: f32 = 650.0;

pub const LIVES: i64 = 3;

pub const SECOND_PLAYER_START: (f32, f32) = (100.0, 540.0);
pub const FLAME_HEIGHT: f32 = 10.0;
pub const JUMP_SPEED: f32 = 400.0;
pub const GRAVITY: f32 = 1000.0;
pub const DROP_INTERVAL: f32 = 10.0;
pub const POWER_UP_SIZE: f32 = 20.0;
pub const POWER_UP_SPEED: f32 = 150.0;
pub const SHIELD_SECONDS: f32 = 5.0;
pub const LASER_SIZE: f32 = 6.0;
pub const LASER_SPEED: f32 = 600.0;
pub const SHOTS_PER_SECOND: usize = 4;

/// How far the ship moves in one update.
pub(crate) const STRIDE: f32 = PLAYER_SPEED * DT;
/// The ship's x when it touches the right wall.
pub(crate) const RIGHT_WALL: f32 = WIDTH - PLAYER_SIZE;

pub(crate) fn updates_in(seconds: f32) -> u32 {
    (seconds * UPDATES_PER_SECOND as f32).round() as u32
}

/// Enough updates for the ship to cover `distance`, and then to push on a little.
pub(crate) fn updates_to_cover(distance: f32) -> u32 {
    (distance / STRIDE) as u32 + 10
}

/// Where one update takes a ship that moves at `speed`.
pub(crate) fn steered(x: f32, speed: f32, controls: Controls) -> f32 {
    let held = |key| f32::from(controls.holds(key));
    (x + (held(Key::Right) - held(Key::Left)) * speed * DT).clamp(0.0, RIGHT_WALL)
}

#[test]
fn the_rules_expect_the_reference_positions_of_a_ship_at_400() {
    for (replay, expected) in [
        ("30 left", 180.0),
        ("30 right", 580.0),
        ("120 left", 0.0),
        ("120 right", RIGHT_WALL),
        ("30 left right", 380.0),
        ("15 left\n30", 280.0),
        ("100 left\n3 right", 20.0),
    ] {
        let replay: engine::harness::Replay = replay.parse().unwrap();
        let x = (replay.controls()).fold(380.0, |x, controls| steered(x, 400.0, controls));
        assert!((x - expected).abs() < 0.01, "{replay}: {x}");
    }
}

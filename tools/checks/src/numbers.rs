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

pub const SPARK_SPEED: f32 = 220.0;
pub const SPARK_TIME: f32 = 0.3;
pub const SHOT_SIZE: f32 = 12.0;
pub const SHOT_SPEED: f32 = 700.0;
pub const SHOT_TIME: f32 = 0.8;
pub const SHOT_RELOAD: f32 = 0.12;
pub const PLAYER_COLLIDER: f32 = 24.0;
pub const POINTS_PER_HIT: i64 = 10;
pub const CLASS_SIZES: [f32; 3] = [24.0, 40.0, 56.0];
pub const PIECE_VELOCITY: (f32, f32) = (90.0, 140.0);
pub const SAFE_TIME: f32 = 2.0;
pub const MISSILE_SIZE: f32 = 20.0;
pub const MISSILE_COLLIDER: f32 = 16.0;
pub const MISSILE_SPEED: f32 = 450.0;
pub const MISSILE_TIME: f32 = 2.0;
pub const MISSILE_RELOAD: f32 = 0.75;
pub const MINE_SIZE: f32 = 32.0;
pub const MINE_COLLIDER: f32 = 28.0;
pub const MINE_SPEED: f32 = 110.0;
pub const MINE_TIME: f32 = 10.0;

/// From unit 6 on, the share of an asteroid's size that its collider has.
pub const ROCK_COLLIDER: f32 = 0.8;
/// How far an exhaust is below its parent, as a share of the parent's size.
pub const EXHAUST_DROP: f32 = 0.9;
pub const WAVE_TIME: f32 = 25.0;
pub const BANNER_TIME: f32 = 3.0;
pub const FIRST_WAVE_NAMES: [&str; 2] = ["Hold Space to fire", "Heavy rocks"];
pub const MAX_LIVES: i64 = 5;
pub const RESTART_DELAY: f32 = 1.0;

/// What the spawner drops in part two.
pub struct Wave {
    pub interval: f32,
    /// The lowest speed, and the highest.
    pub speeds: (f32, f32),
    pub largest: usize,
    /// The chance of a mine, unless a rule leaves mines to another.
    pub mines: Option<f32>,
}

/// All of unit 5 is like one wave.
#[rustfmt::skip]
pub const COMBAT: Wave = Wave { interval: 0.8, speeds: (80.0, 200.0), largest: 3, mines: Some(0.15) };

/// Three waves, by their numbers. The table has run out before the last of them.
#[rustfmt::skip]
pub const SOME_WAVES: [(usize, Wave); 3] = [
    (1, Wave { interval: 0.6, speeds: (91.0, 169.0), largest: 2, mines: Some(0.0) }),
    (6, Wave { interval: 0.55, speeds: (126.0, 234.0), largest: 1, mines: Some(0.5) }),
    (14, Wave { interval: 0.15, speeds: (196.0, 364.0), largest: 3, mines: Some(0.15) }),
];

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

//! What each challenge does, alone and with the others.

mod common;

use std::f32::consts::SQRT_2;

use challenges::components::Position;
use challenges::flags::Challenge::{self, *};
use challenges::flame::FLAME_COLOR;
use challenges::recipes::ASTEROID_COLOR;
use challenges::systems::PLAYER_SPEED;
use common::{Played, place_asteroid, play};
use engine::harness::DT;
use testkit::{assert_near, replay};

/// How far a ship goes in one update.
const STEP: f32 = PLAYER_SPEED * DT;
/// How far it goes in ten, which is too few to meet a wall.
const TEN: f32 = 10.0 * STEP;
/// How far it gets along each axis in ten updates of a diagonal.
const DIAGONAL: f32 = TEN / SQRT_2;

/// A game that has played `lines`, and in which no asteroid is ever due.
fn in_peace(on: &[Challenge], lines: &str) -> Played {
    let mut session = play(on, "");
    session.game.spawner.timer = f32::NEG_INFINITY;
    session.play(&replay(lines));
    session
}

/// Asserts where each ship is after `replay`, the green one first.
#[track_caller]
fn assert_ships(on: &[Challenge], replay: &str, expected: &[(f32, f32)]) {
    let session = in_peace(on, replay);
    let world = &session.game.world;
    assert_eq!(world.players.len(), expected.len());
    for (id, &(x, y)) in world.players.keys().zip(expected) {
        assert_near(world.positions[id].x, x);
        assert_near(world.positions[id].y, y);
    }
}

fn rows(session: &Played, bucket: &str) -> usize {
    let buckets = session.report().buckets;
    buckets.iter().find(|it| it.name == bucket).unwrap().len
}

fn wait(session: &mut Played, updates: u32) {
    for _ in 0..updates {
        session.update(Default::default());
    }
}

#[test]
fn the_arrows_move_both_ships_until_they_merge_at_a_wall() {
    let on = [SecondPlayer];
    assert_ships(&on, "10 right", &[(380. + TEN, 540.), (100. + TEN, 540.)]);
    assert_ships(&on, "600 left;10 right", &[(TEN, 540.); 2]);
}

#[test]
fn two_ships_share_their_lives_and_restart_apart() {
    let mut session = play(&[SplitControls], "10 right d");
    for x in [380.0, 100.0, 100.0] {
        place_asteroid(&mut session, x + TEN, 540.0);
    }
    wait(&mut session, 1);
    assert_eq!(session.game.round.lives, 0);
    session.play(&replay("1 space"));
    assert_eq!(session.report(), play(&[SplitControls], "").report());
}

#[test]
fn the_flame_burns_only_while_the_ship_moves_sideways() {
    for (replay, pixels) in [("5 left", 200), ("5 left;1", 0), ("5 left right", 0)] {
        let frame = play(&[Flame], replay).frame();
        let flame = frame.pixels().iter().filter(|&&it| it == FLAME_COLOR.0);
        assert_eq!(flame.count(), pixels, "{replay}");
    }
}

#[test]
fn the_flame_is_drawn_over_an_asteroid() {
    let mut session = play(&[Flame], "");
    session
        .game
        .world
        .velocities
        .values_mut()
        .for_each(|it| it.vx = 1.0);
    place_asteroid(&mut session, 380.0, 580.0);
    let frame = session.frame();
    assert_eq!(frame.pixel(389, 580), ASTEROID_COLOR);
    assert_eq!(frame.pixel(390, 580), FLAME_COLOR);
    assert_eq!(frame.pixel(409, 589), FLAME_COLOR);
}

#[test]
fn split_controls_give_each_ship_its_own_keys() {
    let on = [SplitControls];
    assert_ships(&on, "10 right", &[(380. + TEN, 540.), (100., 540.)]);
    assert_ships(&on, "13 d;3 a", &[(380., 540.), (100. + TEN, 540.)]);
    assert_ships(&on, "10 left a d", &[(380. - TEN, 540.), (100., 540.)]);
}

#[test]
fn flying_is_as_fast_in_every_direction_and_stops_at_every_edge() {
    assert_ships(&[Fly], "10 up", &[(380., 540. - TEN)]);
    assert_ships(&[Fly], "10 up down", &[(380., 540.)]);
    assert_ships(&[Fly], "10 up left", &[(380. - DIAGONAL, 540. - DIAGONAL)]);
    assert_ships(&[Fly], "600 up left", &[(0., 0.)]);
    assert_ships(&[Fly], "600 down right", &[(760., 560.)]);
}

#[test]
fn a_jump_follows_the_reference_arc() {
    for (replay, y) in [
        ("1 space", 533.611),
        ("1 space;9", 488.611),
        ("1 space;23", 463.333),
        ("1 space;59", 540.000),
        ("1 space;10;1 space;12", 463.333),
    ] {
        assert_ships(&[Jump], replay, &[(380., y)]);
    }
}

#[test]
fn a_flying_ship_jumps_from_where_it_is_and_ignores_up_meanwhile() {
    let on = [Fly, Jump];
    assert_ships(&on, "10 up;1 space;59", &[(380., 540. - TEN)]);
    assert_ships(&on, "1 space;59;10 up", &[(380., 540. - TEN)]);
    assert_ships(&on, "1 space up right;9 up right", &[(380. + TEN, 488.611)]);
}

#[test]
fn a_jump_stops_rising_at_the_top_edge() {
    let mut session = in_peace(&[Fly, Jump], "");
    let ship = session.game.world.players.keys().next().unwrap();
    session.game.world.positions[ship].y = 20.0;
    // It meets the edge in the fourth update, and falls from rest in the fifth.
    for (lines, y) in [("1 space;3", 0.0), ("1", 0.278), ("26", 20.0)] {
        session.play(&replay(lines));
        assert_near(session.game.world.positions[ship].y, y);
    }
}

/// Is a ship still steering for a click after `replay`?
fn steering(replay: &str) -> bool {
    let world = in_peace(&[Mouse], replay).game.world;
    world.autopilots.values().any(|it| it.target.is_some())
}

#[test]
fn a_click_steers_the_centre_to_its_x_without_overshoot() {
    let needed = ((583.0 - 380.0) / STEP) as u32;
    for updates in 1..needed + 10 {
        let x = (380.0 + updates as f32 * STEP).min(583.0);
        assert_ships(&[Mouse], &format!("{updates} click 603 50"), &[(x, 540.)]);
    }
    assert!(steering("1 click 603 50"));
    assert!(!steering("600 click 603 50"));
}

#[test]
fn a_wall_or_an_arrow_ends_mouse_steering() {
    let on = [Mouse];
    assert_ships(&on, "600 click 0 0", &[(0., 540.)]);
    assert!(!steering("600 click 0 0"));
    assert_ships(&on, "13 click 799 0;3 left;30", &[(380. + TEN, 540.)]);
    assert_ships(&on, "10 click 799 0;1 down;30", &[(380. + TEN, 540.)]);
}

#[test]
fn mouse_steering_is_normalised_with_flying() {
    let diagonal = (380. + DIAGONAL, 540. - DIAGONAL);
    assert_ships(&[Fly, Mouse], "10 up click 799 0", &[diagonal]);
    assert_ships(&[Fly, Mouse], "600 up click 500 0", &[(480., 0.)]);
}

#[test]
fn the_second_ship_flies_with_w_and_s_and_ignores_clicks() {
    let on = [SplitControls, Fly, Mouse];
    let apart = [(380. + 16. * STEP, 540.), (100., 540. - TEN)];
    assert_ships(&on, "13 w click 799 0;3 s", &apart);
    assert_ships(&on, "10 up", &[(380., 540. - TEN), (100., 540.)]);
}

#[test]
fn space_jumps_and_fires_for_every_ship() {
    let on = [SplitControls, Jump, Lasers];
    assert_ships(&on, "1 space", &[(380., 533.611), (100., 533.611)]);
    assert_eq!(rows(&play(&on, "1 space"), "lasers"), 2);
}

#[test]
fn a_power_up_drops_every_ten_seconds_and_a_missed_one_is_cleaned_up() {
    let mut session = in_peace(&[Shield], "");
    // It falls from -20 to 650, at 2.5 an update, in 268 updates.
    for (updates, power_ups) in [(599, 0), (1, 1), (267, 1), (2, 0), (330, 0), (1, 1)] {
        wait(&mut session, updates);
        assert_eq!(rows(&session, "power_ups"), power_ups);
        assert_eq!(rows(&session, "positions"), 1 + power_ups);
    }
}

#[test]
fn power_ups_do_not_change_the_asteroids() {
    let asteroids = |on| {
        let world = play(on, "seed 7;1150").game.world;
        let place = |id| format!("{:?}", world.positions[id]);
        let mut places: Vec<String> = world.asteroids.keys().map(place).collect();
        places.sort();
        places
    };
    assert!(asteroids(&[]).len() > 3);
    assert_eq!(asteroids(&[Shield]), asteroids(&[]));
}

#[test]
fn a_shield_protects_the_one_ship_that_caught_it_for_five_seconds() {
    let mut session = in_peace(&[SecondPlayer, Shield], "");
    wait(&mut session, 600);
    let world = &mut session.game.world;
    let power_up = world.entities.keys().last().unwrap();
    world.positions[power_up] = Position { x: 390.0, y: 530.0 };
    wait(&mut session, 298);
    assert_eq!(rows(&session, "power_ups"), 0);

    // The shield's last two updates, then the one after.
    for (x, lives) in [(100.0, 2), (380.0, 2), (380.0, 1)] {
        place_asteroid(&mut session, x, 540.0);
        wait(&mut session, 1);
        assert_eq!(session.game.round.lives, lives);
        assert_eq!(rows(&session, "asteroids"), 0);
    }
}

#[test]
fn lasers_fire_four_a_second_however_space_is_pressed() {
    for (replay, lasers) in [
        ("15 space", 1),
        ("16 space", 2),
        ("46 space", 4),
        ("1 space;1;1 space;1;1 space", 1),
    ] {
        assert_eq!(rows(&play(&[Lasers], replay), "lasers"), lasers, "{replay}");
    }
}

#[test]
fn a_laser_rises_at_600_and_a_miss_is_cleaned_up() {
    let mut session = in_peace(&[Lasers], "1 space");
    wait(&mut session, 30);
    let laser = session.report().places[1];
    assert_eq!((laser.x, laser.width), (397.0, 6.0));
    assert_near(laser.y, 234.0);
    wait(&mut session, 25);
    assert_eq!(
        (rows(&session, "lasers"), rows(&session, "sprites")),
        (0, 1)
    );
}

#[test]
fn one_laser_and_one_asteroid_destroy_each_other() {
    let mut session = in_peace(&[Lasers], "1 space");
    place_asteroid(&mut session, 380.0, 400.0);
    place_asteroid(&mut session, 380.0, 400.0);
    wait(&mut session, 15);
    assert_eq!(rows(&session, "lasers"), 0);
    assert_eq!(rows(&session, "asteroids"), 1);
    assert_eq!(session.game.round.lives, 3);
}

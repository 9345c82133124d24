//! What each challenge does, alone and with the others.

mod common;

use challenges::Challenge::{self, *};
use common::{Played, place_asteroid, play};
use engine::Color;
use testkit::{assert_near, replay};
use unit4_collisions::components::Position;

/// Asserts where each ship is after `replay`, the green one first.
#[track_caller]
fn assert_ships(on: &[Challenge], replay: &str, expected: &[(f32, f32)]) {
    let session = play(on, replay);
    let world = &session.game.base.world;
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

/// Plays on with nothing held and no asteroids.
fn wait_in_peace(session: &mut Played, updates: u32) {
    for _ in 0..updates {
        session.game.base.spawner.timer = 0.0;
        session.update(Default::default());
    }
}

/// How far a ship gets along each axis in 30 updates of a diagonal.
const DIAGONAL: f32 = 141.421;

#[test]
fn the_arrows_move_both_ships_until_they_merge_at_a_wall() {
    assert_ships(&[SecondPlayer], "30 right", &[(580., 540.), (300., 540.)]);
    assert_ships(&[SecondPlayer], "60 left;3 right", &[(20., 540.); 2]);
}

#[test]
fn two_ships_share_their_lives_and_restart_apart() {
    let mut session = play(&[SplitControls], "15 left d");
    for x in [280.0, 200.0, 200.0] {
        place_asteroid(&mut session, x, 540.0);
    }
    session.play(&replay("1"));
    assert_eq!(session.game.base.round.lives, 0);
    session.play(&replay("1 space"));
    assert_eq!(session.report(), play(&[SplitControls], "").report());
}

#[test]
fn the_flame_burns_only_while_the_ship_moves_sideways() {
    for (replay, pixels) in [("5 left", 200), ("5 left;1", 0), ("5 left right", 0)] {
        let frame = play(&[Flame], replay).frame();
        let flame = frame.pixels().iter().filter(|&&it| it == 0xff8833);
        assert_eq!(flame.count(), pixels, "{replay}");
    }
}

#[test]
fn the_flame_is_drawn_over_an_asteroid() {
    let mut session = play(&[Flame], "3 right");
    place_asteroid(&mut session, 400.0, 580.0);
    let frame = session.frame();
    assert_eq!(frame.pixel(409, 580), Color(0x778899));
    assert_eq!(frame.pixel(410, 580), Color(0xff8833));
    assert_eq!(frame.pixel(429, 589), Color(0xff8833));
}

#[test]
fn split_controls_give_each_ship_its_own_keys() {
    let on = [SplitControls];
    assert_ships(&on, "30 right", &[(580., 540.), (100., 540.)]);
    assert_ships(&on, "30 d;3 a", &[(380., 540.), (280., 540.)]);
    assert_ships(&on, "30 left a d", &[(180., 540.), (100., 540.)]);
}

#[test]
fn flying_is_400_in_every_direction_and_stops_at_every_edge() {
    assert_ships(&[Fly], "30 up", &[(380., 340.)]);
    assert_ships(&[Fly], "30 up down", &[(380., 540.)]);
    assert_ships(&[Fly], "30 up left", &[(380. - DIAGONAL, 540. - DIAGONAL)]);
    assert_ships(&[Fly], "120 up left", &[(0., 0.)]);
    assert_ships(&[Fly], "120 down right", &[(760., 560.)]);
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
    assert_ships(&on, "30 up;1 space;59", &[(380., 340.)]);
    assert_ships(&on, "1 space up right;23 up right", &[(540., 463.333)]);
}

#[test]
fn a_jump_stops_rising_at_the_top_edge() {
    // From y = 20 it meets the edge in the fourth update, and falls from rest in the fifth.
    assert_ships(&[Fly, Jump], "78 up;1 space;3", &[(380., 0.)]);
    assert_ships(&[Fly, Jump], "78 up;1 space;4", &[(380., 0.278)]);
    assert_ships(&[Fly, Jump], "78 up;1 space;30", &[(380., 20.)]);
}

#[test]
fn a_click_steers_the_centre_to_its_x_without_overshoot() {
    for updates in 1..40 {
        let x = (380.0 + updates as f32 * 400.0 / 60.0).min(583.0);
        assert_ships(&[Mouse], &format!("{updates} click 603 50"), &[(x, 540.)]);
    }
    assert_eq!(rows(&play(&[Mouse], "40 click 603 50"), "targets"), 0);
}

#[test]
fn a_wall_or_an_arrow_ends_mouse_steering() {
    assert_ships(&[Mouse], "90 click 0 0", &[(0., 540.)]);
    assert_eq!(rows(&play(&[Mouse], "90 click 0 0"), "targets"), 0);
    assert_ships(&[Mouse], "6 click 799 0;3 left;30", &[(400., 540.)]);
    assert_ships(&[Mouse], "6 click 799 0;1 down;30", &[(420., 540.)]);
}

#[test]
fn mouse_steering_is_normalised_with_flying() {
    let diagonal = (380. + DIAGONAL, 540. - DIAGONAL);
    assert_ships(&[Fly, Mouse], "30 up click 799 0", &[diagonal]);
    assert_ships(&[Fly, Mouse], "120 up click 500 0", &[(480., 0.)]);
}

#[test]
fn the_second_ship_flies_with_w_and_s_and_ignores_clicks() {
    let on = [SplitControls, Fly, Mouse];
    assert_ships(&on, "30 w click 799 0;3 s", &[(600., 540.), (100., 360.)]);
    assert_ships(&on, "30 up", &[(380., 340.), (100., 540.)]);
}

#[test]
fn space_jumps_and_fires_for_every_ship() {
    let session = play(&[SplitControls, Jump, Lasers], "1 space");
    assert_eq!((rows(&session, "jumps"), rows(&session, "lasers")), (2, 2));
}

#[test]
fn a_power_up_drops_every_ten_seconds_and_a_missed_one_is_cleaned_up() {
    let mut session = play(&[Shield], "");
    // It falls from -20 to 650, at 2.5 an update, in 268 updates.
    for (updates, power_ups) in [(599, 0), (1, 1), (267, 1), (2, 0), (330, 0), (1, 1)] {
        wait_in_peace(&mut session, updates);
        assert_eq!(rows(&session, "power_ups"), power_ups);
        assert_eq!(rows(&session, "positions"), 1 + power_ups);
    }
}

#[test]
fn power_ups_do_not_change_the_asteroids() {
    let asteroids = |on| {
        let world = play(on, "seed 7;1150").game.base.world;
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
    let mut session = play(&[SecondPlayer, Shield], "");
    wait_in_peace(&mut session, 600);
    let world = &mut session.game.base.world;
    let power_up = world.entities.keys().last().unwrap();
    world.positions[power_up] = Position { x: 390.0, y: 530.0 };
    wait_in_peace(&mut session, 298);
    assert_eq!(rows(&session, "power_ups"), 0);

    // The shield's last two updates, then the one after.
    for (x, lives) in [(100.0, 2), (380.0, 2), (380.0, 1)] {
        place_asteroid(&mut session, x, 540.0);
        wait_in_peace(&mut session, 1);
        assert_eq!(session.game.base.round.lives, lives);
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
    let mut session = play(&[Lasers], "1 space");
    wait_in_peace(&mut session, 30);
    let laser = session.report().places[1];
    assert_eq!((laser.x, laser.size), (397.0, 6.0));
    assert_near(laser.y, 234.0);
    wait_in_peace(&mut session, 25);
    assert_eq!(
        (rows(&session, "lasers"), rows(&session, "sprites")),
        (0, 1)
    );
}

#[test]
fn one_laser_and_one_asteroid_destroy_each_other() {
    let mut session = play(&[Lasers], "1 space");
    place_asteroid(&mut session, 380.0, 400.0);
    place_asteroid(&mut session, 380.0, 400.0);
    wait_in_peace(&mut session, 15);
    assert_eq!(rows(&session, "lasers"), 0);
    assert_eq!(rows(&session, "asteroids"), 1);
    assert_eq!(session.game.base.round.lives, 3);
}

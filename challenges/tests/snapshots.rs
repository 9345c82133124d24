//! The framebuffer of each challenge.

mod common;

use challenges::components::Position;
use challenges::flags::Challenge::*;
use challenges::flags::FLAGS;
use challenges::flame::FLAME_COLOR;
use challenges::lasers::LASER_COLOR;
use challenges::recipes::{ASTEROID_COLOR, PLAYER_COLOR};
use challenges::second_player::SECOND_COLOR;
use challenges::shield::{SHIELD_COLOR, spawn_power_up};
use challenges::systems::PLAYER_SPEED;
use challenges::tank::{GREY, RED, TankGame};
use common::{Played, place_asteroid, play};
use engine::Color;
use engine::harness::DT;
use testkit::{Subject, assert_frame, replay};

const SHIP: Subject = Subject::new("the ship", PLAYER_COLOR);
const SECOND_SHIP: Subject = Subject::new("the second ship", SECOND_COLOR);
const FLAME: Subject = Subject::new("the flame", FLAME_COLOR);
const LASER: Subject = Subject::new("the lasers", LASER_COLOR);
const SHIELD: Subject = Subject::new("the shield", SHIELD_COLOR);
const CROSS: Subject = Subject::new("the cross", Color::WHITE).within(680, 400, 1, 1);

/// How many updates a ship needs to go about this far.
fn updates_for(pixels: f32) -> u32 {
    (pixels / (PLAYER_SPEED * DT)).round() as u32
}

/// Has the first ship, which must be at its start, catch a power-up.
fn catch_power_up(session: &mut Played) {
    let game = &mut *session.game;
    let id = spawn_power_up(&mut game.world, &mut game.dropper.rng);
    game.world.positions[id] = Position { x: 390.0, y: 530.0 };
    session.play(&replay("1"));
    // A power-up has the shield's colour, so none may be left to pass for one.
    assert!(session.game.world.power_ups.is_empty());
}

#[test]
fn two_ships_move_as_one() {
    let session = play(&[SecondPlayer], "seed 7;150;15 right");
    assert_frame!("second-player", session.frame(), [SHIP, SECOND_SHIP]);
}

#[test]
fn a_moving_ship_has_a_flame() {
    let session = play(&[Flame], "seed 7;150;15 right");
    assert_frame!("flame", session.frame(), [SHIP, FLAME]);
}

#[test]
fn a_ship_at_rest_has_no_flame() {
    let frame = play(&[Flame], "5").frame();
    assert!(!frame.pixels().contains(&FLAME_COLOR.0));
    assert_frame!("flame-at-rest", frame, [SHIP]);
}

#[test]
fn the_flame_covers_an_asteroid() {
    let mut session = play(&[Flame], &format!("{} right", updates_for(20.0)));
    place_asteroid(&mut session, 410.0, 580.0);
    let asteroid = Subject::new("the asteroid", ASTEROID_COLOR);
    let over = FLAME.within(410, 580, 40, 20);
    assert_frame!("flame-over-asteroid", session.frame(), [asteroid, over]);
}

#[test]
fn ships_with_their_own_keys_cross_over() {
    let lines = format!("seed 7;90;{} left d", updates_for(260.0));
    let subjects = [
        SHIP.within(0, 0, 250, 600),
        SECOND_SHIP.within(250, 0, 550, 600),
    ];
    let session = play(&[SplitControls], &lines);
    assert_frame!("split-controls", session.frame(), subjects);
}

#[test]
fn a_ship_flies_to_the_middle() {
    let lines = format!("seed 7;150;{} up right", updates_for(300.0));
    let aloft = SHIP.within(0, 0, 800, 400);
    assert_frame!("fly", play(&[Fly], &lines).frame(), [aloft]);
}

#[test]
fn a_ship_is_at_the_top_of_its_jump() {
    let session = play(&[Jump], "seed 7;150;1 space;22");
    assert_frame!("jump", session.frame(), [SHIP.within(0, 0, 800, 480)]);
}

#[test]
fn a_ship_steers_for_a_cross() {
    let lines = format!("seed 7;150;{} click 680 400", updates_for(133.0));
    let under_way = SHIP.within(480, 0, 160, 600);
    assert_frame!("mouse", play(&[Mouse], &lines).frame(), [under_way, CROSS]);
}

#[test]
fn a_ship_that_caught_a_power_up_has_a_frame() {
    let mut session = play(&[Shield], "seed 7;500");
    catch_power_up(&mut session);
    assert_frame!("shield", session.frame(), [SHIP, SHIELD]);
}

#[test]
fn lasers_rise_in_a_column() {
    let session = play(&[Lasers], "seed 7;150;50 space");
    let subjects = [LASER.within(0, 0, 800, 300), LASER.within(0, 300, 800, 300)];
    assert_frame!("lasers", session.frame(), subjects);
}

#[test]
fn all_challenges_show_together() {
    let mut session = play(&FLAGS.map(|(challenge, _, _)| challenge), "seed 7;100");
    catch_power_up(&mut session);
    let lines = format!("{} up w;18 space d click 680 400", updates_for(60.0));
    session.play(&replay(&lines));
    let aloft = SHIP.within(0, 0, 800, 440);
    let subjects = [aloft, SECOND_SHIP, FLAME, CROSS, SHIELD, LASER];
    assert_frame!("all", session.frame(), subjects);
}

#[test]
fn the_hero_drives_among_grey_tanks() {
    let lines = "20 click 200 120;20 left click 650 150;30 up click 250 450;10";
    let subjects = [
        Subject::new("the hero", RED),
        Subject::new("the other tanks", GREY),
    ];
    assert_frame!("tank", testkit::play::<TankGame>(lines).frame(), subjects);
}

//! The framebuffer at unit 4's key moments. With seed 7, a ship that stays put is hit in updates
//! 858, 1193 and 1218.

use engine::Color;
use engine::harness::{Session, draw_inspector};
use testkit::{Subject, assert_frame, play, replay};
use unit4_collisions::AsteroidDodge;
use unit4_collisions::recipes::{ASTEROID_COLOR, PLAYER_COLOR};
use unit4_collisions::round::LIVES;

const SHIP: Subject = Subject::new("the ship", PLAYER_COLOR);
const LIVES_TEXT: Subject = Subject::new("the lives", Color::WHITE).within(0, 0, 200, 40);
const SCORE_TEXT: Subject = Subject::new("the score", Color::WHITE).within(600, 0, 200, 40);

/// One update before the first hit, with the ship moved squarely under the asteroid.
fn about_to_be_hit() -> Session<AsteroidDodge> {
    let mut session = play::<AsteroidDodge>("seed 7;857");
    let world = &mut session.game.world;
    let ship = world.players.keys().next().unwrap();
    world.positions[ship].x = 407.0;
    session
}

#[test]
fn an_asteroid_is_about_to_hit() {
    let asteroid = Subject::new("the asteroid", ASTEROID_COLOR).within(407, 530, 40, 10);
    let frame = about_to_be_hit().frame();
    assert_frame!("before-hit", frame, [SHIP, asteroid, LIVES_TEXT]);
}

#[test]
fn a_hit_takes_the_asteroid_and_a_life() {
    let mut session = about_to_be_hit();
    session.play(&replay("1"));
    assert_eq!(session.game.round.lives, LIVES - 1);
    assert_frame!("hit", session.frame(), [SHIP, LIVES_TEXT]);
}

#[test]
fn the_last_hit_ends_the_game() {
    let title = Subject::new("Game Over", Color::WHITE).within(200, 240, 400, 60);
    let hint = Subject::new("the hint", Color::WHITE).within(200, 320, 400, 30);
    let frame = play::<AsteroidDodge>("seed 7;36000").frame();
    assert_frame!("game-over", frame, [title, hint, LIVES_TEXT, SCORE_TEXT]);
}

#[test]
fn space_restarts_the_game() {
    let session = play::<AsteroidDodge>("seed 7;36000;1 space");
    assert_eq!(session.game.round.lives, LIVES);
    assert_frame!("restart", session.frame(), [SHIP, LIVES_TEXT, SCORE_TEXT]);
}

#[test]
fn the_largest_score_stays_on_the_canvas() {
    let mut session = play::<AsteroidDodge>("");
    session.game.round.updates = u32::MAX;
    let long = SCORE_TEXT.within(600, 0, 60, 40);
    assert_frame!("long-score", session.frame(), [long]);
}

#[test]
fn the_inspector_shows_the_rows_of_the_entity_under_the_mouse() {
    let session = play::<AsteroidDodge>("seed 7;857");
    let mut frame = session.frame();
    draw_inspector(session.game.as_ref(), &[], Some((400.0, 560.0)), &mut frame);
    let rows = Subject::new("the ship's rows", Color(0xffee55)).within(0, 240, 150, 50);
    assert_frame!("inspector", frame, [SHIP, rows]);
}

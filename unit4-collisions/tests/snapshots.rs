//! The framebuffer at unit 4's key moments. With seed 7, a ship that stays put is hit in updates
//! 858, 1193 and 1218.

use engine::harness::draw_inspector;
use testkit::{assert_frame, play, replay};
use unit4_collisions::AsteroidDodge;

#[test]
fn a_hit_takes_the_asteroid_and_a_life() {
    let mut session = play::<AsteroidDodge>("seed 7;800;4 right;53");
    assert_frame!("before-hit", session.frame());
    session.play(&replay("1"));
    assert_frame!("hit", session.frame());
}

#[test]
fn the_third_hit_ends_the_game() {
    assert_frame!("game-over", play::<AsteroidDodge>("seed 7;1300").frame());
}

#[test]
fn space_restarts_the_game() {
    let session = play::<AsteroidDodge>("seed 7;1300;1 space");
    assert_frame!("restart", session.frame());
}

#[test]
fn the_largest_score_stays_on_the_canvas() {
    let mut session = play::<AsteroidDodge>("");
    session.game.round.updates = u32::MAX;
    assert_frame!("long-score", session.frame());
}

#[test]
fn the_inspector_shows_the_rows_of_the_entity_under_the_mouse() {
    let session = play::<AsteroidDodge>("seed 7;857");
    let mut frame = session.frame();
    draw_inspector(session.game.as_ref(), Some((400.0, 560.0)), &mut frame);
    assert_frame!("inspector", frame);
}

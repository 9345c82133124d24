//! The framebuffer at unit 2's key moments.

use testkit::{Subject, assert_frame, play};
use unit2_player::AsteroidDodge;
use unit2_player::recipes::PLAYER_COLOR;

const SHIP: Subject = Subject::new("the ship", PLAYER_COLOR);

#[test]
fn the_ship_rests_at_the_bottom() {
    let frame = play::<AsteroidDodge>("60").frame();
    assert_frame!("rest", frame, [SHIP.within(300, 500, 200, 100)]);
}

#[test]
fn the_ship_touches_the_left_wall() {
    let frame = play::<AsteroidDodge>("600 left").frame();
    assert_frame!("left-wall", frame, [SHIP.within(0, 0, 1, 600)]);
}

#[test]
fn the_ship_touches_the_right_wall() {
    let frame = play::<AsteroidDodge>("600 right").frame();
    assert_frame!("right-wall", frame, [SHIP.within(799, 0, 1, 600)]);
}

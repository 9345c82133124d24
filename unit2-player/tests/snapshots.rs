//! The framebuffer at unit 2's key moments.

use testkit::{assert_frame, play};
use unit2_player::AsteroidDodge;

#[test]
fn the_ship_rests_at_the_bottom() {
    assert_frame!("rest", play::<AsteroidDodge>("60").frame());
}

#[test]
fn the_ship_touches_the_left_wall() {
    assert_frame!("left-wall", play::<AsteroidDodge>("120 left").frame());
}

#[test]
fn the_ship_touches_the_right_wall() {
    assert_frame!("right-wall", play::<AsteroidDodge>("120 right").frame());
}

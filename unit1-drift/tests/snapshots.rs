//! The framebuffer at unit 1's key moments.

use testkit::{assert_frame, play};
use unit1_drift::AsteroidDodge;

#[test]
fn the_square_starts_near_the_top_left() {
    assert_frame!("start", play::<AsteroidDodge>("").frame());
}

#[test]
fn the_square_drifts_to_the_middle_in_five_seconds() {
    assert_frame!("drift", play::<AsteroidDodge>("300").frame());
}

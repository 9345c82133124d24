//! The framebuffer at unit 1's key moments.

use engine::Color;
use testkit::{Subject, assert_frame, play};
use unit1_drift::AsteroidDodge;

const SQUARE: Subject = Subject::new("the square", Color::WHITE);

#[test]
fn the_square_starts_near_the_top_left() {
    let frame = play::<AsteroidDodge>("").frame();
    assert_frame!("start", frame, [SQUARE.within(0, 0, 200, 200)]);
}

#[test]
fn the_square_drifts_to_the_middle_in_five_seconds() {
    let frame = play::<AsteroidDodge>("300").frame();
    assert_frame!("drift", frame, [SQUARE.within(300, 200, 200, 200)]);
}

//! The framebuffer at unit 3's key moments.

use testkit::{assert_frame, play};
use unit3_asteroids::AsteroidDodge;

#[test]
fn a_field_of_asteroids_falls() {
    assert_frame!("field", play::<AsteroidDodge>("seed 7;500").frame());
}

#[test]
fn an_asteroid_passes_through_the_ship() {
    let session = play::<AsteroidDodge>("seed 7;800;4 right;64");
    assert_frame!("pass-through", session.frame());
}

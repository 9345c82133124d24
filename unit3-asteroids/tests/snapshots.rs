//! The framebuffer at unit 3's key moments.

use testkit::{Subject, assert_frame, play};
use unit3_asteroids::AsteroidDodge;
use unit3_asteroids::recipes::{ASTEROID_COLOR, PLAYER_COLOR};

const SHIP: Subject = Subject::new("the ship", PLAYER_COLOR);
const ASTEROID: Subject = Subject::new("an asteroid", ASTEROID_COLOR);

#[test]
fn a_field_of_asteroids_falls() {
    let frame = play::<AsteroidDodge>("seed 7;500").frame();
    assert_frame!("field", frame, [SHIP, ASTEROID]);
}

#[test]
fn an_asteroid_passes_through_the_ship() {
    let mut session = play::<AsteroidDodge>("seed 7;868");
    let world = &mut session.game.world;
    let ship = world.players.keys().next().unwrap();
    world.positions[ship].x = 407.0;
    let inside = ASTEROID.within(407, 540, 40, 40);
    assert_frame!("pass-through", session.frame(), [SHIP, inside]);
}

//! The framebuffer at unit 5's key moments.

use engine::Color;
use engine::harness::{Session, draw_inspector};
use testkit::{Subject, assert_frame, play, replay};
use unit5_combat::AsteroidDodge;
use unit5_combat::components::{Position, Velocity};
use unit5_combat::recipes::*;
use unit5_combat::round::LIVES;

const SHIP: Subject = Subject::new("the ship", PLAYER_COLOR);
const SPARKS: Subject = Subject::new("the sparks", SPARK_COLOR);

/// A new game with a large asteroid that hangs above the ship, with its middle at `y`.
fn under_a_large_asteroid(y: f32) -> Session<AsteroidDodge> {
    let mut session = play::<AsteroidDodge>("");
    let (center, still) = (Position { x: 400.0, y }, Velocity { vx: 0.0, vy: 0.0 });
    spawn_rock(&mut session.game.world, center, still, 3);
    session
}

#[test]
fn every_kind_of_entity_is_on_the_canvas() {
    let frame = play::<AsteroidDodge>("seed 508;340 space;12 space left;16 up").frame();
    let asteroids = Subject::new("the asteroids", ASTEROID_COLOR);
    let shots = Subject::new("the shots", SHOT_COLOR);
    let missile = Subject::new("the missile", MISSILE_COLOR);
    let mine = Subject::new("the mine", MINE_COLOR);
    let all = [SHIP, SPARKS, asteroids, shots, missile, mine];
    assert_frame!("battle", frame, all);
}

#[test]
fn a_large_asteroid_splits_into_two_pieces() {
    let mut session = under_a_large_asteroid(300.0);
    session.play(&replay("1 up;55"));
    let left = Subject::new("the left piece", ASTEROID_COLOR).within(300, 300, 80, 120);
    let right = Subject::new("the right piece", ASTEROID_COLOR).within(420, 300, 80, 120);
    assert_frame!("split", session.frame(), [SHIP, left, right]);
}

#[test]
fn the_pieces_pass_through_a_ship_that_has_just_been_hit() {
    let mut session = under_a_large_asteroid(525.0);
    session.play(&replay("23"));
    assert_eq!(session.game.round.lives, LIVES - 1);
    let pieces = Subject::new("the pieces", ASTEROID_COLOR).within(350, 540, 100, 60);
    assert_frame!("safe", session.frame(), [SHIP, pieces]);
}

#[test]
fn the_inspector_fits_every_bucket_and_the_rows_of_the_ship() {
    let session = under_a_large_asteroid(300.0);
    let mut frame = session.frame();
    draw_inspector(session.game.as_ref(), &[], Some((400.0, 560.0)), &mut frame);
    let panel = Subject::new("the panel", Color(0xffee55)).within(0, 40, 300, 500);
    assert_frame!("inspector", frame, [SHIP, panel]);
}

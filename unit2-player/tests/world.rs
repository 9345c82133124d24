//! What unit 2 claims about worlds that the game itself never builds.

use engine::Color;
use testkit::{assert_near, play, replay};
use unit2_player::ecs::World;
use unit2_player::{AsteroidDodge, spawn_player};

#[test]
fn the_arrows_move_every_player() {
    let mut session = play::<AsteroidDodge>("");
    let second = spawn_player(&mut session.game.world, 100.0, Color::WHITE);
    session.play(&replay("30 right"));
    assert_near(session.game.world.positions[second].x, 300.0);
}

#[test]
fn an_entity_without_the_marker_is_neither_steered_nor_clamped() {
    let mut session = play::<AsteroidDodge>("");
    let other = spawn_player(&mut session.game.world, -50.0, Color::WHITE);
    session.game.world.players.remove(other);
    session.play(&replay("30 right"));
    assert_eq!(session.game.world.positions[other].x, -50.0);
}

#[test]
fn a_ship_wider_than_the_canvas_stays_at_the_left_wall() {
    let mut session = play::<AsteroidDodge>("");
    let ship = session.game.world.players.keys().next().unwrap();
    session.game.world.sprites[ship].size = 900.0;
    session.play(&replay("30 right"));
    assert_eq!(session.game.world.positions[ship].x, 0.0);
}

#[test]
fn a_destroyed_ship_leaves_no_row() {
    let mut session = play::<AsteroidDodge>("");
    let world: &mut World = &mut session.game.world;
    world.destroy_entity(world.players.keys().next().unwrap());
    assert!(world.entities.is_empty());
    let empty = "positions (0)\nvelocities (0)\nsprites (0)\nplayers (0)\n";
    assert_eq!(session.report().to_string(), empty);
}

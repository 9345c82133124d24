//! Collisions, on worlds arranged for the purpose. The ship covers (380, 540) to (420, 580).

use engine::{Color, Game};
use testkit::{play, replay};
use unit4_collisions::components::Position;
use unit4_collisions::systems::{collision_system, spawn_asteroid};
use unit4_collisions::{AsteroidDodge, Phase, Round, spawn_player};

/// Adds an asteroid of size 20 that stays at (`x`, `y`).
fn place_asteroid(game: &mut AsteroidDodge, x: f32, y: f32) {
    let id = spawn_asteroid(&mut game.world, &mut game.spawner.rng);
    game.world.positions[id] = Position { x, y };
    game.world.sprites[id].size = 20.0;
    game.world.velocities.remove(id);
}

fn hits_at(x: f32, y: f32) -> usize {
    let mut game = AsteroidDodge::new(0);
    place_asteroid(&mut game, x, y);
    collision_system(&mut game.world).len()
}

#[test]
fn touching_edges_do_not_overlap() {
    for (x, y) in [
        (360.0, 550.0),
        (420.0, 550.0),
        (390.0, 520.0),
        (390.0, 580.0),
    ] {
        assert_eq!(hits_at(x, y), 0, "at ({x}, {y})");
    }
}

#[test]
fn a_tenth_of_a_pixel_over_any_edge_is_a_hit() {
    for (x, y) in [
        (360.1, 550.0),
        (419.9, 550.0),
        (390.0, 520.1),
        (390.0, 579.9),
    ] {
        assert_eq!(hits_at(x, y), 1, "at ({x}, {y})");
    }
}

#[test]
fn each_hit_in_one_update_costs_a_life_until_there_are_none() {
    for (asteroids, lives, phase) in [(2, 1, Phase::Playing), (5, 0, Phase::GameOver)] {
        let mut session = play::<AsteroidDodge>("");
        for _ in 0..asteroids {
            place_asteroid(&mut session.game, 390.0, 550.0);
        }
        session.play(&replay("1"));
        let AsteroidDodge { world, round, .. } = *session.game;
        assert_eq!((round.lives, round.phase), (lives, phase));
        assert_eq!(world.entities.len(), 1);
    }
}

#[test]
fn one_asteroid_on_two_ships_is_one_hit() {
    let mut game = AsteroidDodge::new(0);
    spawn_player(&mut game.world, 385.0, Color::WHITE);
    place_asteroid(&mut game, 390.0, 550.0);
    assert_eq!(collision_system(&mut game.world).len(), 1);
}

#[test]
fn a_hit_names_the_ship_that_was_struck() {
    let mut game = AsteroidDodge::new(0);
    let second = spawn_player(&mut game.world, 100.0, Color::WHITE);
    place_asteroid(&mut game, 110.0, 550.0);
    assert_eq!(collision_system(&mut game.world)[0].player, second);
}

#[test]
fn the_score_is_exact_for_an_hour() {
    let mut round = Round::start();
    for update in 1..=3600 * 60 {
        round.advance(&[]);
        assert_eq!(round.score(), update / 60);
    }
}

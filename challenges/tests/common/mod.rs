//! Helpers for the challenge tests.

use challenges::AsteroidDodge;
use challenges::components::Position;
use challenges::ecs::Entity;
use challenges::flags::Challenge;
use challenges::recipes::spawn_asteroid;
use engine::harness::Session;

pub type Played = Session<AsteroidDodge>;

/// A game with the challenges `on` that has played `replay`, whose lines are joined with `;`.
pub fn play(on: &[Challenge], replay: &str) -> Played {
    testkit::play_with(|seed| AsteroidDodge::with(on, seed), replay)
}

/// Adds an asteroid of size 40 that stays at (`x`, `y`).
pub fn place_asteroid(session: &mut Played, x: f32, y: f32) -> Entity {
    let game = &mut *session.game;
    let id = spawn_asteroid(&mut game.world, &mut game.spawner.rng);
    game.world.positions[id] = Position { x, y };
    game.world.sprites[id].size = 40.0;
    game.world.velocities.remove(id);
    id
}

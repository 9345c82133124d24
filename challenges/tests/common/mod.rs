//! Helpers for the challenge tests.

use challenges::{Challenge, ChallengeGame};
use engine::harness::Session;
use unit4_collisions::components::Position;
use unit4_collisions::ecs::Entity;
use unit4_collisions::recipes::spawn_asteroid;

pub type Played = Session<ChallengeGame>;

/// A game with the challenges `on` that has played `replay`, whose lines are joined with `;`.
pub fn play(on: &[Challenge], replay: &str) -> Played {
    testkit::play_with(|seed| ChallengeGame::with(on, seed), replay)
}

/// Adds an asteroid of size 40 that stays at (`x`, `y`).
pub fn place_asteroid(session: &mut Played, x: f32, y: f32) -> Entity {
    let base = &mut session.game.base;
    let id = spawn_asteroid(&mut base.world, &mut base.spawner.rng);
    base.world.positions[id] = Position { x, y };
    base.world.sprites[id].size = 40.0;
    base.world.velocities.remove(id);
    id
}

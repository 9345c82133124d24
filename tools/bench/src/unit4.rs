//! How a crowd of unit 4 is kept up.

use unit4_collisions::AsteroidDodge;
use unit4_collisions::recipes::spawn_asteroid;
use unit4_collisions::round::Phase;

pub fn refill(game: &mut AsteroidDodge, count: usize) {
    assert_eq!(game.round.phase, Phase::Playing);
    game.round.lives = crate::crowd::LIVES;
    for _ in game.world.asteroids.len()..count {
        spawn_asteroid(&mut game.world, &mut game.spawner.rng);
    }
}

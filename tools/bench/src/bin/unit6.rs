//! Unit 6 with 1,000 asteroids and 50 shots.

#[path = "../crowd.rs"]
mod crowd;

use unit6_arcade::components::{Position, Team};
use unit6_arcade::recipes::{spawn_asteroid, spawn_shot};
use unit6_arcade::round::Phase;
use unit6_arcade::{AsteroidDodge, waves::WAVES};

fn refill(game: &mut AsteroidDodge, count: usize) {
    assert_eq!(game.round.phase, Phase::Playing);
    game.round.lives = crowd::LIVES;
    for _ in game.world.asteroids.len()..count {
        // The second wave has asteroids of every size.
        spawn_asteroid(&mut game.world, &WAVES[1], &mut game.spawner.rng);
    }
    let friends = game.world.teams.values().filter(|it| **it == Team::Friend);
    // The ship is the first of the friends.
    for shot in friends.count()..=50 {
        let x = ((game.round.score as usize + shot * 157) % 800) as f32;
        spawn_shot(&mut game.world, Position { x, y: 590.0 });
    }
}

fn main() {
    let mut crowd = crowd::Crowd::new(1000, refill);
    let mut canvas = engine::Canvas::default();
    for line in std::io::stdin().lines() {
        let seconds = crowd.time_frames(line.unwrap().parse().unwrap(), |session| {
            // A window also asks for the events and the sounds of each update.
            std::hint::black_box((session.last_events(), session.sounds()));
            session.draw(&mut canvas);
        });
        println!("{seconds}");
    }
}

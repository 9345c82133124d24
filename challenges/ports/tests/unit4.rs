//! Each port plays the same replays as unit 4, and must show and report the same game.

use engine::harness::{Controls, Session};
use engine::{Game, Key, Report};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use unit4_collisions::AsteroidDodge;
use unit4_collisions::round::Phase;

/// Each seed is played until it has been lost and restarted this many times.
const RESTARTS: u32 = 2;

/// An hour of play, so that a game that cannot be lost fails the test instead of hanging it.
const MAX_UPDATES: u32 = 216_000;

#[test]
fn the_hecs_port_plays_as_unit_4_does() {
    for seed in 0..4 {
        play_beside_unit_4::<on_hecs::AsteroidDodge>(seed);
    }
}

#[test]
fn the_bevy_port_plays_as_unit_4_does() {
    for seed in 0..4 {
        play_beside_unit_4::<on_bevy::AsteroidDodge>(seed);
    }
}

fn play_beside_unit_4<Port: Game>(seed: u64) {
    let mut unit = Session::new(Box::new(AsteroidDodge::new(seed)));
    let mut port = Session::new(Box::new(Port::new(seed)));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut controls = Controls::default();
    let (mut restarts, mut was_over) = (0, false);
    for update in 0..MAX_UPDATES {
        let when = format!("seed {seed}, after {update} updates");
        assert_eq!(contents(&port.report()), contents(&unit.report()), "{when}");
        let is_over = unit.game.round.phase == Phase::GameOver;
        // Drawing is the slow part, so frames are compared once a second and when the phase changes.
        if update % 60 == 0 || is_over != was_over {
            let same = port.frame().pixels() == unit.frame().pixels();
            assert!(same, "the frames differ: {when}");
        }
        restarts += u32::from(was_over && !is_over);
        was_over = is_over;
        if restarts == RESTARTS {
            return;
        }
        if rng.random_ratio(1, 40) {
            controls = random_controls(&mut rng);
        }
        unit.update(controls);
        port.update(controls);
    }
    panic!("seed {seed} was restarted only {restarts} times");
}

fn random_controls(rng: &mut Xoshiro256PlusPlus) -> Controls {
    let mut keys = vec![Key::Left, Key::Right, Key::Space];
    keys.retain(|_| rng.random());
    Controls::holding(&keys)
}

/// All that a report says, apart from the ids, which each library hands out in its own way.
fn contents(report: &Report) -> (Vec<String>, Vec<String>) {
    let values = report.values.iter().map(ToString::to_string);
    let buckets = report.buckets.iter().map(ToString::to_string);
    let mut entities = Vec::new();
    for place in &report.places {
        let mut entity = format!("{} at ({}, {})", place.width, place.x, place.y);
        for bucket in &report.buckets {
            for row in bucket.rows.iter().filter(|row| row.id == place.id) {
                entity += &format!(", {}: {}", bucket.name, row.text);
            }
        }
        entities.push(entity);
    }
    entities.sort();
    (values.chain(buckets).collect(), entities)
}

//! Properties of every set of challenges, under seeded random play.

mod random_play;

use challenges::AsteroidDodge;
use challenges::flags::{Challenge, FLAGS};
use challenges::recipes::PLAYER_SIZE;
use challenges::round::Phase;
use engine::harness::Session;
use engine::{Canvas, HEIGHT, WIDTH};
use random_play::random_replay;
use testkit::play_with;

fn assert_sound(session: &Session<AsteroidDodge>, on: &[Challenge]) {
    let world = &session.game.world;
    for id in world.players.keys() {
        let (x, y) = (world.positions[id].x, world.positions[id].y);
        let inside =
            (0.0..=WIDTH - PLAYER_SIZE).contains(&x) && (0.0..=HEIGHT - PLAYER_SIZE).contains(&y);
        assert!(inside, "{on:?}: a ship is at ({x}, {y})");
    }

    // Every living entity has a place, so a row with none has leaked.
    let report = session.report();
    assert_eq!(report.places.len(), world.entities.len(), "{on:?}");
    assert!(world.entities.len() < 30, "{on:?}: entities pile up");
    for bucket in &report.buckets {
        for row in &bucket.rows {
            let alive = report.places.iter().any(|place| place.id == row.id);
            assert!(alive, "{on:?}: {} leaked from {bucket}", row.id);
        }
    }
}

#[test]
fn every_combination_survives_game_over_and_restart() {
    let mut canvas = Canvas::default();
    for bits in 0..1 << FLAGS.len() {
        let chosen = (0..FLAGS.len()).filter(|index| bits >> index & 1 == 1);
        let on: Vec<Challenge> = chosen.map(|index| FLAGS[index].0).collect();
        let mut session = play_with(|_| AsteroidDodge::with(&on, bits), "");
        let start = session.report();

        let mut restarted_at = None;
        for (update, controls) in random_replay(bits, 60_000).controls().enumerate() {
            let was_over = session.game.round.phase == Phase::GameOver;
            session.update(controls);
            assert_sound(&session, &on);
            if update % 100 == 0 {
                session.draw(&mut canvas);
            }
            if was_over && session.game.round.phase == Phase::Playing {
                assert_eq!(session.report(), start, "{on:?}");
                restarted_at = Some(update);
            }
            if restarted_at.is_some_and(|restart| update > restart + 120) {
                break;
            }
        }
        assert!(restarted_at.is_some(), "{on:?} never restarted");
    }
}

#[test]
fn with_no_challenge_the_game_is_unit_4s() {
    for seed in 0..3 {
        let mut ours = play_with(|_| AsteroidDodge::with(&[], seed), "");
        let mut unit4 = testkit::play::<unit4_collisions::AsteroidDodge>(&format!("seed {seed}"));
        for (update, controls) in random_replay(seed, 4000).controls().enumerate() {
            ours.update(controls);
            unit4.update(controls);
            let (found, expected) = (ours.report(), unit4.report());
            assert_eq!(found.values, expected.values);
            assert_eq!(found.places, expected.places);
            assert!(found.buckets.starts_with(&expected.buckets));
            assert!(update % 50 != 0 || ours.frame() == unit4.frame());
        }
    }
}

//! Alone in its file, because it counts every allocation in the process.

use std::alloc::System;

use stats_alloc::{INSTRUMENTED_SYSTEM, Region, StatsAlloc};
use testkit::{play, replay};
use unit3_asteroids::AsteroidDodge;

#[global_allocator]
static ALLOCATOR: &StatsAlloc<System> = &INSTRUMENTED_SYSTEM;

#[test]
fn an_hour_of_play_keeps_the_rows_and_the_memory_flat() {
    let (mut session, second) = (play::<AsteroidDodge>("3600"), replay("60"));
    let region = Region::new(ALLOCATOR);
    let mut asteroids = 0;
    for _ in 0..3600 {
        session.play(&second);
        asteroids += session.game.world.asteroids.len();
        assert!(session.game.world.entities.len() <= 13);
        assert!(session.report().buckets.iter().all(|it| it.len <= 13));
    }
    let average = asteroids as f32 / 3600.0;
    assert!((6.5..8.0).contains(&average), "{average} alive on average");

    // The hour makes 7,200 asteroids, so one byte kept for each would show.
    let change = region.change();
    let kept = change
        .bytes_allocated
        .saturating_sub(change.bytes_deallocated);
    assert!(kept < 4096, "{kept} more bytes are in use after an hour");
}

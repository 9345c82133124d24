//! Unit 3's systems, on worlds arranged for the purpose.

use unit3_asteroids::ecs::World;
use unit3_asteroids::systems::{Spawner, cleanup_system, spawn_asteroid, spawner_system};

#[test]
fn an_update_longer_than_the_interval_drops_several_asteroids() {
    let (mut world, mut spawner) = (World::default(), Spawner::new(0));
    spawner_system(&mut world, &mut spawner, 1.75);
    assert_eq!((world.asteroids.len(), spawner.timer), (3, 0.25));
}

#[test]
#[should_panic(expected = "is SPAWN_INTERVAL too small?")]
fn a_timer_that_never_runs_down_stops_with_a_message() {
    spawner_system(&mut World::default(), &mut Spawner::new(0), 1e9);
}

#[test]
fn cleanup_takes_only_asteroids_and_only_below_650() {
    let (mut world, mut spawner) = (World::default(), Spawner::new(0));
    let [on_the_line, _below, unmarked] = [650.0, 650.1, 900.0].map(|y| {
        let id = spawn_asteroid(&mut world, &mut spawner.rng);
        world.positions[id].y = y;
        id
    });
    world.asteroids.remove(unmarked);
    cleanup_system(&mut world);
    assert!(world.entities.keys().eq([on_the_line, unmarked]));
}

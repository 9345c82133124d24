//! What unit 1 claims about worlds that the game itself never builds.

use unit1_drift::ecs::World;
use unit1_drift::spawn_square;
use unit1_drift::systems::movement_system;

#[test]
fn an_entity_with_no_velocity_is_skipped() {
    let mut world = World::default();
    let (still, moving) = (spawn_square(&mut world), spawn_square(&mut world));
    world.velocities.remove(still);
    movement_system(&mut world, 1.0);
    assert_eq!(world.positions[still].x, 100.0);
    assert_eq!(world.positions[moving].x, 160.0);
}

#[test]
fn a_stale_id_cannot_reach_the_entity_that_took_its_slot() {
    let mut world = World::default();
    let old = spawn_square(&mut world);
    world.destroy_entity(old);
    assert!(world.positions.is_empty() && world.velocities.is_empty());

    let new = spawn_square(&mut world);
    assert_eq!(format!("{old:?} {new:?}"), "Entity(1v1) Entity(1v3)");
    assert!(world.positions.get(old).is_none());
    world.destroy_entity(old);
    assert!(world.positions.contains_key(new));
}

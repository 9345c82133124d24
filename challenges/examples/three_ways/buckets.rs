//! Buckets: there is no tank type, only rows that share an id. This is the tank game's own world.

use challenges::tank::GREY;
use challenges::tank::steering::{Pedals, Pose};
use challenges::tank::world::{World, movement_system, spawn_tank, throttle_system};

pub fn run(starts: &[(Pose, Pedals)], updates: usize) -> Vec<Pose> {
    let mut world = World::default();
    for &(pose, pedals) in starts {
        spawn_tank(&mut world, pose, pedals, GREY);
    }
    for _ in 0..updates {
        throttle_system(&mut world);
        movement_system(&mut world);
    }
    world.poses.values().copied().collect()
}

//! A factory: tanks are plain structs side by side in one list, and one free function updates them.

use challenges::tank::steering::{Motion, Pedals, Pose, accelerate, advance};

struct Tank {
    pose: Pose,
    motion: Motion,
    pedals: Pedals,
}

fn make_tank(&(pose, pedals): &(Pose, Pedals)) -> Tank {
    Tank {
        pose,
        motion: Motion::default(),
        pedals,
    }
}

fn update_tanks(tanks: &mut [Tank]) {
    for tank in tanks {
        accelerate(&mut tank.motion, &tank.pedals);
        advance(&mut tank.pose, &tank.motion);
    }
}

pub fn run(starts: &[(Pose, Pedals)], updates: usize) -> Vec<Pose> {
    let mut tanks: Vec<Tank> = starts.iter().map(make_tank).collect();
    for _ in 0..updates {
        update_tanks(&mut tanks);
    }
    tanks.iter().map(|tank| tank.pose).collect()
}

//! Objects: each tank owns its data and its behaviour, behind a trait.

use challenges::tank::steering::{Motion, Pedals, Pose, accelerate, advance};

pub trait Actor {
    fn update(&mut self);
    fn pose(&self) -> Pose;
}

struct Tank {
    pose: Pose,
    motion: Motion,
    pedals: Pedals,
}

impl Actor for Tank {
    fn update(&mut self) {
        accelerate(&mut self.motion, &self.pedals);
        advance(&mut self.pose, &self.motion);
    }

    fn pose(&self) -> Pose {
        self.pose
    }
}

pub fn run(starts: &[(Pose, Pedals)], updates: usize) -> Vec<Pose> {
    let mut actors: Vec<Box<dyn Actor>> = Vec::new();
    for &(pose, pedals) in starts {
        actors.push(Box::new(Tank {
            pose,
            motion: Motion::default(),
            pedals,
        }));
    }
    for _ in 0..updates {
        for actor in &mut actors {
            actor.update();
        }
    }
    actors.iter().map(|actor| actor.pose()).collect()
}

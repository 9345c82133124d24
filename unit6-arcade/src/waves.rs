//! The waves: what falls in each part of a round.

pub struct Wave {
    /// The seconds from one asteroid to the next.
    pub interval: f32,
    /// How fast an average asteroid falls.
    pub speed: f32,
    /// The largest class of asteroid.
    pub largest: u32,
    /// The chance that a mine comes with an asteroid, from 0 to 1.
    pub mines: f64,
    pub name: &'static str,
}

#[rustfmt::skip]
pub const WAVES: [Wave; 12] = [
    Wave { interval: 0.60, speed: 130.0, largest: 2, mines: 0.00, name: "Hold Space to fire" },
    Wave { interval: 0.60, speed: 120.0, largest: 3, mines: 0.00, name: "Heavy rocks" },
    Wave { interval: 0.55, speed: 150.0, largest: 2, mines: 0.15, name: "Mines! Hold Up for missiles" },
    Wave { interval: 0.17, speed: 280.0, largest: 1, mines: 0.00, name: "Hail" },
    Wave { interval: 0.35, speed: 100.0, largest: 3, mines: 0.02, name: "The slow wall" },
    Wave { interval: 0.55, speed: 180.0, largest: 1, mines: 0.50, name: "Minefield" },
    Wave { interval: 0.30, speed: 250.0, largest: 2, mines: 0.08, name: "Rapids" },
    Wave { interval: 0.33, speed: 160.0, largest: 3, mines: 0.15, name: "The belt" },
    Wave { interval: 0.10, speed: 360.0, largest: 1, mines: 0.02, name: "Blizzard" },
    Wave { interval: 0.40, speed: 200.0, largest: 2, mines: 0.45, name: "Ambush" },
    Wave { interval: 0.22, speed: 240.0, largest: 3, mines: 0.10, name: "Avalanche" },
    Wave { interval: 0.15, speed: 280.0, largest: 3, mines: 0.15, name: "No way out" },
];

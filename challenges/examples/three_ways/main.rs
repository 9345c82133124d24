//! The same tanks held three ways, and how long each way takes.
//!
//! `cargo run --release -p challenges --example three_ways`

mod buckets;
mod factory;
mod objects;

use std::hint::black_box;
use std::time::Instant;

use challenges::tank::steering::{Pedals, Pose};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

/// Makes tanks from their starts, runs some updates, and says where they end.
type Way = fn(&[(Pose, Pedals)], usize) -> Vec<Pose>;

const WAYS: [Way; 3] = [objects::run, factory::run, buckets::run];

fn starts(count: usize) -> Vec<(Pose, Pedals)> {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let start = |_| {
        let pose = Pose {
            x: rng.random_range(0.0..engine::WIDTH),
            y: rng.random_range(0.0..engine::HEIGHT),
            heading: rng.random_range(0.0..std::f32::consts::TAU),
        };
        (pose, Pedals::CIRCLING)
    };
    (0..count).map(start).collect()
}

fn main() {
    println!("Nanoseconds to update one tank, best of five:");
    println!(
        "{:>8}{:>9}{:>9}{:>9}",
        "tanks", "objects", "factory", "buckets"
    );
    for count in [100, 100_000] {
        // Each size does the same total work, which takes far longer than making the tanks.
        let (starts, updates) = (starts(count), 20_000_000 / count);
        let mut best = [f64::INFINITY; 3];
        for _ in 0..5 {
            for (way, best) in WAYS.iter().zip(&mut best) {
                let clock = Instant::now();
                black_box(way(&starts, updates));
                *best = best.min(clock.elapsed().as_nanos() as f64 / (count * updates) as f64);
            }
        }
        let [objects, factory, buckets] = best;
        println!("{count:>8}{objects:>9.1}{factory:>9.1}{buckets:>9.1}");
    }
}

#[test]
fn all_three_ways_end_in_the_same_place() {
    let starts = starts(50);
    let [objects, factory, buckets] = WAYS.map(|way| way(&starts, 500));
    assert_eq!(objects, factory);
    assert_eq!(objects, buckets);
    assert_eq!(objects.len(), starts.len());
    assert!(
        objects
            .iter()
            .zip(&starts)
            .all(|(end, start)| *end != start.0)
    );
}

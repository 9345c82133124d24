//! A game that goes wrong on purpose, in the way that its seed picks, for `tests/runaway.rs`.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;
use std::{hint, io, thread};

use engine::{Canvas, Game, Input, Report};
use slotmap::{DefaultKey, SecondaryMap, SlotMap};

static GAMES_STARTED: AtomicU32 = AtomicU32::new(0);

#[derive(Default)]
struct Stuck {
    seed: u64,
    updates: u32,
    large_map: Vec<u8>,
    entities: SlotMap<DefaultKey, ()>,
    positions: SecondaryMap<DefaultKey, [f32; 4]>,
    hashed: HashMap<DefaultKey, [f32; 4]>,
}

impl Game for Stuck {
    fn new(seed: u64) -> Self {
        GAMES_STARTED.fetch_add(1, Ordering::Relaxed);
        Self {
            seed,
            large_map: vec![1; if seed == 6 { 150 << 20 } else { 0 }],
            ..Self::default()
        }
    }

    fn update(&mut self, _: &Input, _: f32) {
        self.updates += 1;
        match (self.seed, self.updates) {
            (1, 30) => loop {
                self.positions.insert(self.entities.insert(()), [0.0; 4]);
            },
            (2, 30) => loop {
                self.hashed.insert(self.entities.insert(()), [0.0; 4]);
            },
            // Stays inside one update for as long as the test likes.
            (3, 30) => {
                println!("waiting");
                io::stdin().lines().next();
            }
            // Slow only when it is played again, which makes a step back slow.
            (4, _) if GAMES_STARTED.load(Ordering::Relaxed) > 1 => {
                thread::sleep(Duration::from_millis(100));
            }
            // The watchdog looks at memory only during a call, so these calls take a while.
            (6, _) => thread::sleep(Duration::from_millis(60 * u64::from(self.large_map[0]))),
            // More than a pipe holds.
            (7, 30) => println!("{}", "a line\n".repeat(200_000)),
            (8, 30) => loop {
                println!("again");
            },
            _ => {}
        }
    }

    fn draw(&self, _: &mut Canvas) {
        if self.seed == 5 {
            loop {
                hint::spin_loop();
            }
        }
    }

    fn inspect(&self, _: &mut Report) {}
}

fn main() -> std::process::ExitCode {
    engine::run::<Stuck>("Stuck")
}

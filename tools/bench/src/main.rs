//! Prints the tables of `docs/performance.md`. Name some sections to run only those.
//!
//! `cargo run --release --manifest-path tools/bench/Cargo.toml -- frames builds`

mod builds;
mod crowd;
mod frames;
mod peers;
mod pictures;
mod programs;
mod rustlings;
mod sandbox;
mod sprites;
mod table;
mod unit4;
mod verdicts;

use anyhow::{Result, ensure};

use crate::sandbox::Sandbox;
use crate::table::Table;

type Section = fn(&Sandbox, &mut Table) -> Result<()>;

const SECTIONS: [(&str, Section); 6] = [
    ("frames", frames::unit4),
    ("pictures", pictures::compare),
    ("arcade", frames::unit6),
    ("builds", builds::desktop),
    ("verdicts", verdicts::compare),
    ("web", builds::web),
];

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "run the benchmark with --release");
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    let names = SECTIONS.map(|(name, _)| name);
    for word in &wanted {
        let is_known = names.contains(&word.as_str());
        ensure!(is_known, "expected one of {names:?}, found `{word}`");
    }
    let sandbox = Sandbox::new()?;
    for (name, measure) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            let mut table = Table::default();
            measure(&sandbox, &mut table)?;
            println!("## `{name}`\n\n{table}");
        }
    }
    Ok(())
}

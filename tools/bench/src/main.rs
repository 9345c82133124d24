//! Prints the comparison in `docs/performance.md`. Name `frames`, `builds` or `verdicts` for only
//! those parts.
//!
//! `cargo run --release --manifest-path tools/bench/Cargo.toml`

mod agreement;
mod builds;
mod crowd;
mod frames;
mod ours;
mod peers;
mod programs;
mod rustlings;
mod sandbox;
mod table;
mod verdicts;

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::sandbox::Sandbox;

type Part = fn(&Sandbox) -> Result<()>;

const PARTS: [(&str, Part); 3] = [
    ("frames", frames::compare),
    ("builds", builds::compare),
    ("verdicts", verdicts::compare),
];

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "run the benchmark with --release");
    let wanted: Vec<String> = std::env::args().skip(1).collect();
    for word in &wanted {
        let known = PARTS.iter().any(|(name, _)| name == word);
        ensure!(
            known,
            "expected `frames`, `builds` or `verdicts`, found `{word}`"
        );
    }
    let bench = Path::new(env!("CARGO_MANIFEST_DIR"));
    let checkout = bench.ancestors().nth(2).context("not in a checkout")?;

    println!("{}", table::HEADER);
    for (name, compare) in PARTS {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            // A copy for each, because they edit it.
            compare(&Sandbox::new(checkout)?)?;
        }
    }
    Ok(())
}

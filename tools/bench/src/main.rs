//! Prints the comparison in `docs/performance.md`. Give `frames` or `builds` for only that half.
//!
//! `cargo run --release --manifest-path tools/bench/Cargo.toml`

mod agreement;
mod builds;
mod crowd;
mod frames;
mod ours;
mod peer;
mod table;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use course::Course;

fn main() -> Result<()> {
    ensure!(!cfg!(debug_assertions), "run the benchmark with --release");
    let (frames, builds) = match std::env::args().nth(1).as_deref() {
        None => (true, true),
        Some("frames") => (true, false),
        Some("builds") => (false, true),
        Some(other) => bail!("expected `frames`, `builds` or nothing, found `{other}`"),
    };
    let bench = Path::new(env!("CARGO_MANIFEST_DIR"));
    let root = bench.ancestors().nth(2).context("not in a checkout")?;

    println!("{}", table::HEADER);
    if frames {
        frames::compare(&Course::open(root, &root.join("target"))?)?;
    }
    if builds {
        builds::compare(root)?;
    }
    Ok(())
}

//! The rows of the Markdown table that the benchmark prints.

use std::fmt;

pub const HEADER: &str = "| Measure | Ours | Peer | Ratio | Target |\n|---|---:|---:|---|---|";

pub enum Target {
    /// At least this many times faster than the peer.
    Faster(f64),
    /// At most this share of the peer's time.
    AtMost(f64),
    /// None: the share of the peer's time is only shown.
    Unset,
}

/// Pairs of times in seconds, ours first. The ratio shown is the median of the pairs' ratios.
pub struct Comparison {
    name: String,
    target: Target,
    pairs: Vec<(f64, f64)>,
}

impl Comparison {
    pub fn new(name: &str, target: Target) -> Self {
        let (name, pairs) = (name.to_owned(), Vec::new());
        Self {
            name,
            target,
            pairs,
        }
    }

    pub fn add(&mut self, ours: f64, peer: f64) {
        self.pairs.push((ours, peer));
    }
}

impl fmt::Display for Comparison {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let middle = |of: fn(&(f64, f64)) -> f64| median(self.pairs.iter().map(of).collect());
        let (ours, peer) = (show_time(middle(|it| it.0)), show_time(middle(|it| it.1)));
        let share = middle(|(ours, peer)| ours / peer);
        let ratio = match self.target {
            Target::Faster(_) => format!("{:.1}x faster", 1.0 / share),
            Target::AtMost(_) | Target::Unset => format!("{share:.2} of its time"),
        };
        let verdict = |met| if met { "met" } else { "**missed**" };
        let target = match self.target {
            Target::Faster(times) => format!("{times}x: {}", verdict(1.0 / share >= times)),
            Target::AtMost(most) => format!("{most:.1}: {}", verdict(share <= most)),
            Target::Unset => String::new(),
        };
        write!(
            f,
            "| {} | {ours} | {peer} | {ratio} | {target} |",
            self.name
        )
    }
}

/// A row for a time that has no peer.
pub fn lone_row(name: &str, seconds: f64) -> String {
    format!("| {name} | {} | | | |", show_time(seconds))
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn show_time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..0.1 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

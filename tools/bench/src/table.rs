//! The rows of the Markdown table that the benchmark prints.

use std::fmt;

pub const HEADER: &str = "| Measure | Ours | Peer | Ratio | Target |\n|---|---:|---:|---|---|";

pub enum Target {
    /// At least this many times faster than the peer.
    Faster(f64),
    /// At most this share of the peer's time.
    AtMost(f64),
}

/// Pairs of times in seconds, ours first. The ratio shown is the median of the pairs' ratios.
pub struct Comparison {
    name: String,
    target: Target,
    pairs: Vec<(f64, f64)>,
}

impl Comparison {
    pub fn new(name: String, target: Target) -> Self {
        let pairs = Vec::new();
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
        let (ratio, target, met) = match self.target {
            Target::Faster(times) => {
                let ratio = format!("{:.1}x faster", 1.0 / share);
                (ratio, format!("{times}x"), 1.0 / share >= times)
            }
            Target::AtMost(most) => {
                let ratio = format!("{share:.2} of its time");
                (ratio, format!("{most}"), share <= most)
            }
        };
        let (name, verdict) = (&self.name, if met { "met" } else { "**missed**" });
        write!(
            f,
            "| {name} | {ours} | {peer} | {ratio} | {target}: {verdict} |"
        )
    }
}

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

pub fn show_time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..0.1 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

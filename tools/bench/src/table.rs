//! The Markdown table that each section prints.

use std::fmt;

/// Each measure has a name, and pairs of times in seconds: ours, and the peer's if it has one.
#[derive(Default)]
pub struct Table(Vec<(String, Vec<Pair>)>);

type Pair = (f64, Option<f64>);

impl Table {
    /// Adds one more pair of times to the measure with this name.
    pub fn add(&mut self, name: &str, ours: f64, peer: impl Into<Option<f64>>) {
        let pair = (ours, peer.into());
        match self.0.iter_mut().find(|(known, _)| known == name) {
            Some((_, pairs)) => pairs.push(pair),
            None => self.0.push((name.to_owned(), vec![pair])),
        }
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "| Measure | Ours | Peer | Ratio |\n|---|---:|---:|---|")?;
        for (name, pairs) in &self.0 {
            let times = [median(pairs, |it| Some(it.0)), median(pairs, |it| it.1)];
            let [ours, peer] = times.map(|time| time.map_or_default(show_time));
            let ratio = match median(pairs, |it| Some(it.0 / it.1?)) {
                Some(share @ ..0.5) => format!("{:.1} times as fast", 1.0 / share),
                Some(share) => format!("{share:.2} of its time"),
                None => String::new(),
            };
            writeln!(f, "| {name} | {ours} | {peer} | {ratio} |")?;
        }
        Ok(())
    }
}

fn median(pairs: &[Pair], value: fn(&Pair) -> Option<f64>) -> Option<f64> {
    let mut values: Vec<f64> = pairs.iter().filter_map(value).collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied()
}

fn show_time(seconds: f64) -> String {
    match seconds {
        ..1e-6 => format!("{:.1} ns", seconds * 1e9),
        ..1e-3 => format!("{:.1} µs", seconds * 1e6),
        ..0.1 => format!("{:.2} ms", seconds * 1e3),
        _ => format!("{seconds:.2} s"),
    }
}

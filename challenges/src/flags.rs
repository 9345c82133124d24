//! The one place where cargo features are read.

/// Declares `Challenge` and `FLAGS` from one list of variants and their features.
macro_rules! challenges {
    ($($challenge:ident = $name:literal,)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Challenge {
            $($challenge,)*
        }

        /// Each challenge, the name of its feature, and whether this build has that feature.
        pub const FLAGS: [(Challenge, &str, bool); [$($name),*].len()] =
            [$((Challenge::$challenge, $name, cfg!(feature = $name)),)*];
    };
}

challenges! {
    SecondPlayer = "second-player",
    Flame = "flame",
    SplitControls = "split-controls",
    Fly = "fly",
    Jump = "jump",
    Mouse = "mouse",
    Shield = "shield",
    Lasers = "lasers",
}

/// The challenges that `--features` chose.
pub fn switched_on() -> Vec<Challenge> {
    let chosen = FLAGS.iter().filter(|&&(_, _, on)| on);
    chosen.map(|&(challenge, _, _)| challenge).collect()
}

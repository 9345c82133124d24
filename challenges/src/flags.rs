//! The one place where cargo features are read.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Challenge {
    SecondPlayer,
    Flame,
    SplitControls,
    Fly,
    Jump,
    Mouse,
    Shield,
    Lasers,
}

macro_rules! flag {
    ($challenge:ident, $name:literal) => {
        (Challenge::$challenge, $name, cfg!(feature = $name))
    };
}

/// Each challenge, the name of its feature, and whether this build has that feature.
pub const FLAGS: [(Challenge, &str, bool); 8] = [
    flag!(SecondPlayer, "second-player"),
    flag!(Flame, "flame"),
    flag!(SplitControls, "split-controls"),
    flag!(Fly, "fly"),
    flag!(Jump, "jump"),
    flag!(Mouse, "mouse"),
    flag!(Shield, "shield"),
    flag!(Lasers, "lasers"),
];

/// The challenges that `--features` chose.
pub fn switched_on() -> Vec<Challenge> {
    let chosen = FLAGS.iter().filter(|&&(_, _, on)| on);
    chosen.map(|&(challenge, _, _)| challenge).collect()
}

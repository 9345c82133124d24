//! What `cargo course` asks of the rules, and what they answer. The rules run in the game's
//! process, so both travel as JSON. It is a crate of its own so that the first `cargo course`
//! does not wait for the engine to build.

#![allow(clippy::question_mark, reason = "in the code that nanoserde derives")]

pub use nanoserde::{DeJson, SerJson};

/// Starts each line that holds an [`Event`]. Every other line is the game's own output.
pub const MARK: &str = "\u{1e}verdict ";

/// Each way of arranging a world, and the names from the lessons that it relies on.
/// `checks::hand!` has the code.
pub const HANDS: [(&str, &[&str]); 9] = [
    ("place", &["world", "positions", "x", "y"]),
    ("destroy", &["world", "positions", "destroy_entity"]),
    ("count", &["world", "entities"]),
    ("push", &["world", "velocities", "vx", "vy"]),
    ("halt", &["world", "velocities"]),
    ("resize", &["world", "sprites", "size"]),
    ("paint", &["world", "sprites", "color"]),
    ("unmark", &["world", "players"]),
    ("twin", TWIN),
];
const TWIN: &[&str] = &[
    "world",
    "create_entity",
    "positions",
    "velocities",
    "sprites",
    "players",
];

/// Which rules to try.
#[derive(Debug, Clone, Default, SerJson, DeJson)]
pub struct Order {
    /// The titles of the steps taught, in order, and then the names of the game's challenges.
    pub taught: Vec<String>,
    /// Nobody knows how far the game has come, so it decides itself which rules it has outgrown.
    pub survey: bool,
}

#[derive(Debug, Clone, PartialEq, SerJson, DeJson)]
pub struct Rule {
    /// A sentence about the game.
    pub name: String,
    /// The title of the step that teaches it, or the name of its challenge.
    pub step: String,
}

#[derive(Debug, Clone, SerJson, DeJson)]
pub enum Event {
    /// The rules that are about to be tried.
    Planned(Vec<Rule>),
    /// No rule is listed under this step or challenge.
    NoRule(String),
    /// The rule of this name has been tried.
    Judged(String, Outcome),
    /// The game has met a limit, and its process is about to end.
    Stopped(Advice),
    Finished,
}

#[derive(Debug, Clone, PartialEq, SerJson, DeJson)]
pub enum Outcome {
    Passed,
    Failed(Advice),
    /// What the rule needs and the game lacks: one of the [`HANDS`], or else a phrase.
    Unchecked(String),
}

/// What to do about a broken rule. Rules that share a cause have equal advice.
#[derive(Debug, Clone, Default, PartialEq, SerJson, DeJson)]
pub struct Advice {
    pub expected: String,
    pub happened: String,
    pub cause: String,
    /// The rule that found the fault. A game that stops has none: no one step is to blame.
    pub rule: Option<String>,
    /// The input that shows the fault, unless the world was arranged.
    pub replay: Option<Replay>,
}

#[derive(Debug, Clone, PartialEq, SerJson, DeJson)]
pub struct Replay {
    pub text: String,
    pub updates: u32,
}

impl Advice {
    /// For a game that panicked, crashed or met a limit.
    pub fn stopped(happened: &str, cause: &str) -> Advice {
        Advice {
            expected: "the game to keep running".to_owned(),
            happened: happened.to_owned(),
            cause: cause.to_owned(),
            ..Advice::default()
        }
    }
}

//! What `cargo course` asks of the rules, and what they answer. The rules run in the game's
//! process, so both travel as JSON. It is a crate of its own so that the first `cargo course`
//! does not wait for the engine to build.

#![allow(clippy::question_mark, reason = "in the code that nanoserde derives")]

mod adapters;

pub use adapters::{ADAPTERS, Adapter, Group};
pub use nanoserde::{DeJson, SerJson};

/// Starts each line that holds an [`Event`]. Every other line is the game's own output.
pub const MARK: &str = "\u{1e}verdict ";

/// Which rules to try.
#[derive(Debug, Clone, Default, SerJson, DeJson)]
pub struct Order {
    /// The titles of the steps taught, in order, and then the challenges or the assignment
    /// that the game must have done.
    pub taught: Vec<String>,
    /// Nobody has said how far the game has come, so its signs decide which rules have ended.
    pub survey: bool,
}

#[derive(Debug, Clone, SerJson, DeJson)]
pub enum Event {
    /// A rule that will be tried: its name, and the title of the step or challenge that teaches it.
    Planned(String, String),
    /// No rule is listed under this step or challenge.
    NoRule(String),
    /// The rule of this name has been tried.
    Judged(String, Outcome),
    /// The game has met a limit, and its process is about to end.
    Stopped(Advice),
    /// Every rule has been tried. A planned rule with no outcome has ended for this game.
    Finished,
    /// The game has done this challenge, whether or not the order named it. Sent after `Finished`.
    Done(String),
}

#[derive(Debug, Clone, PartialEq, SerJson, DeJson)]
pub enum Outcome {
    Passed,
    Failed(Advice),
    /// What the rule needs and the game lacks: the name of an [`Adapter`], or else a phrase.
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
    pub fn new(expected: &str, happened: &str, cause: &str) -> Advice {
        Advice {
            expected: expected.to_owned(),
            happened: happened.to_owned(),
            cause: cause.to_owned(),
            ..Advice::default()
        }
    }

    /// What was expected, what happened and the likely cause, each on a line of its own.
    pub fn lines(&self) -> String {
        let (expected, happened, cause) = (&self.expected, &self.happened, &self.cause);
        format!("expected: {expected}\nhappened: {happened}\nlikely cause: {cause}\n")
    }

    /// For a game that panicked, crashed or met a limit.
    pub fn stopped(happened: &str, cause: &str) -> Advice {
        Advice::new("the game to keep running", happened, cause)
    }
}

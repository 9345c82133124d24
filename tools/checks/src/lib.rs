//! The rules of Asteroid Dodge, each written once. They judge the units and learners' games alike.
//!
//! A rule reads a game through its places, row counts, values and pixels. It assumes no particular
//! random sequence, and allows a timer one update either way. To arrange a world it borrows
//! [`Hands`], and where a game lacks the lesson's names for one, the rule is unchecked.

mod advice;
mod hands;
pub mod numbers;
mod probe;
mod random_play;
mod rules;
mod serve;
mod sight;
mod subject;
mod syllabus;

pub use hands::Hands;
pub use random_play::random_replay;
pub use serve::{assert_rules, serve};
pub use subject::Subject;
pub use syllabus::{Rule, syllabus};

#[doc(hidden)]
pub use engine::{Game, harness::Id};

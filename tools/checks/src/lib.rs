//! The rules of Asteroid Dodge, each written once. They judge the units and learners' games alike.
//!
//! A rule reads what a game reports and what it draws. It assumes no particular random sequence,
//! and allows a timer to be one update early or late. To arrange a world it uses [`adapters`]. If a
//! game lacks the lessons' names for an adapter, the rules that use it are unchecked.

pub mod adapters;
mod advice;
mod body;
mod drawing;
pub mod numbers;
mod probe;
mod rule;
mod rules;
mod serve;
mod signs;
mod subject;
mod syllabus;

pub use serve::{assert_rules, serve};
pub use subject::Subject;
pub use syllabus::SYLLABUS;

//! The course as data, and everything that `cargo course` does with it.

pub mod build;
pub mod check;
mod diff;
pub mod files;
pub mod folder;
mod git;
pub mod lessons;
pub mod manifest;
pub mod shell;
pub mod site;
mod source;

pub use build::{Mirror, Project};
pub use diff::Diff;
pub use lessons::{Aside, Challenge, Course, Edit, Lesson, Origin, Point, Step, taught_by};
pub use source::Source;

//! The course as data, and everything that `cargo course` does with it.

pub mod assets;
pub mod build;
pub mod check;
mod diff;
pub mod engine_copy;
pub mod files;
pub mod folder;
pub mod git;
pub mod lessons;
pub mod manifest;
pub mod shell;
pub mod site;
mod source;
mod transaction;

pub use build::{Mirror, Project, Purpose};
pub use diff::Diff;
pub use lessons::{Change, Course, Edit, Origin, Page, Point, Section, Topic, taught_by};
pub use source::Source;

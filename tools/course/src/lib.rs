//! The course as data: lessons whose steps are edits, and the game's source at any point.
//! `cargo course` and the tests that keep lessons and code together are both built on this.

mod check;
mod course;
mod diff;
mod edit;
mod files;
mod lesson;
mod list;
mod point;
mod rule;
mod scaffold;
mod scratch;
mod source;
mod start;

pub use check::check;
pub use course::Course;
pub use diff::Diff;
pub use edit::Edit;
pub use lesson::{Aside, Lesson, Step};
pub use list::list;
pub use point::Point;
pub use scaffold::GAME_DIR;
pub use scratch::{Build, Scratch};
pub use source::Source;
pub use start::start;

//! The lessons and the challenges, read as edits to the game's source.

mod challenge;
mod course;
mod edit;
mod lesson;
mod list;
mod page;
mod point;
mod sync;

pub use challenge::{CHALLENGES, Challenge};
pub use course::{Course, taught_by};
pub use edit::Edit;
pub use lesson::{Lesson, Step};
pub use list::list;
pub use page::Aside;
pub use point::{Origin, Point};
pub use sync::{drift, sync};

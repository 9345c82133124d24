//! The lessons, challenges and assignments, read from their pages.

mod course;
mod draft;
mod edit;
mod lesson;
mod list;
mod page;
mod point;
mod sync;
mod task;

pub use course::{Course, taught_by};
pub use edit::Edit;
pub use lesson::{Lesson, Step};
pub use list::list;
pub use page::{Change, Page, Section};
pub use point::{Origin, Point};
pub use sync::{drift, sync};
pub use task::{ASSIGNMENTS, CHALLENGES, Task};

//! The lessons, challenges and assignments, read from their pages.

mod course;
mod draft;
mod edit;
mod list;
mod outline;
mod page;
mod point;
mod sync;

pub(crate) use course::members;
pub use course::{Course, taught_by};
pub use edit::Edit;
pub use list::list;
pub use outline::{CHALLENGES, Topic};
pub use page::{Change, Page, Section};
pub use point::{Origin, Point};
pub use sync::{drift, sync};

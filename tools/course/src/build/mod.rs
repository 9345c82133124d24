//! Building a game without touching its folder.

mod compiler;
mod mirror;
mod process;
mod project;

pub use compiler::{Build, Message, cargo};
pub use mirror::Mirror;
pub(crate) use process::follow;
pub use project::Project;

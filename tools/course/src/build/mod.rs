//! Building a game without changing its folder.

mod compiler;
mod mirror;
mod process;
mod project;

pub use compiler::{Build, Message, cargo};
pub use mirror::{Mirror, Purpose};
pub(crate) use process::follow;
pub use project::Project;
pub(crate) use project::{MOST_FILES, NOT_THE_GAME, game_type, list_crate};

//! A learner's folder: an ordinary Cargo project, which nothing here may lose.

mod bundle;
mod commands;
mod kept;
mod package;
mod ties;

pub use commands::{reset, start, update};
pub use ties::GAME_DIR;

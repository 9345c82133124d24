//! A learner's folder. It is an ordinary Cargo project, and no command may lose any of it.

mod commands;
mod link;
mod package;

pub use commands::{assets, reset, start, update};

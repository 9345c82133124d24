//! The command line of `cargo course`.

pub mod arguments;
pub mod commands;
mod output;

//! The command line of `cargo course`.

mod actions;
mod arguments;
mod commands;
mod output;

pub use arguments::Arguments;
pub use commands::parse;

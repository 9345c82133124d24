//! Builds games for the browser. It knows nothing of mdBook, so `cargo course web` never waits for it.

mod compile;
mod game;
mod player;

pub use compile::{Compiled, compile};
pub use game::{WebGame, keys_named};
pub use player::{PLAYER_SCRIPTS, PLAYER_STYLE, single_page};

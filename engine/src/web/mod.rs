//! The browser's front end. The game runs in a worker, and the page in `tools/site/player` sends it
//! one request for each frame. The playback decides what happens, as it does on a desktop.

mod exports;
mod message;
mod player;
mod table;

use std::cell::RefCell;
use std::panic;
use std::process::ExitCode;
use std::sync::LazyLock;

use crate::Game;
use crate::playback::NewGame;
use message::{Reply, Request, Start};
use player::Player;
pub use player::print_in_page;

static START: LazyLock<Start> = LazyLock::new(|| exports::parse(&exports::take_buffer()));

thread_local! {
    static PLAYER: RefCell<Option<Player>> = const { RefCell::new(None) };
    static PANIC: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Gives the game `G` to the page that loaded it. Return the result from `main`.
pub fn run<G: Game + 'static>(title: &str) -> ExitCode {
    run_in_page(title, |seed| Box::new(G::new(seed)))
}

/// As [`run`], for a game that needs more than a seed.
pub fn run_in_page(title: &str, new_game: NewGame) -> ExitCode {
    panic::set_hook(Box::new(|panic| PANIC.set(panic.to_string())));
    PLAYER.set(Some(Player::new(title, new_game, &START)));
    ExitCode::SUCCESS
}

/// The words that the page gave to this game.
pub fn page_options() -> &'static [String] {
    &START.options
}

/// WebAssembly does not unwind. So after a panic the player is still borrowed, or was never made,
/// and the page's next request learns what went wrong.
fn answer(request: Request, file: &[u8]) -> Reply {
    let reply = PLAYER.with(|player| {
        let mut player = player.try_borrow_mut().ok()?;
        Some(player.as_mut()?.answer(request, file))
    });
    reply.unwrap_or_else(|| Reply {
        failure: Some(PANIC.take()),
        replay: player::last_run(),
        ..Reply::default()
    })
}

//! The browser's front end. The game runs in a worker, and the page in `tools/site/player` sends it
//! one request for each frame. The playback decides what happens, as it does on a desktop.
//!
//! A game imports nothing from the page, and exports `main` and two more functions. The page asks
//! for room with `dodge_buffer`, writes a request there and calls `dodge_answer`, which leaves the
//! reply in the same buffer.

mod player;
mod reply;
mod request;
mod scene;
mod table;

use std::cell::RefCell;
use std::panic;
use std::process::ExitCode;
use std::sync::LazyLock;

use nanoserde::SerJson;

use crate::Game;
use crate::playback::NewGame;
use player::Player;
pub use player::print_in_page;
use reply::Reply;
use request::{Request, Start};

const MISMATCH: &str = "the page does not match the game's engine";

static START: LazyLock<Start> =
    LazyLock::new(|| Start::parse(&String::from_utf8_lossy(&BUFFER.take())).expect(MISMATCH));

thread_local! {
    static BUFFER: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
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

/// Sets the buffer's length, and returns its address.
#[allow(unsafe_code, reason = "an export needs `no_mangle`")]
#[unsafe(no_mangle)]
extern "C" fn dodge_buffer(length: usize) -> *mut u8 {
    BUFFER.with_borrow_mut(|buffer| {
        buffer.resize(length, 0);
        buffer.as_mut_ptr()
    })
}

/// Answers the request in the buffer's first `length` bytes, and returns the length of the reply.
#[allow(unsafe_code, reason = "an export needs `no_mangle`")]
#[unsafe(no_mangle)]
extern "C" fn dodge_answer(length: usize) -> usize {
    let bytes = BUFFER.take();
    let (text, file) = bytes.split_at(length);
    let request = str::from_utf8(text).ok().and_then(Request::parse);
    let reply = answer(request.expect(MISMATCH), file);
    BUFFER.set(reply.serialize_json().into());
    BUFFER.with_borrow(Vec::len)
}

/// WebAssembly does not unwind. So after a panic the player is still borrowed, or was never made,
/// and the page's next request learns what went wrong.
fn answer(request: Request<'_>, file: &[u8]) -> Reply {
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

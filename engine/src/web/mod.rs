//! The browser's front end. The game runs in a worker, whose script in `tools/site/player` passes
//! events in and pictures out. All that decides what happens is in the playback, as on a desktop.

mod page;
mod table;

use std::panic;
use std::process::ExitCode;
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::playback::{Event, NewGame, Playback};
use crate::replay::Replay;
use crate::{Canvas, Game, Key};
pub use page::{page_options, print_in_page};
use table::{Pointing, Table};

/// Hands the game `G` to the page that loaded it. Return the result from `main`.
pub fn run<G: Game + 'static>(title: &str) -> ExitCode {
    run_in_page(title, |seed| Box::new(G::new(seed)))
}

/// As [`run`], for a game that needs more than a seed.
pub fn run_in_page(title: &str, new_game: NewGame) -> ExitCode {
    panic::set_hook(Box::new(|panic| page::panicked(&panic.to_string())));
    let playback = Playback::new(new_game, page::seed(), None);
    page::started(title, WebGame { new_game, playback }.into());
    ExitCode::SUCCESS
}

/// What the worker holds. `tools/site/player/worker.d.ts` lists these methods for it.
#[wasm_bindgen]
pub struct WebGame {
    new_game: NewGame,
    playback: Playback,
}

#[wasm_bindgen]
impl WebGame {
    /// Plays a replay file from its start. A bad one changes nothing, and gives the reason.
    pub fn load(&mut self, name: &str, bytes: &[u8]) -> Option<String> {
        let replay = match Replay::from_bytes(name, bytes) {
            Ok(replay) => replay,
            Err(error) => return Some(error.to_string()),
        };
        page::forget_printed();
        self.playback = Playback::new(self.new_game, replay.seed.unwrap_or(0), Some(replay));
        None
    }

    pub fn save(&self) -> String {
        self.playback.input().to_string()
    }

    /// `word` is the key's word in a replay file.
    pub fn key(&mut self, word: &str, down: bool) {
        if let Some(key) = Key::from_word(word) {
            self.playback.handle(Event::Key(key, down));
        }
    }

    pub fn click(&mut self, x: f32, y: f32) {
        self.playback.handle(Event::Click(x, y));
    }

    pub fn toggle_pause(&mut self) {
        self.playback.set_paused(!self.playback.is_paused());
    }

    pub fn toggle_inspector(&mut self) {
        self.playback.set_inspecting(!self.playback.is_inspecting());
    }

    pub fn step(&mut self) {
        self.playback.step();
    }

    pub fn step_back(&mut self) {
        self.playback.step_back();
    }

    /// Pauses, so that the moment stays to be looked at.
    pub fn seek(&mut self, position: u32) {
        self.playback.set_paused(true);
        self.playback.seek(position.min(self.playback.length()));
    }

    pub fn pass(&mut self, milliseconds: f64) {
        let elapsed = Duration::try_from_secs_f64(milliseconds / 1000.0);
        self.playback.pass(elapsed.unwrap_or_default());
    }

    /// Runs one update if one is due, and says whether it did.
    pub fn advance(&mut self) -> bool {
        if self.playback.played() > self.playback.position() {
            page::forget_printed();
        }
        self.playback.advance()
    }

    /// Describes the game to the page, with `count` rows of its table from row `first`.
    /// The entity to mark is on row `line`, or else at (`x`, `y`), or else has the id `pinned`.
    pub fn show(
        &mut self,
        first: usize,
        count: usize,
        line: Option<usize>,
        x: Option<f32>,
        y: Option<f32>,
        pinned: &str,
    ) {
        let (playback, point) = (&mut self.playback, x.zip(y));
        playback.handle(Event::Mouse(point));
        page::moment(playback.position(), playback.length(), playback.is_paused());
        page::picture(playback.frame().pixels(), Canvas::COLUMNS);

        let table = Table::of(playback.game());
        table.show_rows(first, count);
        table.show_mark(Pointing {
            line,
            point,
            pinned,
        });
    }
}

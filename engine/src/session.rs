//! A game in progress. The playback, the checks and the tests all drive this one type, which is
//! why they give the same frames.

use crate::game::DT;
use crate::input::Controls;
use crate::replay::Replay;
use crate::{Canvas, Game, Input, Report};

/// A game, with the input of its last update.
pub struct Session<G: Game + ?Sized = dyn Game> {
    /// The game being played.
    pub game: Box<G>,
    input: Input,
}

impl<G: Game + ?Sized> Session<G> {
    /// Starts with no key held.
    pub fn new(game: Box<G>) -> Self {
        let input = Input::default();
        Self { game, input }
    }

    /// Runs one update.
    pub fn update(&mut self, controls: Controls) {
        self.input.advance(controls);
        self.game.update(&self.input, DT);
    }

    /// Runs every update of `replay`.
    pub fn play(&mut self, replay: &Replay) {
        for controls in replay.controls() {
            self.update(controls);
        }
    }

    /// Clears `canvas` and draws the game on it.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear();
        self.game.draw(canvas);
    }

    /// Draws the game on a new canvas.
    pub fn frame(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.draw(&mut canvas);
        canvas
    }

    /// The game's report, with every row.
    pub fn report(&self) -> Report {
        let mut report = Report::default();
        self.game.inspect(&mut report);
        report
    }

    /// The game's report, with the id of every row and none of their text, which is the slow part.
    pub fn outline(&self) -> Report {
        let mut report = Report::outline();
        self.game.inspect(&mut report);
        report
    }
}

//! A game in progress. The playback, the checks and the tests all drive this one type, which is
//! why they give the same frames.

use std::cell::Cell;

use crate::asked::Asked;
use crate::canvas::Drawn;
use crate::game::DT;
use crate::input::Controls;
use crate::replay::Replay;
use crate::report::Events;
use crate::{Canvas, Game, Input, Report, Speaker, recent};

/// A game, with the input of its last update.
pub struct Session<G: Game + ?Sized = dyn Game> {
    /// The game being played.
    pub game: Box<G>,
    input: Input,
    updates: u32,
    asked: Cell<Asked>,
}

impl<G: Game + ?Sized> Session<G> {
    /// Starts with no key held.
    pub fn new(game: Box<G>) -> Self {
        Self {
            game,
            input: Input::default(),
            updates: 0,
            asked: Cell::new(Asked::NOTHING),
        }
    }

    /// Runs one update.
    pub fn update(&mut self, controls: Controls) {
        self.update_for(controls, DT);
    }

    /// Runs one update of any length. The rules use it to see whether a game reads its `dt`.
    pub fn update_for(&mut self, controls: Controls, dt: f32) {
        self.input.advance(controls);
        let update = &mut || self.game.update(&self.input, dt);
        self.asked.set(self.asked.get().and_during(update));
        self.updates += 1;
    }

    /// Runs every update of `replay`.
    pub fn play(&mut self, replay: &Replay) {
        for controls in replay.controls() {
            self.update(controls);
        }
    }

    /// Runs updates with made-up input, so that [`asked`](Self::asked) also finds the keys that a
    /// game reads only later, as after game over, or only while another key is held.
    pub fn explore(&mut self, updates: u32) {
        for _ in 0..updates {
            self.update(self.asked().made_up_input(self.updates));
        }
    }

    /// How many updates have run.
    pub fn updates(&self) -> u32 {
        self.updates
    }

    /// What the game has asked its input about so far.
    pub fn asked(&self) -> Asked {
        self.asked.get()
    }

    /// Clears `canvas` and draws the game on it.
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.clear();
        // A game may keep a copy of its input, and read the pointer only to draw it.
        let draw = &mut || self.game.draw(canvas);
        self.asked.set(self.asked.get().and_during(draw));
    }

    /// Draws the game on a new canvas.
    pub fn frame(&self) -> Canvas {
        let mut canvas = Canvas::default();
        self.draw(&mut canvas);
        canvas
    }

    /// What the game draws, in order. No pixel is painted, so this is much quicker than a frame.
    pub fn drawn(&self) -> Vec<Drawn> {
        Canvas::log_of(&|canvas| self.draw(canvas))
    }

    /// What the last update would play. No sound device is used.
    pub fn sounds(&self) -> Speaker {
        let mut speaker = Speaker::default();
        self.game.sounds(&mut speaker);
        speaker
    }

    /// The last few events of each kind that the last update caused.
    pub fn last_events(&self) -> Vec<Events> {
        let mut report = Report::last_events(recent::KEPT);
        self.game.inspect(&mut report);
        report.events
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

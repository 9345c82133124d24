//! The playback, with what a desktop adds to it: the watchdog and the recording.

use std::process;

use super::output::print_error;
use super::watchdog::Watchdog;
use crate::error::Error;
use crate::playback::{NewGame, Playback};
use crate::replay::{Recorder, Replay};
use crate::{Canvas, Report};

/// Every call that reaches the game's own code goes through a method of this type.
pub(super) struct Runner {
    pub playback: Playback,
    recorder: Option<Recorder>,
    watchdog: Watchdog,
}

impl Runner {
    pub fn new(
        new_game: NewGame,
        seed: u64,
        replay: Option<Replay>,
        recorder: Option<Recorder>,
    ) -> Self {
        let watchdog = Watchdog::start(|runaway| {
            print_error(&runaway);
            process::exit(1)
        });
        watchdog.excuse_waiting_output();
        Self {
            playback: watchdog.watch(|| Playback::new(new_game, seed, replay)),
            recorder,
            watchdog,
        }
    }

    pub fn advance(&mut self) -> Result<bool, Error> {
        if self.playback.has_gone_back() {
            self.watchdog.allow_two_games();
        }
        let record = &mut |kept, controls| match &mut self.recorder {
            Some(recorder) => recorder.record(kept, controls),
            None => Ok(()),
        };
        self.watchdog
            .watch(|| self.playback.advance_recording(record))
    }

    pub fn frame(&mut self) -> &Canvas {
        self.watchdog.watch(|| self.playback.frame())
    }

    pub fn report(&self) -> Report {
        self.watchdog.watch(|| self.playback.report())
    }
}

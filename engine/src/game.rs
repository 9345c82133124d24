//! What a game gives to the engine.

use crate::{Canvas, Input, Report, Speaker};

/// How many times [`Game::update`] runs in one second of play.
pub const UPDATES_PER_SECOND: u32 = 60;

/// The length of every update, in seconds.
pub const DT: f32 = 1.0 / UPDATES_PER_SECOND as f32;

/// A game is four functions, and a fifth if it has sound. The window, the command line and the
/// tests see nothing else.
pub trait Game {
    /// Sets the game up. Take all randomness from `seed`, or replays will not repeat.
    fn new(seed: u64) -> Self
    where
        Self: Sized;

    /// Advances the game by `dt` seconds. That is a sixtieth, except that `cargo course check`
    /// sometimes passes more, so always use the value that you are given.
    fn update(&mut self, input: &Input, dt: f32);

    /// Paints the game on a canvas that has just been cleared to black.
    fn draw(&self, canvas: &mut Canvas);

    /// Describes the game for the F1 inspector, `--dump` and `cargo course check`.
    fn inspect(&self, report: &mut Report);

    /// Says which sounds to play for the last update. The engine calls this after each update that
    /// plays in real time, so a step back is silent. A game with no sound leaves this function out.
    fn sounds(&self, speaker: &mut Speaker) {
        let _ = speaker;
    }
}

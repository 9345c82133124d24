//! Playing in a window, in real time.

use std::thread;
use std::time::{Duration, Instant};

use super::audio::Audio;
use super::options::Options;
use super::runner::Runner;
use super::window::Window;
use crate::error::Error;
use crate::playback::Playback;

/// minifb has no mouse callback, so only polling sees a click. This catches one of 5 ms.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// A frame is shown at least this often. A computer that never catches up must still show
/// something, and minifb does not repaint a paused window that was covered or resized.
const LONGEST_UNSHOWN: Duration = Duration::from_millis(100);

/// Plays until the window is closed, Escape is pressed, or the updates of `--frames` have run.
pub(super) fn play(
    mut window: Window,
    mut runner: Runner,
    title: &str,
    options: &Options,
) -> Result<(), Error> {
    let mut audio = if options.mute {
        Audio::Off
    } else {
        Audio::NotOpened
    };
    let mut polled_at = Instant::now();
    let mut shown_at = polled_at;
    loop {
        let now = Instant::now();
        runner.playback.pass(now - polled_at);
        polled_at = now;
        for event in window.poll() {
            runner.playback.handle(event);
        }
        if !window.is_open() {
            return Ok(());
        }

        // Polling goes on after this deadline, so that Escape works during a long seek.
        let deadline = Instant::now() + POLL_INTERVAL;
        loop {
            if Some(runner.playback.played()) == options.frames {
                return Ok(());
            }
            if Instant::now() > deadline || !runner.advance()? {
                break;
            }
        }

        audio.play(runner.playback.take_sounds())?;

        let wait = runner.playback.until_due();
        let caught_up = !wait.is_zero();
        if (caught_up && runner.playback.has_new_frame()) || now - shown_at >= LONGEST_UNSHOWN {
            window.set_title(&title_with_state(title, &runner.playback));
            window.show(runner.frame())?;
            shown_at = Instant::now();
        } else {
            thread::sleep(wait.saturating_sub(now.elapsed()).min(POLL_INTERVAL));
        }
    }
}

/// The state goes in the title, which leaves the frame exactly as the game drew it.
fn title_with_state(title: &str, playback: &Playback) -> String {
    let position = playback.position();
    let length = playback.length();
    let state = if playback.is_seeking() {
        format!("going to update {position}")
    } else if playback.is_paused() && playback.is_replaying() {
        format!("paused at update {position} of {length}: F2 or Enter resumes")
    } else if playback.is_paused() {
        format!("paused at update {position}: F2 or Enter resumes")
    } else if playback.can_take_over() {
        format!("replaying to update {length}: use the game's controls to take over")
    } else if playback.is_replaying() {
        format!("replaying to update {length}")
    } else {
        return title.to_owned();
    };
    format!("{title} ({state})")
}

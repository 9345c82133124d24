//! Playing in a window, in real time.

mod clock;
mod events;
mod window;

use std::thread;
use std::time::{Duration, Instant};

pub(crate) use window::Window;

use crate::Canvas;
use crate::error::Error;
use crate::inspector::draw_inspector;
use crate::replay::{Recorder, Replay};
use crate::session::Session;
use clock::Clock;
use events::Hotkey;

/// minifb has no mouse callback, so only polling sees a click. This catches one of 5 ms.
const POLL_INTERVAL: Duration = Duration::from_millis(2);

/// How often to draw regardless: a machine that never catches up must still show something, and
/// minifb does not repaint a paused window that was covered.
const LONGEST_UNDRAWN: Duration = Duration::from_millis(100);

/// Plays until the window is closed, Escape is pressed, or `frames` updates have run.
pub(crate) fn play(
    mut window: Window,
    mut session: Session,
    replay: Option<&Replay>,
    mut recorder: Option<Recorder>,
    frames: Option<u32>,
) -> Result<(), Error> {
    let mut script = replay.map(Replay::controls);
    // `--frames` runs on past the replay's end, so that the program does exit.
    let mut handover = replay.filter(|_| frames.is_none()).map(Replay::updates);
    let (mut updates, mut steps_asked) = (0_u32, 0_u32);
    let (mut paused, mut inspecting) = (false, false);
    let mut canvas = Canvas::default();
    let mut clock = Clock::starting(Instant::now());
    let (mut drawn_at, mut changed) = (Instant::now(), true);

    while window.poll() && frames != Some(updates) {
        while let Some(hotkey) = window.events().take_hotkey() {
            match hotkey {
                Hotkey::Quit => return Ok(()),
                Hotkey::Inspect => inspecting = !inspecting,
                Hotkey::Pause => paused = !paused,
                Hotkey::Step => (paused, steps_asked) = (true, steps_asked + 1),
            }
            changed = true;
        }
        if handover == Some(updates) {
            (script, handover, paused) = (None, None, true);
        }
        window.show_paused(paused);

        // One update at most between polls, so Escape is heard however slow the game is.
        let due = clock.tick(Instant::now());
        if due {
            // Taken even when unused, or taps and clicks would pile up during a pause.
            let live = window.events().take_controls();
            if !paused || steps_asked > 0 {
                let controls = match &mut script {
                    Some(script) => script.next().unwrap_or_default(),
                    None => live,
                };
                if let Some(recorder) = &mut recorder {
                    recorder.record(controls)?;
                }
                session.update(controls);
                updates += 1;
                steps_asked = steps_asked.saturating_sub(1);
                changed = true;
            }
        }

        let wait = clock.until_next(Instant::now());
        let caught_up = !wait.is_zero();
        if (changed && caught_up) || (due && drawn_at.elapsed() >= LONGEST_UNDRAWN) {
            session.draw(&mut canvas);
            if inspecting {
                draw_inspector(session.game.as_ref(), window.mouse(), &mut canvas);
            }
            window.present(&canvas)?;
            (drawn_at, changed) = (Instant::now(), false);
        } else if paused {
            thread::sleep(wait);
        } else {
            thread::sleep(wait.min(POLL_INTERVAL));
        }
    }
    Ok(())
}

//! How a game is played, paused and rewound. Nothing here knows of a window, a file or the time
//! of day, so every front end behaves alike and all of it can be tested with no display.

mod clock;
mod events;

use std::convert::Infallible;
use std::mem;
use std::time::Duration;

pub use events::{Event, Hotkey};

use crate::input::Controls;
use crate::inspector::draw_inspector;
use crate::replay::Replay;
use crate::session::Session;
use crate::{Canvas, Game, Report};
use clock::Clock;
use events::{Pending, is_on_canvas};

/// [`Game::new`], for a game whose type is not known.
pub type NewGame = fn(u64) -> Box<dyn Game>;

/// A game, all of its input so far, and a position in that input.
///
/// A front end hands over events with [`handle`](Self::handle) and time with
/// [`pass`](Self::pass), calls [`advance`](Self::advance) until nothing is due or it must attend
/// to other things, and shows [`frame`](Self::frame).
///
/// Going back starts a new game and plays the input again, so a game need not be `Clone`. Input
/// is only ever added at the end, the present: before it, the keyboard and mouse change nothing.
pub struct Playback {
    new_game: NewGame,
    seed: u64,
    input: Replay,
    /// The length of the replay that `input` began as, if there was one.
    replay_end: Option<u32>,

    session: Session,
    /// How many updates `session` has run.
    played: u32,
    /// The line of `input` that it has reached.
    line: usize,
    /// The most updates that have ever run. An update beyond these is new to a recording.
    furthest: u32,
    /// How many `session` should have run. It catches up without waiting for the clock.
    position: u32,

    clock: Clock,
    paused: bool,
    pending: Pending,
    hotkeys_down: [bool; 4],

    inspecting: bool,
    mouse: Option<(f32, f32)>,
    canvas: Canvas,
    canvas_is_stale: bool,
}

impl Playback {
    /// Starts a game from `seed`, whatever seed the replay names. It follows the replay, pauses
    /// at its end, and from there takes the player's input.
    pub fn new(new_game: NewGame, seed: u64, replay: Option<Replay>) -> Self {
        let replay_end = replay.as_ref().map(Replay::updates);
        let mut input = replay.unwrap_or_default();
        input.seed = Some(seed);
        Self {
            new_game,
            seed,
            input,
            replay_end,
            session: Session::new(new_game(seed)),
            played: 0,
            line: 0,
            furthest: 0,
            position: 0,
            clock: Clock::default(),
            paused: replay_end == Some(0),
            pending: Pending::default(),
            hotkeys_down: [false; 4],
            inspecting: false,
            mouse: None,
            canvas: Canvas::default(),
            canvas_is_stale: true,
        }
    }

    /// Takes in something that the player did.
    pub fn handle(&mut self, event: Event) {
        let in_the_past = self.position < self.length();
        match event {
            Event::Key(key, down) => {
                self.pending.key(key, down);
                if self.paused || in_the_past {
                    self.pending.forget_taps();
                }
            }
            Event::Hotkey(hotkey, down) => self.hotkey(hotkey, down),
            Event::Click(x, y) if in_the_past || !is_on_canvas(x, y) => {}
            Event::Click(x, y) => {
                // The next step gets the latest click, and the others must not pile up behind it.
                if self.paused {
                    self.pending.forget_clicks();
                }
                self.pending.click(x, y);
            }
            Event::Mouse(point) => {
                let point = point.filter(|&(x, y)| is_on_canvas(x, y));
                self.canvas_is_stale |= self.inspecting && self.mouse != point;
                self.mouse = point;
            }
            Event::FocusLost => {
                self.pending.release_keys();
                self.hotkeys_down.fill(false);
            }
        }
    }

    fn hotkey(&mut self, hotkey: Hotkey, down: bool) {
        let repeated = mem::replace(&mut self.hotkeys_down[hotkey as usize], down);
        match hotkey {
            _ if !down => {}
            Hotkey::Inspect | Hotkey::Pause if repeated => {}
            Hotkey::Inspect => self.set_inspecting(!self.inspecting),
            Hotkey::Pause => self.set_paused(!self.paused),
            Hotkey::Step => self.step(),
            Hotkey::StepBack => self.step_back(),
        }
    }

    /// Pauses, or plays on.
    pub fn set_paused(&mut self, paused: bool) {
        self.paused = paused;
        self.clock = Clock::default();
    }

    /// Shows or hides the inspector in [`frame`](Self::frame).
    pub fn set_inspecting(&mut self, inspecting: bool) {
        self.inspecting = inspecting;
        self.canvas_is_stale = true;
    }

    /// Pauses, and goes one update forward.
    pub fn step(&mut self) {
        self.set_paused(true);
        self.go_forward();
    }

    /// Pauses, and goes one update back.
    pub fn step_back(&mut self) {
        self.set_paused(true);
        self.seek(self.position.saturating_sub(1));
    }

    /// Goes to the moment when `position` updates have run. If that is beyond the present, no key
    /// is held on the way.
    pub fn seek(&mut self, position: u32) {
        if position > self.length() {
            self.input.resize(position);
        }
        self.pending.forget_taps();
        self.pending.forget_clicks();
        self.move_to(position);
    }

    /// Forgets the player's input, and plays again from the start of the replay, if any.
    pub fn restart(&mut self) {
        self.input.resize(self.replay_end.unwrap_or(0));
        self.start_new_game();
        self.furthest = 0;
        self.set_paused(false);
        self.seek(0);
    }

    /// Lets time pass. It counts only while the game is playing.
    pub fn pass(&mut self, elapsed: Duration) {
        if !self.paused && !self.is_seeking() {
            self.clock.pass(elapsed);
        }
    }

    /// Does one piece of the work that is due, and says whether there was any. A piece is one
    /// update at most, so that a caller can stay responsive during a long seek.
    pub fn advance(&mut self) -> bool {
        let Ok(advanced) = self.advance_recording(|_| Ok::<(), Infallible>(()));
        advanced
    }

    /// As [`advance`](Self::advance), but an update that has never run is first given to `record`.
    pub fn advance_recording<E>(
        &mut self,
        record: impl FnOnce(Controls) -> Result<(), E>,
    ) -> Result<bool, E> {
        if !self.is_seeking() {
            if !self.clock.tick() {
                return Ok(false);
            }
            self.go_forward();
        }
        if self.played > self.position {
            self.start_new_game();
            return Ok(true);
        }
        let controls = self.input.at(self.played, &mut self.line);
        if self.played == self.furthest {
            record(controls)?;
            self.furthest += 1;
        }
        self.session.update(controls);
        self.played += 1;
        self.canvas_is_stale = true;
        Ok(true)
    }

    fn go_forward(&mut self) {
        if self.position == self.length() {
            self.input.push(self.pending.take());
        }
        self.move_to(self.position + 1);
    }

    fn move_to(&mut self, position: u32) {
        self.position = position;
        // The player gets a moment to take over from a replay.
        if self.replay_end == Some(position) && position == self.length() {
            self.set_paused(true);
        }
    }

    fn start_new_game(&mut self) {
        self.session = Session::new((self.new_game)(self.seed));
        self.played = 0;
        self.line = 0;
        self.canvas_is_stale = true;
    }

    /// How many updates have run at the moment being shown, or being sought.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// How many updates the game has run. It differs from the position only during a seek.
    pub fn played(&self) -> u32 {
        self.played
    }

    /// How many updates have their input already: the position of the present.
    pub fn length(&self) -> u32 {
        self.input.updates()
    }

    /// The seed and all the input. It displays as the text of a replay file.
    pub fn input(&self) -> &Replay {
        &self.input
    }

    /// Is the clock stopped?
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Does [`frame`](Self::frame) show the inspector?
    pub fn is_inspecting(&self) -> bool {
        self.inspecting
    }

    /// Has the game yet to arrive at [`position`](Self::position)?
    pub fn is_seeking(&self) -> bool {
        self.played != self.position
    }

    /// How much more time must pass before [`advance`](Self::advance) can have work to do.
    pub fn until_due(&self) -> Duration {
        if self.is_seeking() {
            Duration::ZERO
        } else {
            self.clock.until_next()
        }
    }

    /// Would [`frame`](Self::frame) draw anew?
    pub fn has_new_frame(&self) -> bool {
        self.canvas_is_stale && !self.is_seeking()
    }

    /// The picture to show. During a seek it stays as it was, so the past does not flash by.
    pub fn frame(&mut self) -> &Canvas {
        if self.has_new_frame() {
            self.session.draw(&mut self.canvas);
            if self.inspecting {
                draw_inspector(self.session.game.as_ref(), self.mouse, &mut self.canvas);
            }
            self.canvas_is_stale = false;
        }
        &self.canvas
    }

    /// The game itself. During a seek it is at some update on the way.
    pub fn game(&self) -> &dyn Game {
        self.session.game.as_ref()
    }

    /// The game's report, with every row. During a seek it is of some update on the way.
    pub fn report(&self) -> Report {
        self.session.report()
    }
}

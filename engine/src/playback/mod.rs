//! How a game is played, paused and rewound. Nothing here knows of a window, a file or the time
//! of day, so every front end behaves alike and all of it can be tested with no display.

mod clock;
mod events;
mod hotkey;

use std::mem;
use std::time::Duration;

pub use events::Event;
pub use hotkey::Hotkey;

use crate::asked::Asked;
use crate::error::Error;
use crate::input::Controls;
use crate::inspector::draw_inspector;
use crate::recent::{self, RecentEvent};
use crate::replay::Replay;
use crate::session::Session;
use crate::{Canvas, Game, Input, Report, Speaker};
use clock::Clock;
use events::{Pending, is_on_canvas};

/// [`Game::new`], for a game whose type is not known.
pub type NewGame = fn(u64) -> Box<dyn Game>;

/// Keeps a recording in step. Its arguments say: after this many updates comes one with these
/// controls, and the recording ends there. The number goes down when the player takes over.
pub type Record<'a> = &'a mut dyn FnMut(u32, Controls) -> Result<(), Error>;

/// A game, all of its input so far, and a position in that input.
///
/// A front end passes events to [`handle`](Self::handle) and time to [`pass`](Self::pass), calls
/// [`advance`](Self::advance) until nothing is due or it must attend to other things, shows
/// [`frame`](Self::frame) and plays [`take_sounds`](Self::take_sounds).
///
/// Going back starts a new game and plays the input again, so a game need not be `Clone`. The end
/// of the input is the present. If a player who has gone back presses a key or clicks, they take
/// over: the rest of the input is dropped, and that moment becomes the present.
pub struct Playback {
    new_game: NewGame,
    seed: u64,
    input: Replay,
    /// The length of the replay that `input` began as, until the player takes over inside it.
    replay_end: Option<u32>,
    has_gone_back: bool,

    run: Run,
    /// The run that the player went back from. It returns when `run` catches up with it, because a
    /// game that reads the clock would not arrive at the same state again.
    left_behind: Option<Run>,
    /// The line of `input` that `run` has reached.
    line: usize,
    /// How many updates of `input` have ever run. An update beyond these is new to a recording.
    furthest: u32,
    /// How many updates `run` should have run. It catches up without waiting for the clock.
    position: u32,
    /// What earlier runs asked about.
    asked: Asked,

    clock: Clock,
    paused: bool,
    pending: Pending,
    hotkeys_down: [bool; Hotkey::ALL.len()],

    speaker: Speaker,
    inspecting: bool,
    canvas: Canvas,
    canvas_is_stale: bool,
}

/// One game, played from its start.
struct Run {
    session: Session,
    recent_events: Vec<RecentEvent>,
}

impl Run {
    fn new(game: Box<dyn Game>) -> Self {
        Self {
            session: Session::new(game),
            recent_events: Vec::new(),
        }
    }
}

/// Holds the place of a game while it is dropped, to free its memory before the next one is made.
struct NoGame;

impl Game for NoGame {
    fn new(_: u64) -> Self {
        Self
    }
    fn update(&mut self, _: &Input, _: f32) {}
    fn draw(&self, _: &mut Canvas) {}
    fn inspect(&self, _: &mut Report) {}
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
            has_gone_back: false,
            run: Run::new(new_game(seed)),
            left_behind: None,
            line: 0,
            furthest: 0,
            position: 0,
            asked: Asked::NOTHING,
            clock: Clock::default(),
            paused: replay_end == Some(0),
            pending: Pending::default(),
            hotkeys_down: Default::default(),
            speaker: Speaker::default(),
            inspecting: false,
            canvas: Canvas::default(),
            canvas_is_stale: true,
        }
    }

    /// Takes in something that the player did.
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Key(key, down) => {
                self.pending.key(key, down);
                if self.paused && !down {
                    self.pending.forget_tap(key);
                }
            }
            Event::Hotkey(hotkey, down) => self.hotkey(hotkey, down),
            Event::Click(x, y) if !is_on_canvas(x, y) => {}
            Event::Click(x, y) => {
                // The next step gets the latest click, and the others must not pile up behind it.
                if self.paused {
                    self.pending.forget_clicks();
                }
                self.pending.click(x, y);
                self.canvas_is_stale |= self.inspecting;
            }
            Event::Release => self.pending.button_down = false,
            Event::Mouse(point) => {
                self.canvas_is_stale |= self.inspecting && self.pending.mouse != point;
                self.pending.mouse = point;
            }
            Event::FocusLost => {
                self.pending.release_all();
                self.hotkeys_down.fill(false);
                if self.paused {
                    self.pending.forget_presses();
                }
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

    /// Pauses or resumes.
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
        self.has_gone_back |= position < self.position;
        self.pending.forget_presses();
        self.move_to(position);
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
        self.advance_recording(&mut |_, _| Ok(())) == Ok(true)
    }

    /// As [`advance`](Self::advance), but an update that has never run is first given to `record`.
    pub fn advance_recording(&mut self, record: Record<'_>) -> Result<bool, Error> {
        let in_real_time = !self.is_seeking();
        if in_real_time {
            if !self.clock.tick() {
                return Ok(false);
            }
            self.go_forward();
        }
        self.canvas_is_stale = true;
        // After a step back and a take-over, `run` may have played input that is now gone.
        if self.played() > self.position.min(self.furthest) {
            self.start_again();
            return Ok(true);
        }
        self.run_update(record)?;
        if in_real_time {
            self.speaker.follow_with(self.run.session.sounds());
        }
        Ok(true)
    }

    fn run_update(&mut self, record: Record<'_>) -> Result<(), Error> {
        let update = self.played();
        let controls = self.input.at(update, &mut self.line);
        let is_new = update == self.furthest;
        if is_new {
            record(update, controls)?;
            self.furthest += 1;
        }

        let run = &mut self.run;
        run.session.update(controls);
        if self.position - update <= recent::UPDATES_SEARCHED {
            recent::remember(
                &mut run.recent_events,
                run.session.last_events(),
                update + 1,
            );
        }
        if let Some(left_behind) = self
            .left_behind
            .take_if(|it| it.session.updates() == update + 1)
        {
            self.replace_run(left_behind);
        }

        // Any update could be the first to ask for the pointer, so each one gets it. If the game
        // did not ask, the pointer is taken out again, which keeps the recording short.
        let is_live = is_new && update >= self.replay_end.unwrap_or(0);
        if is_live && controls.pointer.is_some() && !self.asked().pointer {
            let controls = controls.without_pointer();
            self.input.replace(update, controls, &mut self.line);
            record(update, controls)?;
        }
        Ok(())
    }

    fn go_forward(&mut self) {
        if self.can_take_over() && self.pending.has_press(self.asked()) {
            self.drop_the_future();
        }
        let controls = self.pending.take();
        if self.position == self.length() {
            self.input.push(controls);
        } else {
            self.pending.forget_presses();
        }
        self.move_to(self.position + 1);
    }

    pub(crate) fn drop_the_future(&mut self) {
        let now = self.position;
        self.input.resize(now);
        self.line = 0;
        self.furthest = self.furthest.min(now);
        self.replay_end.take_if(|end| *end > now);
        self.left_behind.take_if(|run| run.session.updates() > now);
    }

    fn move_to(&mut self, position: u32) {
        self.position = position;
        // The player gets a moment to take over from a replay.
        if self.replay_end == Some(position) && position == self.length() {
            self.set_paused(true);
        }
    }

    fn start_again(&mut self) {
        let old = self.replace_run(Run::new(Box::new(NoGame)));
        if old.session.updates() == self.furthest {
            self.left_behind = Some(old);
        } else {
            drop(old);
        }
        self.run = Run::new((self.new_game)(self.seed));
        self.line = 0;
    }

    fn replace_run(&mut self, run: Run) -> Run {
        self.asked = self.asked();
        mem::replace(&mut self.run, run)
    }

    /// How many updates have run at the moment being shown, or being sought.
    pub fn position(&self) -> u32 {
        self.position
    }

    /// How many updates the game has run. It differs from the position only during a seek.
    pub fn played(&self) -> u32 {
        self.run.session.updates()
    }

    /// How many updates have their input already: the position of the present.
    pub fn length(&self) -> u32 {
        self.input.updates()
    }

    /// The seed and all the input. It displays as the text of a replay file.
    pub fn input(&self) -> &Replay {
        &self.input
    }

    /// What the game has asked its input about so far. Going back does not forget any of it.
    pub fn asked(&self) -> Asked {
        self.asked.and(self.run.session.asked())
    }

    /// Is the clock stopped?
    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Does [`frame`](Self::frame) show the inspector?
    pub fn is_inspecting(&self) -> bool {
        self.inspecting
    }

    /// Is the game still on its way to [`position`](Self::position)?
    pub fn is_seeking(&self) -> bool {
        self.played() != self.position || self.played() > self.furthest
    }

    /// Does the next update follow earlier input, and not the player?
    pub fn is_replaying(&self) -> bool {
        self.position < self.length()
    }

    /// Has the player ever gone back? From then on, two games can be in memory at once.
    pub fn has_gone_back(&self) -> bool {
        self.has_gone_back
    }

    /// Would a new press of something that the game reads replace the input from here on?
    pub fn can_take_over(&self) -> bool {
        self.has_gone_back && self.is_replaying()
    }

    /// How much more time must pass before [`advance`](Self::advance) can have work to do.
    pub fn until_due(&self) -> Duration {
        if self.is_seeking() {
            Duration::ZERO
        } else {
            self.clock.until_next()
        }
    }

    /// Would [`frame`](Self::frame) draw a new picture?
    pub fn has_new_frame(&self) -> bool {
        self.canvas_is_stale && !self.is_seeking()
    }

    /// The picture to show. During a seek it stays as it was, so the past does not flash by.
    pub fn frame(&mut self) -> &Canvas {
        if self.has_new_frame() {
            self.run.session.draw(&mut self.canvas);
            if self.inspecting {
                let (game, events) = (&*self.run.session.game, &self.run.recent_events);
                let mouse = self.pending.mouse.filter(|&(x, y)| is_on_canvas(x, y));
                draw_inspector(game, events, mouse, &mut self.canvas);
            }
            self.canvas_is_stale = false;
        }
        &self.canvas
    }

    /// The sounds to start since the last call, and the music that should be playing. `None` during
    /// a pause or a seek: the front end then stops the sounds, and pauses the music.
    pub fn take_sounds(&mut self) -> Option<Speaker> {
        let (played, music) = (mem::take(&mut self.speaker.played), self.speaker.music);
        (!self.paused && !self.is_seeking()).then_some(Speaker { played, music })
    }

    /// The last few events of each kind that the game has reported, oldest first.
    pub fn recent_events(&self) -> &[RecentEvent] {
        &self.run.recent_events
    }

    /// The game itself. During a seek it is at some update on the way.
    pub fn game(&self) -> &dyn Game {
        self.run.session.game.as_ref()
    }

    /// The game's report, with every row. During a seek it is of some update on the way.
    pub fn report(&self) -> Report {
        self.run.session.report()
    }
}

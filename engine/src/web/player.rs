//! Carries out the page's requests on a playback.

use std::cell::RefCell;
use std::time::Duration;

use super::reply::Reply;
use super::request::{Command, Request, Start};
use super::scene::scene;
use super::table::table;
use crate::Key;
use crate::asked::Asked;
use crate::id::Id;
use crate::playback::{Event, Hotkey, NewGame, Playback};
use crate::replay::Replay;
use crate::session::Session;

/// A long seek takes several requests, so that the page can tell it from a loop with no end.
const MOST_UPDATES: usize = 30;
/// Two minutes of play, which is usually enough to reach a game over.
const UPDATES_EXPLORED: u32 = 7200;
const PRINTED_LINES: usize = 8;
const RECORDED_BY: &str = "# Recorded by ";

thread_local! {
    /// The game's name, and the input of every update that has begun. They are kept outside the
    /// player, so that they can still be read after a panic.
    static RUN: RefCell<Option<(String, Replay)>> = const { RefCell::new(None) };
    static PRINTED: RefCell<Vec<String>> = const { RefCell::new(Vec::new()) };
}

/// Shows a line under the game. A browser has no standard output.
pub fn print_in_page(line: &str) {
    PRINTED.with_borrow_mut(|printed| {
        printed.push(line.to_owned());
        printed.drain(..printed.len().saturating_sub(PRINTED_LINES));
    });
}

/// A replay file that leads to the update in which the game stopped.
pub(super) fn last_run() -> Option<String> {
    let run = RUN.with(|run| run.try_borrow_mut().ok()?.take());
    run.map(|(name, input)| replay_file(&name, &input))
}

fn replay_file(name: &str, input: &Replay) -> String {
    format!("{RECORDED_BY}{name}\n{input}")
}

pub(super) struct Player {
    title: String,
    /// The program and the title, as a recording on a desktop gives them.
    name: String,
    new_game: NewGame,
    playback: Playback,
    pinned: Option<Id>,
    button_down: bool,
    explored: Asked,
}

impl Player {
    pub fn new(title: &str, new_game: NewGame, start: &Start) -> Self {
        let name = format!("{}: {title}", start.program).replace(char::is_control, " ");
        Self {
            title: title.to_owned(),
            playback: begin(&name, new_game, start.seed, None),
            name,
            new_game,
            pinned: None,
            button_down: false,
            explored: Asked::NOTHING,
        }
    }

    pub fn answer(&mut self, request: Request<'_>, file: &[u8]) -> Reply {
        let mut reply = Reply::default();
        for command in request.commands {
            self.run_command(command, file, &mut reply);
        }
        let elapsed = Duration::from_micros(request.microseconds);
        self.playback.pass(elapsed);
        let updates = (0..MOST_UPDATES).take_while(|_| self.advance()).count();
        reply.seeking = self.playback.is_seeking();
        if !reply.seeking && (request.redraw || updates > 0) {
            let mut scene = scene(&mut self.playback, self.explored);
            scene.title.clone_from(&self.title);
            scene.printed = PRINTED.with_borrow(Vec::clone);
            scene.table = (request.view).map(|view| table(&self.playback, &view, &mut self.pinned));
            reply.scene = Some(scene);
        }
        reply
    }

    fn run_command(&mut self, command: Command<'_>, file: &[u8], reply: &mut Reply) {
        let playback = &mut self.playback;
        match command {
            Command::Key(word, down) => {
                if let Some(hotkey) = Hotkey::named(word) {
                    playback.handle(Event::Hotkey(hotkey, down));
                } else if let Some(key) = Key::from_word(word) {
                    playback.handle(Event::Key(key, down));
                }
            }
            Command::Pointer(point, down) => {
                playback.handle(Event::Mouse(point));
                match point {
                    Some((x, y)) if down && !self.button_down => {
                        playback.handle(Event::Click(x, y))
                    }
                    _ if !down => playback.handle(Event::Release),
                    _ => {}
                }
                self.button_down = down;
            }
            Command::Inspect => playback.set_inspecting(!playback.is_inspecting()),
            Command::Pause => playback.set_paused(!playback.is_paused()),
            Command::Step => playback.step(),
            Command::StepBack => playback.step_back(),
            Command::Seek(position) => {
                playback.set_paused(true);
                playback.seek(position.min(playback.length()));
            }
            Command::Save => reply.replay = Some(replay_file(&self.name, playback.input())),
            Command::TakeOver => playback.drop_the_future(),
            Command::Explore => {
                let mut session = Session::new((self.new_game)(0));
                session.explore(UPDATES_EXPLORED);
                self.explored = session.asked();
            }
            Command::Load(name) => reply.notice = self.load(name, file),
        }
    }

    /// Plays a replay file from its start, and returns any notice. A bad file changes nothing.
    fn load(&mut self, file_name: &str, file: &[u8]) -> Option<String> {
        let refusal = "This is not a replay, so your run is kept";
        let is_utf16 = file.starts_with(&[0xff, 0xfe]);
        let replay = match Replay::from_bytes(file_name, file) {
            Ok(replay) if replay != Replay::default() => replay,
            Ok(_) => return Some(format!("{refusal}: {file_name} has no seed and no input.")),
            Err(_) if file.contains(&0) && !is_utf16 => {
                return Some(format!("{refusal}: {file_name} is not a text file."));
            }
            Err(error) => return Some(format!("{refusal}: {error}")),
        };
        let seed = replay.seed.unwrap_or(0);
        self.playback = begin(&self.name, self.new_game, seed, Some(replay));

        let text = String::from_utf8_lossy(file);
        let theirs = text.split_once(RECORDED_BY)?.1.lines().next()?.trim();
        let ours = self.name.trim();
        (theirs != ours).then(|| {
            format!(
                "This replay was recorded by \"{theirs:.200}\", and you are playing \"{ours}\". \
                 If those are different games, you will see a different run."
            )
        })
    }

    fn advance(&mut self) -> bool {
        if self.playback.played() > self.playback.position() {
            // The game starts again, and will print the same lines again.
            PRINTED.take();
        }
        let advanced = self.playback.advance_recording(&mut |kept, controls| {
            RUN.with_borrow_mut(|run| {
                if let Some((_, input)) = run {
                    input.resize(kept);
                    input.push(controls);
                }
            });
            Ok(())
        });
        advanced == Ok(true)
    }
}

fn begin(name: &str, new_game: NewGame, seed: u64, replay: Option<Replay>) -> Playback {
    let mut input = Replay::default();
    input.seed = Some(seed);
    RUN.set(Some((name.to_owned(), input)));
    PRINTED.take();
    Playback::new(new_game, seed, replay)
}

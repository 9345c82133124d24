//! A game binary from start to exit.

use std::fmt::Display;
use std::fs;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::process::ExitCode;

use crate::Game;
use crate::error::Error;
use crate::live::{self, Window};
use crate::options::{self, Command, HELP, Options};
use crate::replay::{Recorder, Replay};
use crate::session::Session;

type NewGame = fn(u64) -> Box<dyn Game>;

/// Runs the game `G` as the command line asks. Return the result from `main`.
pub fn run<G: Game + 'static>(title: &str) -> ExitCode {
    // Nothing past this line is generic, so editing a game recompiles none of it.
    match obey(title, |seed| Box::new(G::new(seed))) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn obey(title: &str, new_game: NewGame) -> Result<(), Error> {
    let parser = lexopt::Parser::from_env();
    let program = Path::new(parser.bin_name().unwrap_or(title));
    let name = program
        .file_stem()
        .unwrap_or_default()
        .display()
        .to_string();
    match options::parse(parser).map_err(|error| Error(format!("{error} (see --help)")))? {
        Command::Help => print(&format_args!("Usage: {name} [OPTIONS]\n\n{HELP}")),
        Command::Version => print(&format_args!("{name} {}\n", env!("CARGO_PKG_VERSION"))),
        Command::Play(options) => play(title, new_game, &options),
    }
}

fn play(title: &str, new_game: NewGame, options: &Options) -> Result<(), Error> {
    let replay = options.replay.as_deref().map(Replay::read).transpose()?;
    let windowless = options.dump || options.screenshot.is_some();
    // A replay with no seed must still show in a window what it shows without one.
    let default_seed = match windowless || replay.is_some() {
        true => 0,
        false => RandomState::new().hash_one(()),
    };
    let replay_seed = replay.as_ref().and_then(|replay| replay.seed);
    let seed = options.seed.or(replay_seed).unwrap_or(default_seed);

    // The window comes first, so that failing to open one leaves no empty recording behind.
    let window = (!windowless).then(|| Window::open(title, options.doubled));
    let window = window.transpose()?;
    let create = |path: &Path| Recorder::create(path, seed);
    let recorder = options.record.as_deref().map(create).transpose()?;
    let session = Session::new(new_game(seed));
    match window {
        Some(window) => live::play(window, session, replay.as_ref(), recorder, options.frames),
        None => play_windowless(session, &replay.unwrap_or_default(), recorder, options),
    }
}

fn play_windowless(
    mut session: Session,
    replay: &Replay,
    mut recorder: Option<Recorder>,
    options: &Options,
) -> Result<(), Error> {
    let mut script = replay.controls();
    for _ in 0..options.frames.unwrap_or(replay.updates()) {
        let controls = script.next().unwrap_or_default();
        if let Some(recorder) = &mut recorder {
            recorder.record(controls)?;
        }
        session.update(controls);
    }
    if let Some(path) = &options.screenshot {
        let png = session.frame().to_png();
        fs::write(path, png).map_err(|cause| Error::file("write", path, &cause))?;
    }
    if options.dump {
        print(&session.report())?;
    }
    Ok(())
}

fn print(text: &dyn Display) -> Result<(), Error> {
    let mut output = BufWriter::new(io::stdout().lock());
    match write!(output, "{text}").and_then(|()| output.flush()) {
        // A reader such as `head` may stop early: it has all that it wanted.
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}

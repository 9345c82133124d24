//! A game binary from start to exit. All that needs an operating system is in this module.

mod audio;
mod live;
mod options;
mod output;
mod quirks;
mod runner;
mod watchdog;
mod window;

use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::process::ExitCode;

pub use watchdog::{Runaway, Watchdog};

use crate::Game;
use crate::error::Error;
use crate::playback::NewGame;
use crate::replay::{Recorder, Replay};
use options::{Command, Options};
use output::{print, print_error, replace_file};
use runner::Runner;
use window::Window;

/// Runs the game `G` as the command line asks. Return the result from `main`.
///
/// `title` is shown on the window, and names the game in a recording.
pub fn run<G: Game + 'static>(title: &str) -> ExitCode {
    // Nothing past this line is generic, so editing a game recompiles none of it.
    run_program(title, |seed| Box::new(G::new(seed)))
}

fn run_program(title: &str, new_game: NewGame) -> ExitCode {
    match run_command(title, new_game) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            print_error(&error);
            ExitCode::FAILURE
        }
    }
}

fn run_command(title: &str, new_game: NewGame) -> Result<(), Error> {
    let parser = lexopt::Parser::from_env();
    let path = Path::new(parser.bin_name().unwrap_or(title));
    let program = path.file_stem().unwrap_or_default().display().to_string();
    match options::parse(parser).map_err(|error| Error(format!("{error} (see --help)")))? {
        Command::Help => print(&format_args!(
            "Usage: {program} [OPTIONS]\n\n{}",
            options::help()
        )),
        Command::Version => print(&format_args!("{program} {}\n", env!("CARGO_PKG_VERSION"))),
        Command::Play(options) => play(&program, title, new_game, &options),
    }
}

fn play(program: &str, title: &str, new_game: NewGame, options: &Options) -> Result<(), Error> {
    let windowless = options.dump || options.screenshot.is_some();
    let replay = options.replay.as_deref().map(Replay::read).transpose()?;
    let mut replay = replay.or(windowless.then(Replay::default));
    if let Some(replay) = &mut replay {
        replay.resize(options.frames.unwrap_or(replay.updates().max(options.from)));
    }
    let seed = options.seed.unwrap_or_else(|| match &replay {
        // A replay with no seed must still show in a window what it shows without one.
        Some(replay) => replay.seed.unwrap_or(0),
        None => RandomState::new().hash_one(()),
    });

    // The window comes first, so that failing to open one leaves no empty recording behind.
    let window = (!windowless).then(|| Window::open(title, options.doubled));
    let window = window.transpose()?;
    let comment = format!("Recorded by {program}: {title}");
    let create = |path: &Path| Recorder::create(path, seed, &comment);
    let recorder = options.record.as_deref().map(create).transpose()?;

    let mut runner = Runner::new(new_game, seed, replay, recorder);
    runner.playback.seek(options.from);
    match window {
        Some(window) => live::play(window, runner, title, options),
        None => play_windowless(runner, options),
    }
}

fn play_windowless(mut runner: Runner, options: &Options) -> Result<(), Error> {
    runner.playback.seek(runner.playback.length());
    while runner.advance()? {}
    if let Some(path) = &options.screenshot {
        replace_file(path, &runner.frame().to_png())?;
    }
    if options.dump {
        print(&runner.report())?;
    }
    Ok(())
}

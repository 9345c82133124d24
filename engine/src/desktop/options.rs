//! The command line of every game binary.

use std::path::PathBuf;

use lexopt::{Arg, Parser};

use crate::playback::Hotkey;
use crate::replay::MAX_UPDATES;

const HELP: &str = "\
With no option, plays in a window with a fresh seed.

Options:
  --seed N               use this random seed, even if a replay names another
  --replay FILE          take input from a replay file; at its end the window
                         pauses, and F2 lets you continue with your own input
  --from N               open the window at update N
  --frames N             exit after exactly N updates (60 are one second)
  --screenshot FILE.png  no window: run, then save the last frame
  --dump                 no window: run, then print every value and bucket
  --record FILE          save the seed and input as a new replay file
  --scale 1|2            window size at the start
  --mute                 play without sound
  --help                 print this help
  --version              print the version

Without a window, the seed comes from --seed, or else from the replay, or else
is 0. Without --frames, such a run ends at the end of the replay or at --from,
whichever is later.

In the window:
";

pub(super) fn help() -> String {
    let mut help = HELP.to_owned();
    for hotkey in Hotkey::ALL {
        let [key, other] = hotkey.keys();
        help += &format!("  {key} or {other:16} {}\n", hotkey.action());
    }
    help + "  Escape                 quit\n"
}

pub(super) enum Command {
    Play(Options),
    Help,
    Version,
}

#[derive(Default)]
pub(super) struct Options {
    pub seed: Option<u64>,
    pub replay: Option<PathBuf>,
    pub from: u32,
    pub frames: Option<u32>,
    pub screenshot: Option<PathBuf>,
    pub dump: bool,
    pub record: Option<PathBuf>,
    pub doubled: bool,
    pub mute: bool,
}

pub(super) fn parse(mut parser: Parser) -> Result<Command, lexopt::Error> {
    let mut options = Options::default();
    while let Some(argument) = parser.next()? {
        match argument {
            Arg::Long("seed") => options.seed = Some(number(&mut parser, "--seed", 0, u64::MAX)?),
            Arg::Long("replay") => options.replay = Some(path(&mut parser, "--replay")?),
            Arg::Long("from") => options.from = updates(&mut parser, "--from")?,
            Arg::Long("frames") => options.frames = Some(updates(&mut parser, "--frames")?),
            Arg::Long("screenshot") => options.screenshot = Some(png_path(&mut parser)?),
            Arg::Long("dump") => options.dump = true,
            Arg::Long("record") => options.record = Some(path(&mut parser, "--record")?),
            Arg::Long("scale") => options.doubled = number(&mut parser, "--scale", 1, 2)? == 2,
            Arg::Long("mute") => options.mute = true,
            Arg::Long("help") | Arg::Short('h') => return Ok(Command::Help),
            Arg::Long("version") | Arg::Short('V') => return Ok(Command::Version),
            _ => return Err(argument.unexpected()),
        }
    }
    let screenshot = &options.screenshot;
    if screenshot.is_some() && [&options.record, &options.replay].contains(&screenshot) {
        return Err("--screenshot would overwrite the replay of the same name".into());
    }
    if options.frames.is_some_and(|frames| frames < options.from) {
        let reason = "both count updates from the start of the game";
        return Err(format!("--from must not be larger than --frames, because {reason}").into());
    }
    Ok(Command::Play(options))
}

fn updates(parser: &mut Parser, flag: &str) -> Result<u32, lexopt::Error> {
    let flag = format!("{flag} (24 hours at most)");
    Ok(number(parser, &flag, 0, MAX_UPDATES.into())? as u32)
}

fn number(parser: &mut Parser, flag: &str, min: u64, max: u64) -> Result<u64, lexopt::Error> {
    let value = parser.value()?;
    match value.to_str().map(str::parse) {
        Some(Ok(number)) if (min..=max).contains(&number) => Ok(number),
        _ => Err(format!("{flag} takes a whole number from {min} to {max}, not {value:?}").into()),
    }
}

fn path(parser: &mut Parser, flag: &str) -> Result<PathBuf, lexopt::Error> {
    let value = parser.value()?;
    // Otherwise `--record --dump` would open a window and make a file called `--dump`.
    if value.as_encoded_bytes().starts_with(b"--") {
        return Err(format!("{flag} takes a file name, not {value:?}").into());
    }
    Ok(value.into())
}

/// A screenshot replaces its file, so a mistyped name must not overwrite code or a replay.
fn png_path(parser: &mut Parser) -> Result<PathBuf, lexopt::Error> {
    let path = path(parser, "--screenshot")?;
    match path.extension() {
        Some(extension) if extension.eq_ignore_ascii_case("png") => Ok(path),
        _ => Err(format!("--screenshot takes a name that ends in .png, not {path:?}").into()),
    }
}

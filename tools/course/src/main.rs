//! The command line of `cargo course`.

mod output;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, fs};

use anyhow::{Context, Result, bail};
use clap::{ArgMatches, Command, arg, value_parser};
use course::{Build, Course, Diff, GAME_DIR, Point, Scratch, Source};

use output::Output;

fn command_line() -> Command {
    let point = arg!(<POINT> "A unit (2) or a step (2.3)").value_parser(value_parser!(Point));
    let folder = arg!([DIR] "A learner's folder [default: the one you are in, or my-game]");
    let folder = folder.value_parser(value_parser!(PathBuf));
    let game = |arg: clap::Arg| arg.value_parser(value_parser!(PathBuf));
    let flags = arg!([FLAGS] ... "Passed to the game, such as --seed 7");
    Command::new("course")
        .bin_name("cargo course")
        .about(
            "Asteroid Dodge for learners and instructors. A point is a unit (2) or a step (2.3).",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list").about("List the units, steps and challenges"),
            Command::new("diff")
                .about("Show what a point changes, or the changes from one game to another")
                .arg(game(arg!(<FROM> "A point, or a learner's folder")))
                .arg(game(arg!([TO] "A point, or a learner's folder")))
                .arg(arg!(--stat "Count the changed lines instead")),
            Command::new("start")
                .about("Make your own crate, as the game stands just before a point")
                .args([point.clone(), folder.clone()]),
            Command::new("check")
                .about("Test a game against the rules taught up to a point")
                .args([point, folder]),
            Command::new("play")
                .about("Run the game at a finished point, or the one in a folder's src/")
                .arg(game(arg!(<GAME> "A point, or a learner's folder")))
                .arg(
                    flags
                        .allow_hyphen_values(true)
                        .value_parser(value_parser!(OsString)),
                ),
        ])
}

fn main() -> ExitCode {
    match obey(&command_line().get_matches()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// Carries out the command, and says whether it went well.
fn obey(matches: &ArgMatches) -> Result<bool> {
    let course = open_course()?;
    let (command, arguments) = matches.subcommand().context("no command")?;
    let path = |name| arguments.get_one::<PathBuf>(name);
    let point = || arguments.get_one("POINT").copied().context("no point");
    let folder = || match (path("DIR"), env::var_os(GAME_DIR)) {
        (Some(named), _) => named.clone(),
        (None, Some(current)) => Path::new(&current).components().collect(),
        (None, None) => PathBuf::from("my-game"),
    };

    match command {
        "list" => Output::plain().print(&course::list(&course)?),
        "start" => Output::plain().print(&course::start(&course, point()?, &folder())?),
        "check" => course::check(&course, point()?, &folder(), &mut Output::plain()),
        "diff" => {
            let diff = diff(&course, path("FROM").context("no game")?, path("TO"))?;
            let (mut output, color) = Output::in_color_if_possible();
            match arguments.get_flag("stat") {
                true => output.print(&diff.stat(color)),
                false => output.print(&diff.patch(color)),
            }
        }
        _ => {
            let flags = arguments.get_many("FLAGS").unwrap_or_default().collect();
            play(&course, path("GAME").context("no game")?, flags)
        }
    }
}

fn open_course() -> Result<Course> {
    // Cargo does not rebuild a checkout that has moved, so its word now beats its word then.
    let package = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
    let program = env::current_exe()?;
    let [root, target] = [Path::new(&package), &program].map(|path| path.ancestors().nth(2));
    let (root, target) = root.zip(target).context("run this as `cargo course`")?;
    Course::open(root, target)
}

fn as_point(argument: &Path) -> Option<Point> {
    argument.to_str()?.parse().ok()
}

/// The source of a finished point, or else of a folder.
fn source(course: &Course, argument: &Path) -> Result<Source> {
    match as_point(argument) {
        Some(point) => course.after(point),
        None => Source::read(argument),
    }
}

fn diff(course: &Course, from: &Path, to: Option<&PathBuf>) -> Result<Diff> {
    match (as_point(from), to) {
        (_, Some(to)) => Diff::between(&source(course, from)?, &source(course, to)?),
        (Some(point), None) => Diff::between(&course.before(point)?, &course.after(point)?),
        (None, None) => bail!(
            "`{}` is not a unit or a step. To compare a folder, add a point: `diff DIR 2`",
            from.display()
        ),
    }
}

fn play(course: &Course, game: &Path, flags: Vec<&OsString>) -> Result<bool> {
    let source = source(course, game)?;
    let owner = match as_point(game) {
        Some(_) => game.to_owned(),
        None => fs::canonicalize(game)?,
    };
    match Scratch::new(course, &owner, &source)?.build(&["--bins"])? {
        Build::Failed(errors) => bail!("the game does not compile\n\n{errors}"),
        Build::Built { program, .. } => Ok(process::Command::new(program)
            .args(flags)
            .status()?
            .success()),
    }
}

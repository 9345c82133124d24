//! The list of commands. Each has its name, its help, its arguments and what it does.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command, arg, value_parser};
use course::{Course, check, folder, lessons, site};

use super::actions::{self, say};
use super::arguments::Arguments;

/// Carries out a command, and says whether it went well.
type Action = fn(&Course, &Arguments) -> Result<bool>;

const POINT: &str = "A unit (2), a step (2.3), a challenge (lasers), an assignment (dash), or end";
const GAME: &str = "A point, or a learner's folder";

/// Reads the command line. If it is wrong, this prints why and exits.
pub fn parse() -> (Action, ArgMatches) {
    let commands = commands();
    let mut matches = Command::new("course")
        .bin_name("cargo course")
        .about("Asteroid Dodge. `cargo course list` shows the points that the commands take.")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(commands.iter().map(|(command, _)| command))
        .get_matches();
    let (name, matches) = matches.remove_subcommand().expect("clap requires one");
    let chosen = commands.iter().find(|(it, _)| it.get_name() == name);
    (chosen.expect("clap accepts no others").1, matches)
}

/// A table of commands. Each has its help as a comment, and then `name(arguments) => action`.
macro_rules! commands {
    ($(#[doc = $help:literal] $name:ident($($argument:expr),*) => $action:expr,)*) => {
        vec![$((
            Command::new(stringify!($name)).about($help.trim())$(.arg($argument))*,
            $action as Action,
        )),*]
    };
}

fn commands() -> Vec<(Command, Action)> {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let point = &path(arg!(<POINT>).help(POINT));
    let any_point = &point.clone().required(false);
    let dir = &path(arg!([DIR] "A learner's folder [default: the one you are in, or my-game]"));
    let with =
        arg!(--with <CHALLENGE> "Challenges that the game must have done, such as fly,flame");
    let with = &with.action(ArgAction::Append).value_delimiter(',');
    let (from, to) = (path(arg!(<FROM>).help(GAME)), path(arg!([TO]).help(GAME)));
    let stat = arg!(--stat "Count the changed lines instead");
    let flags = arg!([FLAGS] ... "Passed to the game, such as --seed 7").allow_hyphen_values(true);
    let flags = flags.value_parser(value_parser!(OsString));
    let point_or_copy = point.clone().help("A point, or a folder such as kept/1");
    let hand_ins = path(arg!(<DIR> ... "One folder for each learner"));
    let output = path(arg!(--output <DIR> "Write marks.csv and a report for each learner here"));
    let serve = arg!(--serve "Then serve the site to a browser on this computer");
    let port = arg!(--port <PORT> "Where to serve it; 0 takes any free port").requires("serve");
    let port = port.value_parser(value_parser!(u16)).default_value("3000");
    commands! {
        /// List the units, steps, challenges and assignments
        list() => |course, _| say(lessons::list(course)),
        /// Make your own project, as the game stands just before a point
        start(point, dir) =>
            |course, it| say(folder::start(course, &it.point(course)?, &it.folder())?),
        /// Test a game against the rules taught up to a point, or find its next step
        check(any_point, dir, with) => actions::check,
        /// Check on every save
        watch(any_point, dir, with) =>
            |course, it| check::watch(course, &it.request(course)?).map(|()| true),
        /// Run the game at a finished point, or the one in a folder
        play(path(arg!(<GAME>).help(GAME)), flags) => actions::play,
        /// Show what a point changes, or the changes from one game to another
        diff(from, to, stat) => actions::diff,
        /// Make src/ what `start` would, and keep the old one in kept/
        reset(point_or_copy, dir) =>
            |course, it| say(folder::reset(course, &it.origin(course, "POINT")?, &it.folder())?),
        /// Link a folder to this course again, and refresh its engine
        update(dir) => |course, it| say(folder::update(course, &it.folder())?),
        /// Copy the course's pictures and sounds to a game, without overwriting any
        assets(dir) => |course, it| say(folder::assets(course, &it.folder())?),
        /// Check many hand-ins, and make a CSV table
        marks(point, hand_ins, with, output) => actions::marks,
        /// Write a game as one web page, DIR/target/game.html
        web(dir) => |course, it| site::web(course, &it.folder()),
        /// Write the course as a site, in target/site
        site(serve, port) => |course, it| site::site(course, it.port()),
        /// Write every unit's src/ from the lessons
        sync() => |course, _| say(lessons::sync(course)?),
    }
}

//! The list of commands. Each has its name, its help, its arguments and what it does.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Arg, ArgAction, ArgMatches, Command, arg, value_parser};
use course::{Course, folder, lessons, site};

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

fn commands() -> Vec<(Command, Action)> {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let point = &path(arg!(<POINT>).help(POINT));
    let any_point = &point.clone().required(false);
    let dir = &path(arg!([DIR] "A learner's folder [default: the one you are in, or my-game]"));
    let with =
        arg!(--with <CHALLENGE> "Challenges that the game must have done, such as fly,flame");
    let with = &with.action(ArgAction::Append).value_delimiter(',');
    let game = &path(arg!(<GAME>).help(GAME));
    let flags = arg!([FLAGS] ... "Passed to the game, such as --seed 7").allow_hyphen_values(true);
    let port = arg!(--port <PORT> "Where to serve it; 0 takes any free port").requires("serve");
    let command = |name, about, arguments: &[&Arg], action: Action| {
        let arguments = arguments.iter().copied();
        (Command::new(name).about(about).args(arguments), action)
    };
    vec![
        command(
            "list",
            "List the units, steps, challenges and assignments",
            &[],
            |course, _| say(lessons::list(course)),
        ),
        command(
            "start",
            "Make your own project, as the game stands just before a point",
            &[point, dir],
            |course, it| say(folder::start(course, &it.point(course)?, &it.folder())?),
        ),
        command(
            "check",
            "Test a game against the rules taught up to a point, or find its next step",
            &[any_point, dir, with],
            actions::check,
        ),
        command(
            "watch",
            "Check on every save",
            &[any_point, dir, with],
            |course, it| course::check::watch(course, &it.request(course)?).map(|()| true),
        ),
        command(
            "play",
            "Run the game at a finished point, or the one in a folder",
            &[game, &flags.value_parser(value_parser!(OsString))],
            actions::play,
        ),
        command(
            "diff",
            "Show what a point changes, or the changes from one game to another",
            &[
                &path(arg!(<FROM>).help(GAME)),
                &path(arg!([TO]).help(GAME)),
                &arg!(--stat "Count the changed lines instead"),
            ],
            actions::diff,
        ),
        command(
            "reset",
            "Make src/ what `start` would, and keep the old one in kept/",
            &[
                &point.clone().help("A point, or a folder such as kept/1"),
                dir,
            ],
            |course, it| {
                let from = it.origin(course, "POINT")?;
                say(folder::reset(course, &from, &it.folder())?)
            },
        ),
        command(
            "update",
            "Link a folder to this course again, and refresh its engine",
            &[dir],
            |course, it| say(folder::update(course, &it.folder())?),
        ),
        command(
            "assets",
            "Copy the course's pictures and sounds to a game, without overwriting any",
            &[dir],
            |course, it| say(folder::assets(course, &it.folder())?),
        ),
        command(
            "marks",
            "Check many hand-ins, and make a CSV table",
            &[
                point,
                &path(arg!(<DIR> ... "One folder for each learner")),
                with,
                &path(arg!(--output <DIR> "Write marks.csv and a report for each learner here")),
            ],
            actions::marks,
        ),
        command(
            "web",
            "Write a game as one web page, DIR/target/game.html",
            &[dir],
            |course, it| site::web(course, &it.folder()),
        ),
        command(
            "site",
            "Write the course as a site, in target/site",
            &[
                &arg!(--serve "Then show it to this computer's browser"),
                &port.value_parser(value_parser!(u16)).default_value("3000"),
            ],
            |course, Arguments(it)| {
                let port = it.get_one("port").filter(|_| it.get_flag("serve"));
                site::site(course, port.copied())
            },
        ),
        command(
            "sync",
            "Write every unit's src/ from the lessons",
            &[],
            |course, _| say(lessons::sync(course)?),
        ),
    ]
}

//! The commands and their arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, arg, value_parser};

pub fn command_line() -> Command {
    let path = |arg: Arg| arg.value_parser(value_parser!(PathBuf));
    let point = arg!(<POINT> "A unit (2), a step (2.3) or a challenge (lasers)");
    let point = path(point);
    let folder = path(arg!([DIR] "A learner's folder [default: the one you are in, or my-game]"));
    let with = arg!(--with <CHALLENGE> "Challenges that the game has kept, such as fly,flame");
    let with = with.action(ArgAction::Append).value_delimiter(',');
    let checking = [point.clone().required(false), folder.clone(), with.clone()];
    let flags = arg!([FLAGS] ... "Passed to the game, such as --seed 7").allow_hyphen_values(true);
    let port = arg!(--port <PORT> "Where to serve it; 0 takes any free port").requires("serve");
    Command::new("course")
        .bin_name("cargo course")
        .about("Asteroid Dodge. A point is a unit (2), a step (2.3) or a challenge (lasers).")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands([
            Command::new("list").about("List the units, steps and challenges"),
            Command::new("start")
                .about("Make your own project, as the game stands just before a point")
                .args([point.clone(), folder.clone()]),
            Command::new("check")
                .about("Test a game against the rules taught up to a point, or find its next step")
                .args(checking.clone()),
            Command::new("watch")
                .about("Check on every save")
                .args(checking),
            Command::new("play")
                .about("Run the game at a finished point, or the one in a folder")
                .arg(path(arg!(<GAME> "A point, or a learner's folder")))
                .arg(flags.value_parser(value_parser!(OsString))),
            Command::new("diff")
                .about("Show what a point changes, or the changes from one game to another")
                .arg(path(arg!(<FROM> "A point, or a learner's folder")))
                .arg(path(arg!([TO] "A point, or a learner's folder")))
                .arg(arg!(--stat "Count the changed lines instead")),
            Command::new("reset")
                .about("Make src/ what `start` would, keeping the old one in kept/")
                .arg(point.clone().help("A point, or a folder such as kept/1"))
                .arg(folder.clone()),
            Command::new("update")
                .about("Tie a folder to this course again, and refresh its engine")
                .arg(folder.clone()),
            Command::new("marks")
                .about("Check many hand-ins, and print CSV")
                .args([
                    point,
                    path(arg!(<DIR> ... "One folder for each learner")),
                    with,
                ]),
            Command::new("web")
                .about("Write a game as one web page, DIR/target/game.html")
                .arg(folder),
            Command::new("site")
                .about("Write the course as a site, in target/site")
                .arg(arg!(--serve "Then show it to this computer's browser"))
                .arg(port.value_parser(value_parser!(u16)).default_value("3000")),
            Command::new("sync").about("Write every unit's src/ from the lessons"),
        ])
}

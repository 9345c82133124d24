//! The commands that take more than one call of the library.

use std::ffi::OsString;
use std::process::Command;

use anyhow::{Result, bail};
use course::check::{self, Report, Verdict};
use course::{Course, Diff, Mirror, Origin, Project, Purpose, Source};

use super::arguments::Arguments;
use super::output;

/// Prints the result of a command that went well.
pub fn say(text: String) -> Result<bool> {
    output::print(&text).map(|()| true)
}

pub fn check(course: &Course, arguments: &Arguments) -> Result<bool> {
    let request = &arguments.request(course)?;
    let report = Report::of(course, request)?;
    output::print(&report.full()?)?;
    // With no point, it is not a failure to have a next step.
    Ok(match request.point {
        Some(_) => report.findings.verdict() == Verdict::Pass,
        None => report.progress()?.is_some(),
    })
}

pub fn marks(course: &Course, arguments: &Arguments) -> Result<bool> {
    let (point, output) = (arguments.point(course)?, arguments.path("output"));
    let (with, hand_ins) = (arguments.many("with"), arguments.many("DIR"));
    say(check::marks(course, &point, &with, &hand_ins, output)?)
}

pub fn diff(course: &Course, arguments: &Arguments) -> Result<bool> {
    let source = |name: &str| match arguments.origin(course, name)? {
        Origin::Point(point) => course.after(&point),
        Origin::Folder(folder) => Source::read(&folder),
    };
    let (from, to, title) = match arguments.origin(course, "FROM")? {
        _ if arguments.path("TO").is_some() => (source("FROM")?, source("TO")?, String::new()),
        Origin::Point(point) => {
            let (title, place) = course.describe(&point)?;
            let title = format!("{title}, at {place}\n\n");
            (course.before(&point)?, course.after(&point)?, title)
        }
        Origin::Folder(_) => bail!("to compare a folder, also name a unit or a step: `diff DIR 2`"),
    };
    let (diff, color) = (Diff::between(&from, &to)?, output::has_color());
    if arguments.0.get_flag("stat") {
        say(diff.stat(color))
    } else if output::is_terminal() {
        output::page(&(title + &diff.annotated(color))).map(|()| true)
    } else {
        say(diff.patch())
    }
}

pub fn play(course: &Course, arguments: &Arguments) -> Result<bool> {
    let project = match arguments.origin(course, "GAME")? {
        Origin::Point(point) => Project::of(course, course.after(&point)?)?,
        Origin::Folder(folder) => Project::read(course, &folder)?,
    };
    // The mirror stays claimed while the game runs, so that no other command replaces its program.
    let mirror = Mirror::claim(course, "play")?;
    mirror.write(course, &project, Purpose::Play)?;
    let build = mirror.build()?;
    let Some(program) = &build.program else {
        bail!("the game does not compile\n\n{}", build.error_text());
    };
    let flags: Vec<OsString> = arguments.many("FLAGS");
    Ok(Command::new(program).args(flags).status()?.success())
}

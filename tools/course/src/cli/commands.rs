//! From a parsed command line to the library.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use clap::ArgMatches;
use course::check::{self, Report, Request};
use course::folder::{self, GAME_DIR};
use course::{Course, Diff, Mirror, Origin, Point, Project, Source, lessons};

use super::output;

/// Carries out the command, and says whether it went well.
pub fn run_command(course: &Course, matches: &ArgMatches) -> Result<bool> {
    let (command, matches) = matches.subcommand().context("no command")?;
    let arguments = Arguments { course, matches };
    let text = match command {
        "list" => lessons::list(course),
        "sync" => lessons::sync(course)?,
        "start" => folder::start(course, &arguments.point()?, &arguments.folder())?,
        "reset" => folder::reset(course, &arguments.origin("POINT")?, &arguments.folder())?,
        "update" => folder::update(course, &arguments.folder())?,
        "marks" => {
            let hand_ins: Vec<PathBuf> = arguments.many("DIR");
            check::marks(
                course,
                &arguments.point()?,
                &arguments.many("with"),
                &hand_ins,
            )?
        }
        "check" => return check(course, &arguments.request()?),
        "watch" => return check::watch(course, &arguments.request()?).map(|()| true),
        "diff" => return diff(course, &arguments).map(|()| true),
        "play" => return play(course, &arguments.origin("GAME")?, &arguments.many("FLAGS")),
        "web" => return course::site::web(course, &arguments.folder()),
        "site" => {
            let port = matches.get_one("port").copied();
            return course::site::site(course, port.filter(|_| matches.get_flag("serve")));
        }
        _ => bail!("there is no command {command}"),
    };
    output::print(&text)?;
    Ok(true)
}

struct Arguments<'a> {
    course: &'a Course,
    matches: &'a ArgMatches,
}

impl Arguments<'_> {
    fn has(&self, name: &str) -> bool {
        self.matches.contains_id(name)
    }

    fn many<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.matches
            .get_many(name)
            .unwrap_or_default()
            .cloned()
            .collect()
    }

    fn origin(&self, name: &str) -> Result<Origin> {
        let word: &PathBuf = self
            .matches
            .get_one(name)
            .context("an argument is missing")?;
        Ok(match self.course.point(&word.to_string_lossy())? {
            Some(point) => Origin::Point(point),
            None if word.exists() => Origin::Folder(word.clone()),
            None => bail!(
                "`{}` is not a unit, a step, a challenge or a folder",
                word.display()
            ),
        })
    }

    fn point(&self) -> Result<Point> {
        match self.origin("POINT")? {
            Origin::Point(point) => Ok(point),
            Origin::Folder(word) => {
                bail!("`{}` is not a unit, a step or a challenge", word.display())
            }
        }
    }

    fn folder(&self) -> PathBuf {
        match (
            self.matches.get_one::<PathBuf>("DIR"),
            env::var_os(GAME_DIR),
        ) {
            (Some(named), _) => named.clone(),
            (None, Some(current)) => Path::new(&current).components().collect(),
            (None, None) => PathBuf::from("my-game"),
        }
    }

    /// `[POINT] [DIR]`, where one word alone may be either.
    fn request(&self) -> Result<Request> {
        let (point, folder) = match (self.has("POINT"), self.has("DIR")) {
            (false, _) => (None, self.folder()),
            (true, true) => (Some(self.point()?), self.folder()),
            (true, false) => match self.origin("POINT")? {
                Origin::Point(point) => (Some(point), self.folder()),
                Origin::Folder(folder) => (None, folder),
            },
        };
        let with: Vec<String> = self.many("with");
        with.iter()
            .try_for_each(|name| self.course.challenge(name).map(drop))?;
        Ok(Request {
            folder,
            point,
            with,
        })
    }
}

fn check(course: &Course, request: &Request) -> Result<bool> {
    let findings = &check::check(course, request)?;
    let report = Report {
        course,
        request,
        findings,
    };
    output::print(&report.full()?)?;
    // With no point, having a next step is no failure.
    Ok(match request.point {
        Some(_) => findings.is_right(),
        None => report.progress()?.is_some(),
    })
}

fn diff(course: &Course, arguments: &Arguments) -> Result<()> {
    let source = |origin: Origin| match origin {
        Origin::Point(point) => course.after(&point),
        Origin::Folder(folder) => Source::read(&folder),
    };
    let (from, to, title) = match arguments.origin("FROM")? {
        from if arguments.has("TO") => (source(from)?, source(arguments.origin("TO")?)?, None),
        Origin::Point(point) => {
            let (title, place) = course.describe(&point)?;
            let title = format!("{title}, at {place}");
            (course.before(&point)?, course.after(&point)?, Some(title))
        }
        Origin::Folder(_) => bail!("to compare a folder, add a point: `diff DIR 2`"),
    };
    let (diff, color) = (Diff::between(&from, &to)?, output::has_color());
    if arguments.matches.get_flag("stat") {
        output::print(&diff.stat(color))
    } else if output::is_terminal() {
        let title = title.map(|it| it + "\n\n").unwrap_or_default();
        output::page(&(title + &diff.annotated(color)))
    } else {
        output::print(&diff.patch())
    }
}

fn play(course: &Course, game: &Origin, flags: &[OsString]) -> Result<bool> {
    // Not the mirror that `check` uses: Windows cannot replace a program while it runs.
    let mirror = match game {
        Origin::Point(point) => Mirror::claim(course, point.to_string())?,
        Origin::Folder(folder) => Mirror::claim(course, ("play", fs::canonicalize(folder)?))?,
    };
    let project = Project::open(course, game)?;
    mirror.write(course, &project, &project.files()?, &[])?;
    let build = mirror.build()?;
    drop(mirror);
    let Some(program) = &build.program else {
        bail!("the game does not compile\n\n{}", build.error_text());
    };
    Ok(Command::new(program).args(flags).status()?.success())
}

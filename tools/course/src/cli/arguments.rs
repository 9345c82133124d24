//! A command's arguments, read as points and folders.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::ArgMatches;
use course::check::Request;
use course::engine_copy::GAME_DIR;
use course::{Course, Origin, Point};

const POINT: &str = "a unit, a step, a challenge or an assignment";

pub struct Arguments(pub ArgMatches);

impl Arguments {
    pub fn path(&self, name: &str) -> Option<&Path> {
        self.0.get_one(name).map(PathBuf::as_path)
    }

    pub fn many<T: Clone + Send + Sync + 'static>(&self, name: &str) -> Vec<T> {
        self.0.get_many(name).unwrap_or_default().cloned().collect()
    }

    /// The port for `--serve`, if that was given.
    pub fn port(&self) -> Option<u16> {
        let port = self.0.get_one("port").copied();
        port.filter(|_| self.0.get_flag("serve"))
    }

    pub fn origin(&self, course: &Course, name: &str) -> Result<Origin> {
        let word = self.path(name).context("an argument is missing")?;
        Ok(match course.point(&word.to_string_lossy())? {
            Some(point) => Origin::Point(point),
            None if word.exists() => Origin::Folder(word.to_owned()),
            None => bail!(
                "`{}` is not {POINT}, and no folder has that name",
                word.display()
            ),
        })
    }

    pub fn point(&self, course: &Course) -> Result<Point> {
        match self.origin(course, "POINT")? {
            Origin::Point(point) => Ok(point),
            Origin::Folder(word) => bail!("`{}` is not {POINT}", word.display()),
        }
    }

    pub fn folder(&self) -> PathBuf {
        match (self.path("DIR"), env::var_os(GAME_DIR)) {
            (Some(named), _) => named.to_owned(),
            (None, Some(current)) => Path::new(&current).components().collect(),
            (None, None) => PathBuf::from("my-game"),
        }
    }

    /// Reads `[POINT] [DIR]`, where one word alone may be either.
    pub fn request(&self, course: &Course) -> Result<Request> {
        let (point, folder) = match (self.path("POINT"), self.path("DIR")) {
            (None, _) => (None, self.folder()),
            (Some(_), Some(_)) => (Some(self.point(course)?), self.folder()),
            (Some(_), None) => match self.origin(course, "POINT")? {
                Origin::Point(point) => (Some(point), self.folder()),
                Origin::Folder(folder) => (None, folder),
            },
        };
        let request = Request {
            folder,
            point,
            with: self.many("with"),
        };
        request.taught(course)?;
        Ok(request)
    }
}

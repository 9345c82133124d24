//! A place in the course.

use std::fmt;
use std::path::PathBuf;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Point {
    /// Such as `2`. Unit 0 is the empty window.
    Unit(usize),
    /// Such as `2.3`.
    Step(usize, usize),
    /// Such as `lasers`.
    Challenge(String),
    /// Such as `dash`. The course has no answer to it.
    Assignment(String),
    /// `end`, which comes after the last unit and changes nothing.
    End,
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Point::Unit(unit) => unit.to_string(),
            Point::Step(unit, step) => format!("{unit}.{step}"),
            Point::Challenge(name) | Point::Assignment(name) => name.clone(),
            Point::End => "end".to_owned(),
        })
    }
}

/// Where a game's source comes from.
pub enum Origin {
    Point(Point),
    Folder(PathBuf),
}

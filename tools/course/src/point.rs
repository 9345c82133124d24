//! A place in the course.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Error, Result};

/// A unit (`2`), or one of its steps (`2.3`). Unit 0 is the empty window.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Point {
    pub unit: usize,
    pub step: Option<usize>,
}

impl Point {
    pub fn unit(unit: usize) -> Point {
        Point { unit, step: None }
    }

    /// Has `other` been taught by the end of this point?
    pub fn includes(self, other: Point) -> bool {
        let end = |point: Point| (point.unit, point.step.unwrap_or(usize::MAX));
        end(other) <= end(self)
    }
}

impl FromStr for Point {
    type Err = Error;

    fn from_str(text: &str) -> Result<Point> {
        let parsed = match text.split_once('.') {
            None => text.parse().map(Point::unit),
            Some((unit, step)) => unit.parse().and_then(|unit| {
                let step = Some(step.parse()?);
                Ok(Point { unit, step })
            }),
        };
        let problem = || format!("`{text}` is not a unit such as 2, or a step such as 2.3");
        parsed.ok().with_context(problem)
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.step {
            None => write!(f, "{}", self.unit),
            Some(step) => write!(f, "{}.{step}", self.unit),
        }
    }
}

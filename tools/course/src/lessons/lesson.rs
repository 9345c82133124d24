//! A unit's README, read as steps.

use anyhow::{Context, Result, ensure};

use super::page::Page;
use super::point::Point;

pub struct Lesson {
    pub unit: usize,
    /// The unit's folder, which is also its package's name.
    pub folder: String,
    pub title: String,
    pub steps: Vec<Step>,
}

pub struct Step {
    pub point: Point,
    /// No two steps have the same title, because the rules find their step by it.
    pub title: String,
}

impl Lesson {
    /// This also gives each section of the page its point.
    pub(super) fn from_page(unit: usize, folder: &str, page: &mut Page) -> Result<Lesson> {
        let (mut steps, path) = (Vec::new(), &page.path);
        for section in &mut page.sections {
            section.point = Some(Point::Unit(unit));
            let numbered = section.heading.strip_prefix("Step ");
            if numbered.is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit())) {
                let (point, line) = (Point::Step(unit, steps.len() + 1), section.line);
                let prefix = format!("Step {point}: ");
                let problem =
                    || format!("{path}: line {line}: this heading must start with `{prefix}`");
                let title = section.heading.strip_prefix(&prefix);
                let title = title.with_context(problem)?.to_owned();
                section.point = Some(point.clone());
                steps.push(Step { point, title });
            }
        }
        ensure!(!steps.is_empty(), "{path} has no `## Step {unit}.1: Title`");
        Ok(Lesson {
            unit,
            folder: folder.to_owned(),
            title: page.title.clone(),
            steps,
        })
    }

    /// From the top of the checkout.
    pub fn path(&self) -> String {
        format!("{}/README.md", self.folder)
    }
}

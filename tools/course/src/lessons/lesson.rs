//! A unit's README, read as steps.

use anyhow::{Context, Result, ensure};

use super::edit::Edit;
use super::page::{Aside, Page};
use super::point::Point;

pub struct Lesson {
    pub unit: usize,
    /// The unit's folder, which is also its package's name.
    pub folder: String,
    pub title: String,
    pub steps: Vec<Step>,
    /// Each applies to the game as it stands at that line of the lesson.
    pub asides: Vec<Aside>,
}

pub struct Step {
    pub point: Point,
    /// No two steps share one, because the rules find their step by it.
    pub title: String,
    /// Where its heading is in the lesson.
    pub line: usize,
    pub edits: Vec<Edit>,
}

impl Lesson {
    pub(super) fn from_page(unit: usize, folder: &str, page: Page) -> Result<Lesson> {
        let (mut steps, mut asides) = (Vec::new(), Vec::new());
        for mut section in page.sections {
            asides.append(&mut section.asides);
            let numbered = section.heading.strip_prefix("Step ");
            if !numbered.is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit())) {
                section.require_no_edit()?;
                continue;
            }
            let (point, line) = (Point::Step(unit, steps.len() + 1), section.line);
            let prefix = format!("Step {point}: ");
            let problem = || format!("line {line}: this heading must start with `{prefix}`");
            let title = section
                .heading
                .strip_prefix(&prefix)
                .with_context(problem)?;
            steps.push(Step {
                point,
                title: title.to_owned(),
                line,
                edits: section.edits,
            });
        }
        ensure!(!steps.is_empty(), "it has no `## Step {unit}.1: Title`");
        Ok(Lesson {
            unit,
            folder: folder.to_owned(),
            title: page.title,
            steps,
            asides,
        })
    }

    /// From the top of the checkout.
    pub fn path(&self) -> String {
        format!("{}/README.md", self.folder)
    }
}

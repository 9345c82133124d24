//! The game's source at any point, made by applying the diffs that lead to it.

use anyhow::{Result, bail};

use super::course::Course;
use super::page::Change;
use super::point::Point;
use crate::files;
use crate::source::Source;

/// Point 0, from the top of the checkout.
const STARTER: &str = "tools/course/starter";

impl Course {
    /// The game when `point` is finished.
    pub fn after(&self, point: &Point) -> Result<Source> {
        self.after_with(point, &[])
    }

    /// The game when `point` is finished, with the answers to these challenges too.
    pub fn after_with(&self, point: &Point, with: &[String]) -> Result<Source> {
        finished(self.draft(point, with, None)?)
    }

    /// The game just before `point`.
    pub fn before(&self, point: &Point) -> Result<Source> {
        match *point {
            Point::Unit(unit) => self.after(&Point::Unit(self.lesson(unit)?.unit - 1)),
            Point::Step(unit, step) => self.after(&Point::Step(unit, step.saturating_sub(1))),
            Point::Challenge(ref name) | Point::Assignment(ref name) => {
                let task = self.task(name)?;
                self.after_with(&Point::Unit(task.unit), &task.needs)
            }
            Point::End => self.after(point),
        }
    }

    /// Every diff that has a label, with the point of its section.
    pub fn asides(&self) -> Vec<(Point, &Change)> {
        let changes = self.sections().flat_map(|(_, section)| {
            let asides = section.changes.iter().filter(|it| !it.label.is_empty());
            asides.filter_map(|aside| Some((section.point.clone()?, aside)))
        });
        changes.collect()
    }

    /// The game as it is where `aside` stands in the text of `owner`, with the aside applied.
    pub fn with_aside(&self, owner: &Point, aside: &Change) -> Result<Source> {
        finished(self.draft(owner, &[], Some(aside))?)
    }

    /// The `main.rs` of a game whose library has this name.
    pub fn main_rs(&self, library: &str) -> Result<String> {
        let starter = files::read(&self.root.join(STARTER).join("src/main.rs"))?;
        Ok(starter.replace("my_game", library))
    }

    /// Applies the diffs up to the end of `point`, or up to and including `aside`. Also returns a
    /// message for each edit that did not apply.
    pub(super) fn draft(
        &self,
        point: &Point,
        with: &[String],
        aside: Option<&Change>,
    ) -> Result<(Source, Vec<String>)> {
        if let Point::Assignment(name) = point {
            bail!(
                "{name} is an assignment, so the course has no answer to show. `cargo course start {name}` makes a folder to do it in"
            );
        }
        let (steps, tasks) = self.parts(point, with)?;
        let (mut source, mut problems) = (Source::read(&self.root.join(STARTER))?, Vec::new());
        for task in &tasks {
            let answer = files::read(&self.root.join("challenges").join(task.file()))?;
            source
                .files
                .insert(task.file(), answer.replace("\r\n", "\n").into());
        }
        let points = steps.iter().map(|it| &it.point);
        let points: Vec<&Point> = points.chain(tasks.iter().map(|it| &it.point)).collect();
        'pages: for (page, section) in self.sections() {
            let is_reached = section
                .point
                .as_ref()
                .is_some_and(|it| points.contains(&it));
            for change in &section.changes {
                let is_aside = aside.is_some_and(|it| std::ptr::eq(it, change));
                if is_aside || (is_reached && change.label.is_empty()) {
                    for edit in &change.edits {
                        if let Err(problem) = edit.apply(&mut source) {
                            problems.push(format!("{}, line {}: {problem}", page.path, edit.line));
                        }
                    }
                }
                if is_aside {
                    break 'pages;
                }
            }
        }
        Ok((source, problems))
    }
}

fn finished((source, problems): (Source, Vec<String>)) -> Result<Source> {
    match problems.into_iter().next() {
        None => Ok(source),
        Some(problem) => bail!(problem),
    }
}

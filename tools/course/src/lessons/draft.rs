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
        self.draft(point, with, None, &mut |problem| bail!(problem))
    }

    /// The game just before `point`.
    pub fn before(&self, point: &Point) -> Result<Source> {
        match *point {
            Point::Unit(unit) => self
                .lesson(unit)
                .and_then(|_| self.after(&Point::Unit(unit - 1))),
            Point::Step(unit, step) => self.after(&Point::Step(unit, step.saturating_sub(1))),
            Point::Challenge(_) | Point::Assignment(_) => {
                let task = self.topic(point)?;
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
        self.draft(owner, &[], Some(aside), &mut |problem| bail!(problem))
    }

    /// The `main.rs` of a game whose library has this name.
    pub fn main_rs(&self, library: &str) -> Result<String> {
        let starter = files::read(&self.root.join(STARTER).join("src/main.rs"))?;
        Ok(starter.replace("my_game", library))
    }

    /// Applies the diffs up to the end of `point`, or up to and including `aside`.
    pub(super) fn draft(
        &self,
        point: &Point,
        with: &[String],
        aside: Option<&Change>,
        on_problem: &mut dyn FnMut(String) -> Result<()>,
    ) -> Result<Source> {
        if let Point::Assignment(name) = point {
            bail!("{name} is an assignment, so the course has no answer to show");
        }
        let taught = self.taught(point, with)?;
        let is_taught = |point: &Point| taught.iter().any(|it| it.point == *point);
        let mut source = Source::read(&self.root.join(STARTER))?;
        for task in self.challenges.iter().filter(|it| is_taught(&it.point)) {
            let answer = files::read(&self.root.join("challenges").join(task.file()))?;
            let answer = answer.replace("\r\n", "\n");
            source.files.insert(task.file(), answer.into());
        }
        for (page, section) in self.sections() {
            let is_taught = section.point.iter().any(is_taught);
            for change in &section.changes {
                let is_aside = aside.is_some_and(|it| std::ptr::eq(it, change));
                let applies = is_aside || (is_taught && change.label.is_empty());
                for edit in change.edits.iter().filter(|_| applies) {
                    if let Err(problem) = edit.apply(&mut source) {
                        on_problem(format!("{}, line {}: {problem}", page.path, edit.line))?;
                    }
                }
                if is_aside {
                    return Ok(source);
                }
            }
        }
        Ok(source)
    }
}

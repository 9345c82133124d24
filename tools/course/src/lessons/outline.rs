//! What the sections of a page stand for: a lesson's steps, or challenges, or assignments.

use anyhow::{Context, Result, ensure};

use super::page::Page;
use super::point::Point;

pub const CHALLENGES: &str = "challenges/README.md";
pub const ASSIGNMENTS: &str = "docs/assignments.md";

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

/// A challenge or an assignment.
pub struct Task {
    pub point: Point,
    pub name: String,
    /// The unit that it follows.
    pub unit: usize,
    /// The challenges that it builds on.
    pub needs: Vec<String>,
}

impl Task {
    pub(super) fn find<'a>(tasks: &'a [Task], name: &str) -> Result<&'a Task> {
        let task = tasks.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        task.with_context(|| format!("there is no challenge `{name}`: see `cargo course list`"))
    }

    /// The file of a challenge's answer, in `challenges/` and in a learner's game.
    pub fn file(&self) -> String {
        format!("src/{}.rs", self.name.replace('-', "_"))
    }

    /// A task is a section that opens with "After unit 2" or "After unit 2 and `another`". A
    /// challenge also has a diff. This gives each such section its point.
    pub(super) fn from_page(page: &mut Page) -> Result<Vec<Task>> {
        let (mut tasks, path) = (Vec::<Task>::new(), &page.path);
        for section in &mut page.sections {
            let opening = section.paragraphs.first().map_or("", |(words, _)| words);
            let clause = opening.split(['.', ',']).next().unwrap_or_default();
            let mut after = clause.trim_start_matches("After unit ").split(" and ");
            let name = section.heading.to_lowercase().replace(' ', "-");
            let (unit, point) = match after.next().and_then(|unit| unit.parse().ok()) {
                Some(unit) if path == ASSIGNMENTS => (unit, Point::Assignment(name.clone())),
                Some(unit) if !section.changes.is_empty() => (unit, Point::Challenge(name.clone())),
                _ => continue,
            };
            let problem = || format!("{path}: line {}", section.line);
            let needs = after.map(|need| Ok(Task::find(&tasks, need)?.name.clone()));
            let needs = needs.collect::<Result<_>>().with_context(problem)?;
            section.point = Some(point.clone());
            tasks.push(Task {
                point,
                name,
                unit,
                needs,
            });
        }
        Ok(tasks)
    }
}

//! The page of challenges and the page of assignments, read as one section for each.

use anyhow::{Context, Result};

use super::page::Page;
use super::point::Point;

pub const CHALLENGES: &str = "challenges/README.md";
pub const ASSIGNMENTS: &str = "docs/assignments.md";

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

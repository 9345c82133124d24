//! What the sections of a page stand for: a lesson's steps, or challenges, or assignments.

use anyhow::{Context, Result, ensure};

use super::page::Page;
use super::point::Point;

pub const CHALLENGES: &str = "challenges/README.md";
pub const ASSIGNMENTS: &str = "docs/assignments.md";

/// A step, a challenge or an assignment. Each has a section of a page, and rules of its own.
pub struct Topic {
    pub point: Point,
    /// A step's title, or the name of a challenge or an assignment. The rules find a topic by it.
    pub title: String,
    /// The unit that it is in, or that it follows.
    pub unit: usize,
    /// The challenges that it builds on.
    pub needs: Vec<String>,
}

impl Topic {
    /// The file of a challenge's answer, in `challenges/` and in a learner's game.
    pub fn file(&self) -> String {
        format!("src/{}.rs", self.title.replace('-', "_"))
    }
}

/// Finds the steps of a unit's lesson, and gives each section of the page its point.
pub(super) fn read_steps(page: &mut Page, unit: usize) -> Result<Vec<Topic>> {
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
            section.point = Some(point.clone());
            steps.push(Topic {
                point,
                title: title.with_context(problem)?.to_owned(),
                unit,
                needs: Vec::new(),
            });
        }
    }
    ensure!(!steps.is_empty(), "{path} has no `## Step {unit}.1: Title`");
    Ok(steps)
}

/// Finds the challenges or the assignments, and gives each of their sections its point. Such a
/// section opens with "After unit 2" or "After unit 2 and `another`". A challenge also has a diff.
pub(super) fn read_tasks(page: &mut Page) -> Result<Vec<Topic>> {
    let (mut tasks, path) = (Vec::new(), &page.path);
    for section in &mut page.sections {
        let opening = section.paragraphs.first().map_or("", |(words, _)| words);
        let clause = opening.split(['.', ',']).next().unwrap_or_default();
        let mut after = clause.trim_start_matches("After unit ").split(" and ");
        let title = section.heading.to_lowercase().replace(' ', "-");
        let (unit, point) = match after.next().and_then(|unit| unit.parse().ok()) {
            Some(unit) if path == ASSIGNMENTS => (unit, Point::Assignment(title.clone())),
            Some(unit) if !section.changes.is_empty() => (unit, Point::Challenge(title.clone())),
            _ => continue,
        };
        let problem = || format!("{path}: line {}", section.line);
        let needs = after.map(|need| Ok(find_task(&tasks, need)?.title.clone()));
        section.point = Some(point.clone());
        tasks.push(Topic {
            point,
            title,
            unit,
            needs: needs.collect::<Result<_>>().with_context(problem)?,
        });
    }
    Ok(tasks)
}

pub(super) fn find_task<'a>(tasks: &'a [Topic], name: &str) -> Result<&'a Topic> {
    let task = tasks.iter().find(|it| it.title.eq_ignore_ascii_case(name));
    task.with_context(|| format!("there is no challenge `{name}`: see `cargo course list`"))
}

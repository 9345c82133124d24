//! A checkout of the course, and the points in it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toml_edit::{DocumentMut, Item};

use super::outline::{ASSIGNMENTS, CHALLENGES, Lesson, Step, Task};
use super::page::{Change, Page, Section};
use super::point::Point;
use crate::manifest;
use crate::shell::shortest;

pub struct Course {
    pub root: PathBuf,
    /// Where the course builds. A learner's folder has its own.
    pub target: PathBuf,
    /// The lessons' pages in order, then the page of challenges and the page of assignments.
    pub pages: Vec<Page>,
    pub lessons: Vec<Lesson>,
    pub challenges: Vec<Task>,
    pub assignments: Vec<Task>,
    pub(crate) manifest: DocumentMut,
}

impl Course {
    /// The units are the workspace's members whose names start with `unit`, in order.
    pub fn open(root: &Path) -> Result<Course> {
        let manifest = manifest::read(&root.join("Cargo.toml"))?;
        let (mut pages, mut lessons) = (Vec::new(), Vec::new());
        for folder in members(&manifest).filter(|it| it.starts_with("unit")) {
            let mut page = Page::read(root, &format!("{folder}/README.md"))?;
            lessons.push(Lesson::from_page(lessons.len() + 1, folder, &mut page)?);
            pages.push(page);
        }
        let mut read_tasks = |path: &str| -> Result<Vec<Task>> {
            let mut page = Page::read(root, path)?;
            let tasks = Task::from_page(&mut page)?;
            pages.push(page);
            Ok(tasks)
        };
        let course = Course {
            root: root.to_owned(),
            target: root.join("target"),
            challenges: read_tasks(CHALLENGES)?,
            assignments: read_tasks(ASSIGNMENTS)?,
            pages,
            lessons,
            manifest,
        };
        for Step { point, title } in course.steps() {
            if let Some(first) = course.point_titled(title).filter(|it| it != point) {
                bail!("steps {first} and {point} need different titles");
            }
        }
        for (Page { path, .. }, section) in course.sections() {
            let has_answer = matches!(section.point, Some(Point::Step(..) | Point::Challenge(_)));
            let mut changes = section.changes.iter().filter(|it| it.label.is_empty());
            if let Some(Change { line, .. }) = changes.next().filter(|_| !has_answer) {
                bail!("{path}: line {line}: a diff outside a step or a challenge needs a label");
            }
        }
        Ok(course)
    }

    /// The folders of the workspace's members.
    pub(crate) fn own_folders(&self) -> impl Iterator<Item = PathBuf> {
        members(&self.manifest).map(|member| self.root.join(member))
    }

    pub fn sections(&self) -> impl Iterator<Item = (&Page, &Section)> {
        let pages = self.pages.iter();
        pages.flat_map(|page| page.sections.iter().map(move |it| (page, it)))
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.lessons.iter().flat_map(|lesson| &lesson.steps)
    }

    pub fn last_unit(&self) -> Point {
        Point::Unit(self.lessons.len())
    }

    /// The last unit that a challenge follows. The answers fit every unit up to this one.
    pub fn challenges_unit(&self) -> usize {
        self.challenges.iter().map(|it| it.unit).max().unwrap_or(0)
    }

    /// The point that `text` names, which must exist, or `None` if it does not look like one.
    pub fn point(&self, text: &str) -> Result<Option<Point>> {
        let numbers: Result<Vec<usize>, _> = text.split('.').map(str::parse).collect();
        Ok(match numbers.as_deref() {
            Ok(&[0]) => Some(Point::Unit(0)),
            Ok(&[unit]) => Some(Point::Unit(self.lesson(unit)?.unit)),
            Ok(&[unit, step]) => Some(self.step(unit, step)?.point.clone()),
            _ if text.eq_ignore_ascii_case("end") => Some(Point::End),
            _ => self.task(text).ok().map(|it| it.point.clone()),
        })
    }

    /// The step with this title, or the challenge or assignment with this name.
    pub fn point_titled(&self, title: &str) -> Option<Point> {
        match self.steps().find(|step| step.title == title) {
            Some(step) => Some(step.point.clone()),
            None => Some(self.task(title).ok()?.point.clone()),
        }
    }

    pub fn lesson(&self, unit: usize) -> Result<&Lesson> {
        let last = self.lessons.len();
        let problem = || format!("there is no unit {unit}: the units are 1 to {last}");
        self.lessons.get(unit.wrapping_sub(1)).with_context(problem)
    }

    fn step(&self, unit: usize, step: usize) -> Result<&Step> {
        let steps = &self.lesson(unit)?.steps;
        let known = format!("unit {unit} has steps {unit}.1 to {unit}.{}", steps.len());
        let problem = || format!("there is no step {unit}.{step}: {known}");
        steps.get(step.wrapping_sub(1)).with_context(problem)
    }

    pub fn challenge(&self, name: &str) -> Result<&Task> {
        Task::find(&self.challenges, name)
    }

    /// The challenge or the assignment with this name.
    pub fn task(&self, name: &str) -> Result<&Task> {
        Task::find(&self.assignments, name).or_else(|_| self.challenge(name))
    }

    /// Such as `step 2.4, "Steering"`, and the file and line where that is taught.
    pub fn describe(&self, point: &Point) -> Result<(String, String)> {
        let what = match *point {
            Point::Unit(unit) => self.lesson(unit)?.title.clone(),
            Point::Step(unit, at) => format!("step {point}, \"{}\"", self.step(unit, at)?.title),
            Point::Challenge(_) => format!("the challenge {point}"),
            Point::Assignment(_) => format!("the assignment {point}"),
            Point::End => "a game of your own".to_owned(),
        };
        let (path, line) = match self.sections().find(|it| it.1.point == Some(point.clone())) {
            Some((page, section)) => (page.path.as_str(), section.line.max(1)),
            None => ("docs/your-game.md", 1),
        };
        let path = shortest(&self.root.join(path));
        Ok((what, format!("{path}:{line}")))
    }

    /// The titles of the steps up to the end of `point`, then the names of the challenges and the
    /// assignment that `point` and `with` name or build on.
    pub fn taught(&self, point: &Point, with: &[String]) -> Result<Vec<String>> {
        let named = with.iter().map(|name| Ok(&self.challenge(name)?.name));
        let mut wanted = named.collect::<Result<Vec<&String>>>()?;
        let last = match *point {
            Point::Unit(unit) => (unit, usize::MAX),
            Point::Step(unit, step) => (unit, step),
            Point::Challenge(ref name) | Point::Assignment(ref name) => {
                wanted.push(name);
                (self.task(name)?.unit, usize::MAX)
            }
            Point::End => (usize::MAX, 0),
        };
        // A task builds only on earlier ones, so one pass from the end finds them all.
        let tasks = || self.challenges.iter().chain(&self.assignments);
        for task in tasks().rev() {
            if wanted.contains(&&task.name) {
                wanted.extend(&task.needs);
            }
        }
        let reached = |it: &&Step| matches!(it.point, Point::Step(unit, at) if (unit, at) <= last);
        let titles = self.steps().filter(reached).map(|it| &it.title);
        let names = tasks().map(|it| &it.name).filter(|it| wanted.contains(it));
        Ok(titles.chain(names).cloned().collect())
    }

    /// The point of each step, challenge and assignment that [`Course::taught`] lists.
    pub(crate) fn points_up_to(&self, point: &Point, with: &[String]) -> Result<Vec<Point>> {
        let taught = self.taught(point, with)?;
        Ok(taught.iter().flat_map(|it| self.point_titled(it)).collect())
    }
}

/// For a unit's own test: the titles of the steps up to the end of the unit in `folder`.
pub fn taught_by(folder: &str) -> Result<Vec<String>> {
    let course = Course::open(&Path::new(folder).with_file_name(""))?;
    let lesson = course
        .lessons
        .iter()
        .find(|it| folder.ends_with(&it.folder));
    course.taught(&Point::Unit(lesson.context("it is not a unit")?.unit), &[])
}

fn members(manifest: &DocumentMut) -> impl Iterator<Item = &str> {
    let members = manifest::get(manifest, &["workspace", "members"]).and_then(Item::as_array);
    members.into_iter().flatten().filter_map(|it| it.as_str())
}

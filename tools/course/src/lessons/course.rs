//! A checkout of the course, and the points in it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use toml_edit::{DocumentMut, Item};

use super::outline::{ASSIGNMENTS, CHALLENGES, Topic, find_task, read_steps, read_tasks};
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
    /// Each unit's folder, which is also its package's name.
    pub units: Vec<String>,
    pub steps: Vec<Topic>,
    pub challenges: Vec<Topic>,
    pub assignments: Vec<Topic>,
    pub(crate) manifest: DocumentMut,
}

impl Course {
    /// The units are the workspace's members whose names start with `unit`, in order.
    pub fn open(root: &Path) -> Result<Course> {
        let manifest = manifest::read(&root.join("Cargo.toml"))?;
        let units = members(&manifest).filter(|it| it.starts_with("unit"));
        let units: Vec<String> = units.map(str::to_owned).collect();
        let (mut pages, mut steps) = (Vec::new(), Vec::new());
        for (folder, unit) in units.iter().zip(1..) {
            pages.push(Page::read(root, &format!("{folder}/README.md"))?);
            steps.extend(read_steps(&mut pages[unit - 1], unit)?);
        }
        let mut tasks_in = |path: &str| {
            pages.push(Page::read(root, path)?);
            read_tasks(pages.last_mut().expect("it has just been added"))
        };
        let course = Course {
            root: root.to_owned(),
            target: root.join("target"),
            challenges: tasks_in(CHALLENGES)?,
            assignments: tasks_in(ASSIGNMENTS)?,
            pages,
            units,
            steps,
            manifest,
        };
        for Topic { point, title, .. } in &course.steps {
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

    pub fn sections(&self) -> impl Iterator<Item = (&Page, &Section)> {
        let pages = self.pages.iter();
        pages.flat_map(|page| page.sections.iter().map(move |it| (page, it)))
    }

    pub fn topics(&self) -> impl DoubleEndedIterator<Item = &Topic> {
        let tasks = self.challenges.iter().chain(&self.assignments);
        self.steps.iter().chain(tasks)
    }

    pub fn last_unit(&self) -> Point {
        Point::Unit(self.units.len())
    }

    /// The last unit that a challenge follows. The answers fit every unit up to this one.
    pub fn challenges_unit(&self) -> usize {
        self.challenges.iter().map(|it| it.unit).max().unwrap_or(0)
    }

    /// The point that `text` names, which must exist, or `None` if it does not look like one.
    pub fn point(&self, text: &str) -> Result<Option<Point>> {
        let numbers: Result<Vec<usize>, _> = text.split('.').map(str::parse).collect();
        let tasks = [&self.assignments, &self.challenges].into_iter();
        let mut named = tasks.flat_map(|tasks| find_task(tasks, text));
        Ok(match numbers.as_deref() {
            Ok(&[0]) => Some(Point::Unit(0)),
            Ok(&[unit]) => self.lesson(unit).map(|_| Some(Point::Unit(unit)))?,
            Ok(&[unit, step]) => Some(self.topic(&Point::Step(unit, step))?.point.clone()),
            _ if text.eq_ignore_ascii_case("end") => Some(Point::End),
            _ => named.next().map(|it| it.point.clone()),
        })
    }

    /// The step with this title, or the challenge or assignment with this name.
    pub fn point_titled(&self, title: &str) -> Option<Point> {
        Some(self.topics().find(|it| it.title == title)?.point.clone())
    }

    /// The page of a unit's lesson.
    pub fn lesson(&self, unit: usize) -> Result<&Page> {
        let last = self.units.len();
        let lesson = self.pages[..last].get(unit.wrapping_sub(1));
        lesson.with_context(|| format!("there is no unit {unit}: the units are 1 to {last}"))
    }

    pub fn topic(&self, point: &Point) -> Result<&Topic> {
        let topic = self.topics().find(|it| it.point == *point);
        if let (None, &Point::Step(unit, _)) = (topic, point) {
            self.lesson(unit)?;
            let last = self.steps.iter().filter(|it| it.unit == unit).count();
            bail!("there is no step {point}: unit {unit} has steps {unit}.1 to {unit}.{last}");
        }
        topic.with_context(|| format!("{point} is not a step, a challenge or an assignment"))
    }

    /// Such as `step 2.4, "Steering"`, and the file and line where that is taught.
    pub fn describe(&self, point: &Point) -> Result<(String, String)> {
        let what = match *point {
            Point::Unit(unit) => self.lesson(unit)?.title.clone(),
            Point::Step(..) => format!("step {point}, \"{}\"", self.topic(point)?.title),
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

    /// The steps up to the end of `point`, and then the challenges and the assignment that `point`
    /// and `with` name or build on.
    pub fn taught(&self, point: &Point, with: &[String]) -> Result<Vec<&Topic>> {
        let named = with
            .iter()
            .map(|name| Ok(&find_task(&self.challenges, name)?.title));
        let mut wanted = named.collect::<Result<Vec<&String>>>()?;
        let last = match *point {
            Point::Unit(unit) => (unit, usize::MAX),
            Point::Step(unit, step) => (unit, step),
            Point::Challenge(ref name) | Point::Assignment(ref name) => {
                wanted.push(name);
                (self.topic(point)?.unit, usize::MAX)
            }
            Point::End => (usize::MAX, 0),
        };
        // A topic builds only on earlier ones, so one pass from the end finds them all.
        for topic in self.topics().rev() {
            if wanted.contains(&&topic.title) {
                wanted.extend(&topic.needs);
            }
        }
        let is_taught = |it: &&Topic| match it.point {
            Point::Step(unit, step) => (unit, step) <= last,
            _ => wanted.contains(&&it.title),
        };
        Ok(self.topics().filter(is_taught).collect())
    }
}

/// For a unit's own test: the titles of the steps up to the end of the unit in `folder`.
pub fn taught_by(folder: &str) -> Result<Vec<String>> {
    let course = Course::open(&Path::new(folder).with_file_name(""))?;
    let index = course.units.iter().position(|it| folder.ends_with(it));
    let steps = course.taught(&Point::Unit(index.context("it is not a unit")? + 1), &[])?;
    Ok(steps.iter().map(|it| it.title.clone()).collect())
}

/// The folders of the workspace's members.
pub(crate) fn members(manifest: &DocumentMut) -> impl Iterator<Item = &str> {
    let members = manifest::get(manifest, &["workspace", "members"]).and_then(Item::as_array);
    members.into_iter().flatten().filter_map(|it| it.as_str())
}

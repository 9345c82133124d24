//! A checkout of the course, and the game's source at any point in it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::{DocumentMut, Item};

use super::challenge::{CHALLENGES, Challenge};
use super::edit::Edit;
use super::lesson::{Lesson, Step};
use super::page::{Aside, Page};
use super::point::Point;
use crate::source::Source;
use crate::{files, manifest};

/// Point 0, from the top of the checkout.
const STARTER: &str = "tools/course/starter";

pub struct Course {
    pub root: PathBuf,
    /// Where the course's own things are built. A learner's folder has its own.
    pub target: PathBuf,
    pub lessons: Vec<Lesson>,
    pub challenges: Vec<Challenge>,
    together: Vec<Edit>,
    pub(crate) manifest: DocumentMut,
}

/// A game made by applying edits, and a message for each edit that did not apply.
#[derive(Clone)]
pub(super) struct Draft {
    pub source: Source,
    pub problems: Vec<String>,
}

impl Draft {
    fn apply<'a>(&mut self, page: &str, edits: impl IntoIterator<Item = &'a Edit>) {
        for edit in edits {
            if let Err(problem) = edit.apply(&mut self.source) {
                self.problems.push(format!("{page}, {problem}"));
            }
        }
    }

    fn finished(self) -> Result<Source> {
        match self.problems.into_iter().next() {
            None => Ok(self.source),
            Some(problem) => bail!(problem),
        }
    }
}

impl Course {
    /// The units are the workspace's members whose names start with `unit`, in order.
    pub fn open(root: &Path) -> Result<Course> {
        let page = |path: &str| Page::parse(&files::read(&root.join(path))?);
        let manifest = manifest::read(&root.join("Cargo.toml"))?;
        let mut lessons = Vec::new();
        for folder in members(&manifest) {
            if folder.starts_with("unit") {
                let (path, unit) = (format!("{folder}/README.md"), lessons.len() + 1);
                let lesson = page(&path).and_then(|page| Lesson::from_page(unit, folder, page));
                lessons.push(lesson.context(path)?);
            }
        }
        let challenges = page(CHALLENGES).and_then(Challenge::from_page);
        let (challenges, together) = challenges.context(CHALLENGES)?;
        let course = Course {
            root: root.to_owned(),
            target: root.join("target"),
            lessons,
            challenges,
            together,
            manifest,
        };
        for Step { point, title, .. } in course.steps() {
            let first = course.point_titled(title).unwrap_or(point.clone());
            ensure!(
                first == *point,
                "steps {first} and {point} need different titles"
            );
        }
        Ok(course)
    }

    /// The folders of the workspace's members.
    pub(crate) fn own_folders(&self) -> impl Iterator<Item = PathBuf> {
        members(&self.manifest).map(|member| self.root.join(member))
    }

    /// The manifest of the member in `folder`, as it would be outside the workspace.
    pub fn member_manifest(&self, folder: &str) -> Result<DocumentMut> {
        let mut member = manifest::read(&self.root.join(folder).join("Cargo.toml"))?;
        manifest::stand_alone(&mut member, &self.manifest)?;
        Ok(member)
    }

    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.lessons.iter().flat_map(|lesson| &lesson.steps)
    }

    /// Every step and then every challenge.
    pub fn points(&self) -> Vec<Point> {
        let challenges = self.challenges.iter();
        let challenges = challenges.map(|it| Point::Challenge(it.name.clone()));
        let steps = self.steps().map(|step| step.point.clone());
        steps.chain(challenges).collect()
    }

    /// The point that `text` names, which must exist, or `None` if it does not look like one.
    pub fn point(&self, text: &str) -> Result<Option<Point>> {
        let numbers: Result<Vec<usize>, _> = text.split('.').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[0]) => Ok(Some(Point::Unit(0))),
            Ok(&[unit]) => self.lesson(unit).map(|_| Some(Point::Unit(unit))),
            Ok(&[unit, step]) => Ok(Some(self.step(unit, step)?.point.clone())),
            _ => Ok((self.challenge(text).ok()).map(|it| Point::Challenge(it.name.clone()))),
        }
    }

    /// The step with this title, or the challenge with this name.
    pub fn point_titled(&self, title: &str) -> Option<Point> {
        match self.steps().find(|step| step.title == title) {
            Some(step) => Some(step.point.clone()),
            None => Some(Point::Challenge(self.challenge(title).ok()?.name.clone())),
        }
    }

    pub fn lesson(&self, unit: usize) -> Result<&Lesson> {
        ensure!(
            unit > 0,
            "there is no lesson for the empty window, 0: the first unit is 1"
        );
        let last = self.lessons.len();
        let problem = || format!("there is no unit {unit}: the units are 1 to {last}");
        self.lessons.get(unit - 1).with_context(problem)
    }

    fn step(&self, unit: usize, step: usize) -> Result<&Step> {
        let steps = &self.lesson(unit)?.steps;
        let last = steps.len();
        steps.get(step.wrapping_sub(1)).with_context(|| {
            format!(
                "there is no step {unit}.{step}: unit {unit} has steps {unit}.1 to {unit}.{last}"
            )
        })
    }

    pub fn challenge(&self, name: &str) -> Result<&Challenge> {
        let mut challenges = self.challenges.iter();
        let found = challenges.find(|it| it.name.eq_ignore_ascii_case(name));
        found.with_context(|| {
            format!("there is no challenge `{name}`: `cargo course list` has them")
        })
    }

    /// Such as `step 2.4, "Steering"`, and the file and line where that is taught.
    pub fn describe(&self, point: &Point) -> Result<(String, String)> {
        let (what, page, line) = match *point {
            Point::Unit(unit) => {
                let lesson = self.lesson(unit)?;
                (lesson.title.clone(), lesson.path(), 1)
            }
            Point::Step(unit, step) => {
                let Step { title, line, .. } = self.step(unit, step)?;
                let what = format!("step {point}, \"{title}\"");
                (what, self.lesson(unit)?.path(), *line)
            }
            Point::Challenge(ref name) => {
                let line = self.challenge(name)?.line;
                (format!("the challenge {name}"), CHALLENGES.to_owned(), line)
            }
        };
        let page = crate::shell::shortest(&self.root.join(page));
        Ok((what, format!("{page}:{line}")))
    }

    /// The steps up to the end of `point`, and the challenges that `point` and `with` need.
    fn parts(&self, point: &Point, with: &[String]) -> Result<(Vec<&Step>, Vec<&Challenge>)> {
        let mut names = with.to_vec();
        let (units, steps) = match *point {
            Point::Unit(unit) => (unit, 0),
            Point::Step(unit, step) => (unit.saturating_sub(1), step),
            Point::Challenge(ref name) => {
                names.push(name.clone());
                (self.challenge(name)?.unit, 0)
            }
        };
        let mut challenges = Vec::new();
        while let Some(name) = names.pop() {
            let challenge = self.challenge(&name)?;
            names.extend(challenge.needs.iter().cloned());
            challenges.push(challenge);
        }
        challenges.sort_by_key(|it| it.line);
        challenges.dedup_by_key(|it| it.line);
        let whole: usize = self
            .lessons
            .iter()
            .take(units)
            .map(|it| it.steps.len())
            .sum();
        Ok((self.steps().take(whole + steps).collect(), challenges))
    }

    /// The titles of the steps up to the end of `point`, then the names of its challenges and `with`.
    pub fn taught(&self, point: &Point, with: &[String]) -> Result<Vec<String>> {
        let (steps, challenges) = self.parts(point, with)?;
        let titles = steps.iter().map(|step| step.title.clone());
        let names = challenges.iter().map(|it| it.name.clone());
        Ok(titles.chain(names).collect())
    }

    pub fn last_unit(&self) -> Point {
        Point::Unit(self.lessons.len())
    }

    /// The game once `point` is finished.
    pub fn after(&self, point: &Point) -> Result<Source> {
        self.after_with(point, &[])
    }

    /// The game once `point` is finished, with the answers to these challenges too.
    pub fn after_with(&self, point: &Point, with: &[String]) -> Result<Source> {
        self.draft(point, with, usize::MAX)?.finished()
    }

    /// The game just before `point`.
    pub fn before(&self, point: &Point) -> Result<Source> {
        match *point {
            Point::Unit(unit) => self.after(&Point::Unit(self.lesson(unit)?.unit - 1)),
            Point::Step(unit, step) => self.after(&Point::Step(unit, step.saturating_sub(1))),
            Point::Challenge(ref name) => {
                let Challenge { unit, needs, .. } = self.challenge(name)?;
                self.after_with(&Point::Unit(*unit), needs)
            }
        }
    }

    /// Every aside, with the unit or the challenge that it belongs to.
    pub fn asides(&self) -> Vec<(Point, &Aside)> {
        let lessons = (self.lessons.iter()).map(|it| (Point::Unit(it.unit), &it.asides));
        let challenges = self.challenges.iter();
        let challenges = challenges.map(|it| (Point::Challenge(it.name.clone()), &it.asides));
        let owners = lessons.chain(challenges);
        let asides = owners.flat_map(|(owner, all)| all.iter().map(move |it| (owner.clone(), it)));
        asides.collect()
    }

    /// The game as it stands where `aside` is in the text of `owner`, with the aside applied.
    pub fn with_aside(&self, owner: &Point, aside: &Aside) -> Result<Source> {
        self.draft_aside(owner, aside)?.finished()
    }

    /// The `main.rs` of a game whose library has this name.
    pub fn main_rs(&self, library: &str) -> Result<String> {
        let starter = files::read(&self.root.join(STARTER).join("src/main.rs"))?;
        Ok(starter.replace("my_game", library))
    }

    pub(super) fn draft_aside(&self, owner: &Point, aside: &Aside) -> Result<Draft> {
        let (page, line) = match *owner {
            Point::Unit(unit) | Point::Step(unit, _) => (self.lesson(unit)?.path(), aside.line),
            Point::Challenge(_) => (CHALLENGES.to_owned(), usize::MAX),
        };
        let mut draft = self.draft(owner, &[], line)?;
        draft.apply(&page, &aside.edits);
        Ok(draft)
    }

    /// The `challenges` crate: the last unit that a challenge follows, and every answer.
    pub(super) fn draft_together(&self) -> Result<Draft> {
        let names: Vec<_> = self.challenges.iter().map(|it| it.name.clone()).collect();
        let unit = self.challenges.iter().map(|it| it.unit).max();
        let mut draft = self.draft(&Point::Unit(unit.unwrap_or(0)), &names, usize::MAX)?;
        draft.apply(CHALLENGES, &self.together);
        Ok(draft)
    }

    /// Applies all that leads to the end of `point`, but in its own lesson only as far as `line`.
    pub(super) fn draft(&self, point: &Point, with: &[String], line: usize) -> Result<Draft> {
        let (steps, challenges) = self.parts(point, with)?;
        let mut draft = Draft {
            source: Source::read(&self.root.join(STARTER))?,
            problems: Vec::new(),
        };
        for lesson in &self.lessons {
            let is_own = *point == Point::Unit(lesson.unit);
            let reached = |step: &&Step| steps.iter().any(|it| it.point == step.point);
            let edits = lesson.steps.iter().filter(reached).flat_map(|it| &it.edits);
            draft.apply(&lesson.path(), edits.filter(|it| !is_own || it.line < line));
        }
        for challenge in challenges {
            let answer = files::read(&self.root.join("challenges").join(challenge.file()))?;
            let answer = answer.replace("\r\n", "\n").into_bytes();
            draft.source.files.insert(challenge.file(), answer);
            draft.apply(CHALLENGES, &challenge.edits);
        }
        Ok(draft)
    }
}

/// For a unit's own test: the titles of the steps up to the end of the unit in `folder`.
pub fn taught_by(folder: &str) -> Result<Vec<String>> {
    let folder = Path::new(folder);
    let course = Course::open(&folder.with_file_name(""))?;
    let lesson = course
        .lessons
        .iter()
        .find(|it| folder.ends_with(&it.folder));
    course.taught(&Point::Unit(lesson.context("it is no unit")?.unit), &[])
}

fn members(manifest: &DocumentMut) -> impl Iterator<Item = &str> {
    let members = manifest::get(manifest, &["workspace", "members"]).and_then(Item::as_array);
    members.into_iter().flatten().filter_map(|it| it.as_str())
}

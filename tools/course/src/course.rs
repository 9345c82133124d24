//! A checkout of the course, and the game's source at any point in it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::DocumentMut;

use crate::{Aside, Diff, Lesson, Point, Source, Step, files};

/// Point 0, from the top of the checkout.
pub(crate) const STARTER: &str = "tools/course/starter";

pub struct Course {
    pub root: PathBuf,
    /// Cargo's target folder, which learners' games share.
    pub target: PathBuf,
    pub lessons: Vec<Lesson>,
    pub(crate) manifest: DocumentMut,
}

impl Course {
    /// The units are the workspace's members whose names start with `unit`, in order.
    pub fn open(root: &Path, target: &Path) -> Result<Course> {
        let manifest: DocumentMut = files::read(&root.join("Cargo.toml"))?.parse()?;
        let members = manifest["workspace"]["members"].as_array().into_iter();
        let folders = members.flatten().filter_map(|member| member.as_str());
        let units = folders.filter(|folder| folder.starts_with("unit")).zip(1..);
        let lessons = units.map(|(folder, unit)| Lesson::read(root, unit, folder));
        Ok(Course {
            root: root.to_owned(),
            target: target.to_owned(),
            lessons: lessons.collect::<Result<_>>()?,
            manifest,
        })
    }

    /// The lesson that teaches `point`, which must exist.
    pub fn lesson(&self, point: Point) -> Result<&Lesson> {
        ensure!(
            point.unit > 0,
            "there is no lesson for the empty window, 0: the first unit is 1"
        );
        let Some(lesson) = self.lessons.iter().find(|it| it.unit == point.unit) else {
            let (unit, last) = (point.unit, self.lessons.len());
            bail!("there is no unit {unit}: the units are 1 to {last}");
        };
        let (unit, last) = (lesson.unit, lesson.steps.len());
        if point.step.is_some_and(|step| step == 0 || step > last) {
            bail!("there is no step {point}: unit {unit} has steps {unit}.1 to {unit}.{last}");
        }
        Ok(lesson)
    }

    /// The step at `point`; for a whole unit, its first.
    pub fn step(&self, point: Point) -> Result<&Step> {
        let lesson = self.lesson(point)?;
        let step = lesson.steps.get(point.step.unwrap_or(1) - 1);
        step.with_context(|| format!("{} has no steps", lesson.path()))
    }

    /// The game once `point` is finished.
    pub fn after(&self, point: Point) -> Result<Source> {
        match point.step {
            None if point.unit == 0 => Source::read(&self.root.join(STARTER)),
            None => Source::read(&self.root.join(&self.lesson(point)?.folder)),
            Some(step) => self.after_steps(self.lesson(point)?, step),
        }
    }

    /// The game just before `point`.
    pub fn before(&self, point: Point) -> Result<Source> {
        self.after_steps(self.lesson(point)?, point.step.unwrap_or(1) - 1)
    }

    /// The game as it stands where `aside` is in its lesson, with the aside applied.
    pub fn with_aside(&self, lesson: &Lesson, aside: &Aside) -> Result<Source> {
        let edits = lesson.edits().take(aside.after_edits).chain(&aside.edits);
        lesson.apply(self.after_steps(lesson, 0)?, edits)
    }

    /// Fails unless the lesson's steps turn the unit before into this unit, byte for byte.
    pub fn verify(&self, lesson: &Lesson) -> Result<()> {
        let taught = self.after_steps(lesson, lesson.steps.len())?;
        let shipped = self.after(Point::unit(lesson.unit))?;
        let names = taught.files.keys().chain(shipped.files.keys());
        for name in names {
            let (ours, theirs) = (taught.text(name)?, shipped.text(name)?);
            if ours != theirs {
                let [ours, theirs] =
                    [ours, theirs].map(|it| it.unwrap_or("").split_inclusive('\n'));
                let line = 1 + ours.zip(theirs).take_while(|(a, b)| a == b).count();
                bail!(
                    "{} does not lead to {}/{name}, line {line}. Put this change in a step, or \
                     make the units agree (if none shows, the line endings differ):\n{}",
                    lesson.path(),
                    lesson.folder,
                    Diff::between(&taught, &shipped)?.patch(false)
                );
            }
        }
        Ok(())
    }

    fn after_steps(&self, lesson: &Lesson, count: usize) -> Result<Source> {
        let edits = lesson.steps[..count].iter().flat_map(|step| &step.edits);
        lesson.apply(self.after(Point::unit(lesson.unit - 1))?, edits)
    }
}

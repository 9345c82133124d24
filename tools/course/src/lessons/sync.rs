//! `cargo course sync`: the units' `src/`, and the challenges', written from the lessons.

use anyhow::{Result, ensure};

use super::course::{Course, Draft};
use super::point::Point;
use crate::source::{self, Source};
use crate::{files, git};

/// Writes each file that differs from the lessons, or nothing at all. Returns what it did.
pub fn sync(course: &Course) -> Result<String> {
    let (root, changes) = (&course.root, drift(course)?);
    let in_git = |name: &str| {
        let hash = git::run(root, &["hash-object", name])?;
        git::run(root, &["cat-file", "-e", &hash])
    };
    let names = changes.iter().map(|(name, _)| name.as_str());
    let at_risk = |name: &&str| root.join(name).exists() && in_git(name).is_none();
    let edited: Vec<&str> = names.filter(at_risk).collect();
    ensure!(
        edited.is_empty(),
        "nothing was written, because git has no copy of the edits in:\n  {}\n\
         Put them in a lesson's diff. To let sync overwrite them, `git add` them first.",
        edited.join("\n  ")
    );

    let mut report = String::new();
    for (name, contents) in &changes {
        let path = root.join(name);
        if let Some(contents) = contents {
            files::write(&path, contents)?;
            // So that the next sync does not take this for an edit by hand.
            git::run(root, &["hash-object", "-w", name]);
            report += &format!("wrote {name}\n");
        } else {
            files::remove(&path)?;
            report += &format!("removed {name}\n");
        }
    }
    Ok(report + "The code matches the lessons.\n")
}

/// Each file that is not what the lessons make it, with what it should hold, if anything.
/// Fails with every change that no longer applies.
pub fn drift(course: &Course) -> Result<Vec<(String, Option<Vec<u8>>)>> {
    let mut problems = Vec::new();
    let mut settle = |draft: Draft| {
        for problem in draft.problems {
            if !problems.contains(&problem) {
                problems.push(problem);
            }
        }
        draft.source
    };

    let mut wanted = Vec::new();
    for lesson in &course.lessons {
        let (folder, unit) = (&lesson.folder, Point::Unit(lesson.unit));
        let mut taught = settle(course.draft(&unit, &[], usize::MAX)?);
        let main = course.main_rs(&folder.replace('-', "_"))?;
        taught.files.insert("src/main.rs".to_owned(), main.into());
        if source::is_game(&course.root.join(folder)) {
            let shipped = Source::read(&course.root.join(folder))?.files.into_keys();
            let untaught = shipped.filter(|name| !taught.files.contains_key(name));
            wanted.extend(untaught.map(|name| (format!("{folder}/{name}"), None)));
        }
        let files = taught.files.into_iter();
        wanted.extend(files.map(|(name, bytes)| (format!("{folder}/{name}"), Some(bytes))));
    }
    if !course.challenges.is_empty() {
        let files = settle(course.draft_together()?).files.into_iter();
        let is_answer = |name: &String| course.challenges.iter().any(|it| it.file() == *name);
        let files = files.filter(|(name, _)| !is_answer(name));
        wanted.extend(files.map(|(name, bytes)| (format!("challenges/{name}"), Some(bytes))));
    }
    for challenge in &course.challenges {
        settle(course.draft(&Point::Challenge(challenge.name.clone()), &[], usize::MAX)?);
    }
    for (owner, aside) in course.asides() {
        settle(course.draft_aside(&owner, aside)?);
    }

    ensure!(
        problems.is_empty(),
        "nothing was written, because these changes no longer apply:\n\n{}",
        problems.join("\n\n")
    );
    wanted.retain(|(name, contents)| std::fs::read(course.root.join(name)).ok() != *contents);
    Ok(wanted)
}

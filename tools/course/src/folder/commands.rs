//! `cargo course start`, `reset` and `update`. Each returns what to tell the learner.

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};

use super::kept::keep;
use super::{bundle, package, ties};
use crate::build::Project;
use crate::lessons::{Course, Origin, Point};
use crate::shell::{quoted, shortest};
use crate::{files, source};

/// Makes a learner's project in `folder`, as the game stands just before `point`.
pub fn start(course: &Course, point: &Point, folder: &Path) -> Result<String> {
    let source = course.before(point)?;
    let name = folder.display();
    let problem = || format!("cannot use {name} as a folder");

    // Created first: until then, a path such as `new/..` cannot be seen to hold anything.
    fs::create_dir_all(folder).with_context(problem)?;
    ensure!(
        fs::read_dir(folder).with_context(problem)?.next().is_none(),
        "{name} is not empty, so it was left alone. Name a new folder, or carry on in this one: \
         it serves for every unit"
    );
    source.write(folder)?;
    update(course, folder)?;

    // Both get rid of a `..`, but on Windows the second adds a prefix that editors refuse.
    let whole = if cfg!(windows) {
        path::absolute(folder)?
    } else {
        fs::canonicalize(folder)?
    };
    let next = first_step(point);
    let (what, place) = course.describe(&next)?;
    Ok(format!(
        "Your game is in {name}, ready for {what}.\n\
         Read {place}\n\
         In your editor, open the folder {}\n\n\
         Play it:\n\n  cd {}\n  cargo run\n\n\
         When you have made the change, check it:\n\n  cargo course check {next}\n",
        whole.display(),
        quoted(folder),
    ))
}

/// Ties `folder` to this course and refreshes its engine. It touches no code of the learner's.
pub fn update(course: &Course, folder: &Path) -> Result<String> {
    require_learners(course, folder)?;
    let project = Project::read(course, folder)?;
    if !folder.join("src/main.rs").exists() {
        files::write(&folder.join("src/main.rs"), &project.main)?;
    }
    let kept = bundle::refresh(course, folder)?;
    package::write(course, &project)?;
    ties::tie(course, folder)?;

    let (name, root) = (shortest(folder), course.root.display());
    let mut text = format!("The game in {name} has the engine of the course in {root}\n");
    if let Some(kept) = kept {
        let kept = shortest(&kept.join("engine"));
        text += &format!("Its engine had been edited. That version is kept in {kept}\n");
    }
    Ok(text)
}

/// Replaces `src/` with what `start` would make for a point, or with another folder's.
pub fn reset(course: &Course, from: &Origin, folder: &Path) -> Result<String> {
    require_learners(course, folder)?;
    let (new, now) = match from {
        Origin::Point(point) => {
            let mut source = course.before(point)?;
            let main = course.main_rs(&Project::library_name(folder)?)?;
            source.files.insert("src/main.rs".to_owned(), main.into());
            let (what, _) = course.describe(&first_step(point))?;
            (source, format!("ready for {what}"))
        }
        Origin::Folder(other) => {
            ensure!(
                other.join("src").is_dir(),
                "{} has no src/",
                other.display()
            );
            let mut source = source::Source::default();
            for file in files::list(&other.join("src"), |_| true) {
                let (name, path) = file?;
                let bytes = files::read_bytes(&path)?;
                source.files.insert(format!("src/{name}"), bytes);
            }
            (source, format!("a copy of {}", other.join("src").display()))
        }
    };

    let kept = (folder.join("src").exists()).then(|| keep(folder, "src"));
    let kept = kept.transpose()?;
    // Written, not moved: cargo goes by dates, and would run the game that was just replaced.
    new.write(folder)?;
    let mut text = format!("src/ is now {now}.\n");
    if let Some(kept) = kept {
        let (old, kept, folder) = (shortest(&kept.join("src")), quoted(&kept), quoted(folder));
        text += &format!(
            "The old one is kept in {old}. To get it back:\n\n  cargo course reset {kept} {folder}\n"
        );
    }
    Ok(text)
}

fn first_step(point: &Point) -> Point {
    match *point {
        Point::Unit(unit) => Point::Step(unit, 1),
        _ => point.clone(),
    }
}

/// A game, or one that has lost its `src/`, and no part of the course itself.
fn require_learners(course: &Course, folder: &Path) -> Result<()> {
    if !folder.join("engine/testkit").exists() {
        source::require_game(folder)?;
    }
    let (name, whole) = (folder.display(), fs::canonicalize(folder)?);
    let mut ours = course.own_folders().flat_map(fs::canonicalize);
    ensure!(
        !ours.any(|it| it == whole),
        "{name} is part of the course. `cargo course start` makes a game of your own"
    );
    Ok(())
}

//! `cargo course start`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::{Course, Point, files, scaffold};

/// Makes a learner's crate in `folder`, as the game stands just before `point`. Returns what to
/// do next.
pub fn start(course: &Course, point: Point, folder: &Path) -> Result<String> {
    let (source, step) = (course.before(point)?, course.step(point)?);
    let (name, quoted) = (folder.display(), files::quoted(folder)?);
    let problem = || format!("cannot use {name} as a folder");

    // Created first: until then, a path such as `new/..` cannot be seen to hold anything.
    fs::create_dir_all(folder).with_context(problem)?;
    ensure!(
        fs::read_dir(folder).with_context(problem)?.next().is_none(),
        "{name} is not empty, so it was left alone. Name a new folder, or carry on in this one: \
         it serves for every unit"
    );

    scaffold::write_crate(course, folder, "my-game", &source, &[])?;
    scaffold::write_config(course, folder)?;
    if fs::canonicalize(folder)?.starts_with(fs::canonicalize(&course.root)?) {
        let ignore = "# Keeps your game out of the course's repository.\n*\n";
        files::write(&folder.join(".gitignore"), ignore)?;
    }

    let (next, title) = (step.point, &step.title);
    let lesson = course.root.join(course.lesson(point)?.path());
    let lesson = lesson.display();
    Ok(format!(
        "Your game is in {name}, ready for step {next}: {title}.\n\
         The lesson is {lesson}\n\n  \
         cd {quoted}\n  \
         cargo run                 # play it\n  \
         cargo course check {next}    # when you have finished the step\n"
    ))
}

//! `cargo course check`: a unit's `tests/checks.rs`, run against a learner's source.

use std::fs;
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};

use crate::rule::{Failure, Rule};
use crate::{Build, Course, Point, Scratch, Source, files};

/// Writes a line for each rule taught up to `point`, and says whether they all passed.
pub fn check(course: &Course, point: Point, folder: &Path, out: &mut dyn Write) -> Result<bool> {
    let lesson = course.lesson(point)?;
    let source = Source::read(folder)?;
    let scratch = Scratch::new(course, &fs::canonicalize(folder)?, &source)?;
    let checks = files::read(&course.root.join(&lesson.folder).join("tests/checks.rs"))?;
    let checks = checks.replace(&lesson.folder.replace('-', "_"), "my_game");
    files::write(&scratch.folder.join("tests/checks.rs"), checks)?;

    writeln!(out, "Checking {} up to {point}", folder.display())?;
    let program = match scratch.build(&["--test", "checks"])? {
        Build::Built { program, .. } => program,
        Build::Failed(errors) => {
            writeln!(
                out,
                "\n{errors}FAILED  the game does not compile, so no rule was tried."
            )?;
            if errors.contains("my_game::AsteroidDodge") {
                writeln!(
                    out,
                    "src/lib.rs needs a `pub struct AsteroidDodge` that is a `Game`."
                )?;
            }
            return Ok(false);
        }
    };

    let mut rules = Rule::list(&program)?;
    rules.retain(|rule| point.includes(rule.step));
    ensure!(
        !rules.is_empty(),
        "{} has no rule for {point}",
        lesson.folder
    );
    let mut failures: Vec<Failure> = Vec::new();
    let mut passed = 0;
    for rule in &rules {
        let title = format!("{}  {}", rule.step, rule.name.replace('_', " "));
        if failures.last().is_some_and(|failure| failure.endless) {
            writeln!(out, "skipped {title}")?;
            continue;
        }
        let replay = scratch.folder.join(&rule.name).with_extension("replay");
        let Some(failure) = rule.run(&program, &replay)? else {
            writeln!(out, "passed  {title}")?;
            passed += 1;
            continue;
        };
        if failures.iter().any(|seen| seen.lines == failure.lines) {
            writeln!(out, "FAILED  {title} (same cause as above)")?;
        } else {
            writeln!(out, "FAILED  {title}")?;
            explain(course, point, &failure, folder, &replay, out)?;
            failures.push(failure);
        }
    }
    if failures
        .iter()
        .any(|it| it.reread != rules.last().map(|rule| rule.step))
    {
        let folder = files::quoted(folder)?;
        writeln!(
            out,
            "If a rule passed before, suspect what you added since: cargo course diff {folder} {point}"
        )?;
    }
    writeln!(out, "{passed} of {} rules passed.", rules.len())?;
    Ok(passed == rules.len())
}

fn explain(
    course: &Course,
    checked: Point,
    failure: &Failure,
    folder: &Path,
    replay: &Path,
    out: &mut dyn Write,
) -> Result<()> {
    let point = failure.reread.unwrap_or(checked);
    let lesson = course.lesson(point)?.path();
    let reread = match point.step {
        Some(_) => format!(
            "reread: step {point}, \"{}\", in {lesson}",
            course.step(point)?.title
        ),
        None => format!("reread: the step that you changed last, in {lesson}"),
    };
    let (folder, replay) = (files::quoted(folder)?, files::quoted(replay)?);
    let watch = format!("watch it: cargo course play {folder} --replay {replay}");
    let ending = "          (it pauses where the rule broke; F1 inspects)".to_owned();
    for line in failure.lines.iter().chain([&reread, &watch, &ending]) {
        writeln!(out, "        {line}")?;
    }
    Ok(())
}

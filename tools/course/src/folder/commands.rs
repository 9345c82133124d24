//! `cargo course start`, `update`, `reset` and `assets`. Each returns what to tell the learner.

use std::fs;
use std::path::{self, Path};

use anyhow::{Context, Result, ensure};
use walkdir::WalkDir;

use super::{link, package};
use crate::build::Project;
use crate::lessons::{Course, Origin, Point, members};
use crate::manifest::{self, ENGINE};
use crate::shell::{quoted, shortest};
use crate::source::{self, Source};
use crate::transaction::{STAGING, Transaction};
use crate::{assets, files};

/// Makes a learner's project in `folder`, as the game stands just before `point`.
pub fn start(course: &Course, point: &Point, folder: &Path) -> Result<String> {
    let next = first_step(point);
    let (what, mut place) = course.describe(&next)?;
    let (name, is_new) = (folder.display(), !folder.exists());
    let problem = || format!("cannot use {name} as a folder");
    // Until the folder exists, a path such as `new/..` cannot be seen to hold anything.
    fs::create_dir_all(folder).with_context(problem)?;
    let mut contents = fs::read_dir(folder).with_context(problem)?.flatten();
    ensure!(
        contents.all(|it| it.file_name() == STAGING),
        "{name} is not empty, so nothing was changed. Name a new folder, or keep working in this \
         one: you can use the same folder for every unit"
    );
    let mut changes = Transaction::begin(folder);
    let made = write_point(course, point, &mut changes).and_then(|it| set_up(course, changes, &it));
    if made.is_err() && is_new {
        let _ = fs::remove_dir(folder);
    }
    made?;

    // Both remove a `..`, but on Windows the second adds a prefix that editors refuse.
    let whole = match cfg!(windows) {
        true => path::absolute(folder)?,
        false => fs::canonicalize(folder)?,
    };
    let (whole, word) = (whole.display(), quoted(folder));
    let mut checking =
        format!("\nWhen you have made the change, check it:\n\n  cargo course check {next}\n");
    if next == Point::End {
        let page = course.root.join("docs").join("your-game.md");
        place = format!("\"A different game\" in {}", page.display());
        checking.clear();
    }
    Ok(format!(
        "Your game is in {name}, ready for {what}.\nRead {place}\n\
         In your editor, open the folder {whole}\n\nPlay it:\n\n  cd {word}\n  cargo run\n{checking}"
    ))
}

/// Links `folder` to this course and refreshes its engine. It changes no code of the learner's.
pub fn update(course: &Course, folder: &Path) -> Result<String> {
    require_learners_game(course, folder)?;
    let mut changes = Transaction::begin(folder);
    if source::is_game(folder) {
        let main = course.main_rs(&Project::library_name(folder)?)?;
        changes.add("src/main.rs", main)?;
    }
    let done = set_up(course, changes, &Source::read(folder).unwrap_or_default())?;
    let (name, root) = (shortest(folder), course.root.display());
    Ok(format!(
        "{done}The game in {name} is linked to the course in {root}\n"
    ))
}

/// Replaces `src/` with what `start` would make for a point, or with another folder's.
pub fn reset(course: &Course, from: &Origin, folder: &Path) -> Result<String> {
    require_learners_game(course, folder)?;
    let mut changes = Transaction::begin(folder);
    let kept = files::exists(&folder.join("src")).then(|| changes.keep("src"));
    let now = match from {
        Origin::Point(point) => {
            if assets::has_sound(&write_point(course, point, &mut changes)?) {
                package::add_sound(course, &mut changes)?;
            }
            format!("ready for {}", course.describe(&first_step(point))?.0)
        }
        Origin::Folder(other) => {
            copy_source(other, &mut changes)?;
            format!("a copy of {}", other.join("src").display())
        }
    };
    let mut lines = commit(changes)?;
    lines.retain(|it| !it.starts_with("wrote src/"));
    let mut text = format!("{}src/ is now {now}.\n", listed(&lines));
    if let Some(kept) = kept {
        let (old, kept, folder) = (shortest(&kept.join("src")), quoted(&kept), quoted(folder));
        text += &format!(
            "The old one is kept in {old}. To get it back:\n\n  cargo course reset {kept} {folder}\n"
        );
    }
    Ok(text)
}

/// Copies the course's pictures and sounds to the game's `assets/`, and overwrites nothing.
pub fn assets(course: &Course, folder: &Path) -> Result<String> {
    require_learners_game(course, folder)?;
    let (all, mut changes) = (assets::all(course)?.files, Transaction::begin(folder));
    for (name, bytes) in &all {
        changes.add(name, bytes)?;
    }
    let lines = changes.commit()?;
    let (added, skipped) = (lines.len(), all.len() - lines.len());
    let (lines, place) = (listed(&lines), shortest(&folder.join("assets")));
    Ok(format!(
        "{lines}Files added to {place}: {added}. Already there, and left alone: {skipped}.\n"
    ))
}

/// Makes the folder a whole project, commits `changes`, and says what was done.
fn set_up(course: &Course, mut changes: Transaction, game: &Source) -> Result<String> {
    let folder = changes.folder.clone();
    let note = package::set_up(course, &mut changes, game)?;
    link::write_settings(course, &mut changes)?;
    let mut lines = commit(changes)?;
    let problem = "the game is ready, but git and the editor are not set up. \
                   Run `cargo course update`";
    lines.extend(link::register(course, &folder).context(problem)?);
    Ok(listed(&lines) + &note)
}

fn commit(changes: Transaction) -> Result<Vec<String>> {
    let (folder, has_lock) = (changes.folder.clone(), changes.writes("Cargo.lock"));
    let lock = || fs::read(folder.join("Cargo.lock")).ok();
    let (before, mut lines) = (lock(), changes.commit()?);
    if has_lock {
        package::tidy_lock(&folder);
        lines.retain(|line| !line.ends_with(" Cargo.lock") || lock() != before);
    }
    Ok(lines)
}

/// Writes the game as it is just before `point`, with its assets, and returns it.
fn write_point(course: &Course, point: &Point, changes: &mut Transaction) -> Result<Source> {
    let main = course.main_rs(&Project::library_name(&changes.folder)?)?;
    changes.write("src/main.rs", main)?;
    let mut game = course.before(point)?;
    assets::supply(course, &mut game)?;
    for (name, bytes) in &game.files {
        changes.add(name, bytes)?;
    }
    Ok(game)
}

/// The files are written anew, because cargo would not notice older files that were moved back.
fn copy_source(other: &Path, changes: &mut Transaction) -> Result<()> {
    let source = other.join("src");
    ensure!(files::exists(&source), "{} has no src/", other.display());
    // A relative link in `kept/` leads to the right place only when it is back in `src/`.
    let follow = !files::is_same(&other.join(".."), &changes.folder.join("kept"));
    let walk = WalkDir::new(source).follow_root_links(follow);
    for entry in walk.follow_links(follow) {
        let entry = match entry {
            // Editors leave links to nowhere as lock files.
            Err(error) if error.path().is_some_and(|it| !it.exists()) => continue,
            entry => entry?,
        };
        let name = files::name_of(entry.path().strip_prefix(other)?);
        if entry.file_type().is_symlink() {
            changes.copy_link(&name, entry.path())?;
        } else if entry.file_type().is_file() {
            changes.write(&name, files::read_bytes(entry.path())?)?;
        }
    }
    Ok(())
}

fn listed(lines: &[String]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

fn first_step(point: &Point) -> Point {
    match *point {
        Point::Unit(unit @ 1..) => Point::Step(unit, 1),
        _ => point.clone(),
    }
}

/// Accepts a game that uses our engine, even one that has lost its `src/`, but no unit's folder.
fn require_learners_game(course: &Course, folder: &Path) -> Result<()> {
    let (name, path) = (folder.display(), folder.join("Cargo.toml"));
    let uses_engine = if path.exists() {
        manifest::get(&manifest::read(&path)?, &["dependencies", ENGINE]).is_some()
    } else {
        let source = Source::read(folder)?;
        source.mentions("engine::") && source.mentions("Game for")
    };
    ensure!(
        uses_engine,
        "{name} is not a game of this course, because it does not use {ENGINE}. It was left alone"
    );
    ensure!(
        !members(&course.manifest).any(|it| files::is_same(&course.root.join(it), folder)),
        "{name} is part of the course. `cargo course start` makes a game of your own"
    );
    Ok(())
}

//! What ties a folder to this machine's course. Git tracks none of it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use toml_edit::{Array, InlineTable, Value, value};

use crate::lessons::Course;
use crate::{files, git, manifest};

/// Inside a learner's folder, cargo sets this environment variable to that folder.
pub const GAME_DIR: &str = "COURSE_GAME_DIR";

const CONFIG: &str = ".cargo/config.toml";

/// The `.gitignore` of a folder that shared the course's repository.
const IGNORE_ALL: [&str; 2] = ["# Keeps your game out of the course's repository.", "*"];

const EDITOR_SETTINGS: &str = ".vscode/settings.json";
const EDITOR_HEADER: &str =
    "// Written by `cargo course`. Delete this line to keep your changes.\n";

pub fn tie(course: &Course, folder: &Path) -> Result<()> {
    let folder = &fs::canonicalize(folder)?;
    write_config(course, folder)?;
    make_repository(folder)?;
    if let Ok(inside) = folder.strip_prefix(fs::canonicalize(&course.root)?) {
        let inside = manifest::path_text(inside)?.replace(std::path::MAIN_SEPARATOR, "/");
        hide_from_course(course, &inside)?;
        show_to_editor(course, &inside)?;
    }
    Ok(())
}

/// Makes `cargo course`, and the course's other aliases, work inside `folder`.
fn write_config(course: &Course, folder: &Path) -> Result<()> {
    let mut config = manifest::read(&folder.join(CONFIG))?;
    let aliases = manifest::table(&mut config, &["alias"])?;
    let old = aliases.get("course").and_then(|it| it.as_str());
    if let Some(old) = old.map(str::to_owned) {
        aliases.remove(&old);
    }
    // Only a list can hold a path with spaces, and cargo joins lists of one name from all the
    // folders above. So the list gets a name of its own, and `course` is a string that leads to it.
    let alias = format!("course-{}", files::name_for(&folder));
    let tool = course.root.join("tools/course/Cargo.toml");
    let (tool, target) = (
        manifest::path_text(&tool)?,
        manifest::path_text(&course.target)?,
    );
    let command = ["run", "--manifest-path", tool, "--target-dir", target, "--"];
    aliases.insert("course", value(&alias));
    let ours = manifest::read(&course.root.join(CONFIG))?;
    let ours = ours.get("alias").and_then(|it| it.as_table()).into_iter();
    for (name, command) in ours.flatten() {
        aliases.entry(name).or_insert(command.clone());
    }
    aliases.insert(&alias, value(Array::from_iter(command)));

    // Named, or a setting in a folder above could make two games share one.
    manifest::table(&mut config, &["build"])?.insert("target-dir", value("target"));
    let here: [(_, Value); 3] = [
        ("value", ".".into()),
        ("relative", true.into()),
        ("force", true.into()),
    ];
    manifest::table(&mut config, &["env"])?.insert(GAME_DIR, value(InlineTable::from_iter(here)));
    files::write(&folder.join(CONFIG), config.to_string()).map(drop)
}

fn make_repository(folder: &Path) -> Result<()> {
    let ignore = folder.join(".gitignore");
    let text = files::read_or_empty(&ignore)?;
    if text.starts_with(IGNORE_ALL[0]) {
        let theirs = text.lines().filter(|line| !IGNORE_ALL.contains(line));
        files::write(
            &ignore,
            theirs.flat_map(|it| [it, "\n"]).collect::<String>(),
        )?;
    }
    let lines = [
        "/target/",
        "/.cargo/config.toml",
        "*.snap.new",
        "*.snap.new.png",
    ];
    files::add_lines(&ignore, &lines)?;

    // A game that some repository already tracks stays in that one.
    if git::run(folder, &["ls-files"]).is_none_or(|tracked| tracked.is_empty()) {
        git::run(folder, &["init", "--quiet"]);
    }
    git::run(folder, &["rm", "--cached", "--force", "--quiet", CONFIG]);
    Ok(())
}

/// Keeps `path` out of the course's `git status`, without changing a file that git tracks.
fn hide_from_course(course: &Course, path: &str) -> Result<()> {
    let list = git::run(&course.root, &["rev-parse", "--git-path", "info/exclude"]);
    let above = git::run(&course.root, &["rev-parse", "--show-prefix"]);
    let Some((list, above)) = list.zip(above) else {
        return Ok(());
    };
    let mut pattern = "/".to_owned();
    for character in above.chars().chain(path.chars()) {
        pattern.extend("\\*?[ ".contains(character).then_some('\\'));
        pattern.push(character);
    }
    files::add_lines(&course.root.join(list), &[&pattern])
}

/// With the course's folder open, rust-analyzer sees another workspace only if it is listed.
fn show_to_editor(course: &Course, inside: &str) -> Result<()> {
    let path = course.root.join(EDITOR_SETTINGS);
    let old = files::read_or_empty(&path)?;
    if !old.is_empty() && !old.starts_with(EDITOR_HEADER) {
        return Ok(());
    }
    let ours = format!("{inside}/Cargo.toml");
    let mut projects: Vec<&str> = old.split('"').chain(["Cargo.toml", &ours]).collect();
    projects.retain(|it| it.ends_with("Cargo.toml") && course.root.join(it).exists());
    projects.sort_unstable();
    projects.dedup();
    let projects = Vec::from_iter(projects.into_iter().map(str::to_owned));
    let projects = verdict::SerJson::serialize_json(&projects);
    let settings = format!("{{ \"rust-analyzer.linkedProjects\": {projects} }}\n");
    files::write(&path, EDITOR_HEADER.to_owned() + &settings)?;
    hide_from_course(course, EDITOR_SETTINGS)
}

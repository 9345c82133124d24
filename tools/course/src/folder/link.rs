//! What links a folder to this machine's course, to git and to the editor.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::Result;
use toml_edit::{Array, DocumentMut, value};

use crate::engine_copy::GAME_DIR;
use crate::lessons::Course;
use crate::transaction::Transaction;
use crate::{files, git, manifest};

const CONFIG: &str = ".cargo/config.toml";

const IGNORED: [&str; 4] = [
    "/target/",
    "/.cargo/config.toml",
    "*.snap.new",
    "*.snap.new.png",
];
/// The `.gitignore` that version 0.1 wrote, when a folder had no repository of its own.
const OLD_IGNORED: [&str; 2] = ["# Keeps your game out of the course's repository.", "*"];

/// Without this, git on Windows changes the line endings of the files that `update` writes.
const LINE_ENDINGS: &str = "* text=auto eol=lf";

const EDITOR_SETTINGS: &str = ".vscode/settings.json";
const EDITOR_HEADER: &str =
    "// Written by `cargo course`. Delete this line to keep your changes.\n";

/// Writes the folder's settings for cargo and for git.
pub fn write_settings(course: &Course, changes: &mut Transaction) -> Result<()> {
    changes.write(CONFIG, config(course, &changes.folder)?)?;

    let mut ignored = files::read_or_empty(&changes.folder.join(".gitignore"))?;
    if ignored.starts_with(OLD_IGNORED[0]) {
        let theirs = ignored.lines().filter(|line| !OLD_IGNORED.contains(line));
        ignored = theirs.flat_map(|it| [it, "\n"]).collect();
    }
    changes.write(".gitignore", with_lines(ignored, &IGNORED))?;

    // Later lines win, so ours goes first.
    let attributes = files::read_or_empty(&changes.folder.join(".gitattributes"))?;
    if !attributes.contains(LINE_ENDINGS) {
        changes.write(".gitattributes", format!("{LINE_ENDINGS}\n{attributes}"))?;
    }
    Ok(())
}

/// Makes `folder` a repository. If it is inside the course, it is also hidden from the course's
/// git and shown to the editor. Returns a line for each change.
pub fn register(course: &Course, folder: &Path) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    // A game that some repository already tracks stays in that one.
    let is_tracked = git::run(folder, &["ls-files"]).is_some_and(|it| !it.is_empty());
    let is_new = !folder.join(".git").exists();
    if !is_tracked && git::run(folder, &["init", "--quiet"]).is_some() && is_new {
        lines.push("made a git repository".to_owned());
    }
    if git::run(folder, &["rm", "--cached", "--force", "--quiet", CONFIG]).is_some() {
        lines.push(format!("told git not to track {CONFIG}"));
    }
    if let Ok(inside) = fs::canonicalize(folder)?.strip_prefix(fs::canonicalize(&course.root)?) {
        let inside = files::name_of(inside);
        let mut hidden = vec![inside.as_str()];
        if let Some(settings) = editor_settings(course, &inside)? {
            let changed = files::write(&course.root.join(EDITOR_SETTINGS), settings)?;
            lines.extend(changed.then(|| format!("wrote the course's {EDITOR_SETTINGS}")));
            hidden.push(EDITOR_SETTINGS);
        }
        let changed = hide_from_course(course, &hidden)?;
        lines.extend(changed.then(|| "wrote the course's .git/info/exclude".to_owned()));
    }
    Ok(lines)
}

/// Makes `cargo course`, and the course's other aliases, work inside `folder`.
fn config(course: &Course, folder: &Path) -> Result<String> {
    let mut config = manifest::read(&folder.join(CONFIG))?;
    let old = manifest::text(&config, &["alias", "course"]).map(str::to_owned);
    if old.as_deref() == Some("course-from-here") {
        manifest::table(&mut config, &["build"])?.remove("target-dir");
    }
    // Only a list can hold a path with spaces, but cargo joins the lists of one name from all the
    // folders above. So the list gets a unique name, and `course` is a string that leads to it.
    let alias = format!("course-{}", files::name_for(&fs::canonicalize(folder)?));
    let aliases = manifest::table(&mut config, &["alias"])?;
    if let Some(old) = old.filter(|it| it.starts_with("course-") && *it != alias) {
        aliases.remove(&old);
    }
    let tool = course.root.join("tools/course/Cargo.toml");
    let tool = manifest::path_text(&tool)?;
    let target = manifest::path_text(&course.target)?;
    let command = ["run", "--manifest-path", tool, "--target-dir", target, "--"];
    *aliases.entry("course").or_insert(value("")) = value(&alias);
    *aliases.entry(&alias).or_insert(value("")) = value(Array::from_iter(command));

    let mut shared = manifest::read(&course.root.join(CONFIG))?;
    shared.retain(|table, _| table == "alias");
    // The target folder is named, so that no setting in a folder above makes two games share one.
    let defaults: DocumentMut = format!(
        "build.target-dir = \"target\"\n\
         env.{GAME_DIR} = {{ value = \".\", relative = true, force = true }}\n"
    )
    .parse()?;
    Ok(manifest::render(&config, &[&shared, &defaults]))
}

/// Keeps `paths` out of the course's `git status`, without changing a file that git tracks.
fn hide_from_course(course: &Course, paths: &[&str]) -> Result<bool> {
    let list = git::run(&course.root, &["rev-parse", "--git-path", "info/exclude"]);
    let above = git::run(&course.root, &["rev-parse", "--show-prefix"]);
    let Some((list, above)) = list.map(|it| course.root.join(it)).zip(above) else {
        return Ok(false);
    };
    let mut text = files::read_or_empty(&list)?;
    for path in paths {
        let mut pattern = "/".to_owned();
        for character in above.chars().chain(path.chars()) {
            pattern.extend("\\*?[ ".contains(character).then_some('\\'));
            pattern.push(character);
        }
        text = with_lines(text, &[&pattern]);
    }
    files::write(&list, text)
}

/// With the course's folder open, rust-analyzer sees another workspace only if it is listed here.
/// Returns `None` if the learner has settings of their own.
fn editor_settings(course: &Course, inside: &str) -> Result<Option<String>> {
    let old = files::read_or_empty(&course.root.join(EDITOR_SETTINGS))?;
    let ours = format!("{inside}/Cargo.toml");
    let names = old.split('"').chain(["Cargo.toml", &ours]);
    let mut projects: BTreeSet<String> = names.map(str::to_owned).collect();
    projects.retain(|it| it.ends_with("Cargo.toml") && course.root.join(it).exists());
    let projects = verdict::SerJson::serialize_json(&projects);
    let settings = format!("{EDITOR_HEADER}{{ \"rust-analyzer.linkedProjects\": {projects} }}\n");
    Ok((old.is_empty() || old.starts_with(EDITOR_HEADER)).then_some(settings))
}

/// `text`, followed by those of `lines` that it lacks.
fn with_lines(mut text: String, lines: &[&str]) -> String {
    for line in lines {
        if !text.lines().any(|old| old == *line) {
            let ended = text.is_empty() || text.ends_with('\n');
            text += &format!("{}{line}\n", if ended { "" } else { "\n" });
        }
    }
    text
}

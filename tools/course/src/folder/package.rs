//! A folder's `Cargo.toml`, `Cargo.lock` and `engine/`. Whatever the learner has changed is kept.

use std::path::{self, Path};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, value};

use crate::build::{Project, cargo};
use crate::lessons::Course;
use crate::manifest::{self, ENGINE, LINTS};
use crate::shell::shortest;
use crate::source::Source;
use crate::transaction::Transaction;
use crate::{engine_copy, files};

/// Holds a hash of the engine as it was copied, which tells an edited engine from an old one.
const STAMP: &str = "engine/.stamp";

const DEFAULTS: &str = r#"
dev-dependencies.testkit = { path = "engine/testkit" }
workspace.exclude = ["engine"]
"#;

/// What version 0.1 wrote, when a folder shared the course's `target/` and its engine.
const OLD_BUILD_SCRIPT: &str =
    r#"fn main() {println!("cargo::rerun-if-env-changed=COURSE_GAME_DIR");}"#;
const OLD_PROFILE: [&str; 4] = [
    "# Plain `cargo run` has to be smooth and quick to build. The per-frame work is all in our own",
    "# crates, so they are optimised, with overflow checks still on, and the libraries are not.",
    "opt-level = 2",
    "debug = \"line-tables-only\"",
];

/// Writes whatever the package lacks, and the course's engine. Returns a note for the learner.
pub fn set_up(course: &Course, changes: &mut Transaction, game: &Source) -> Result<String> {
    let folder = &changes.folder.clone();
    let path = folder.join("Cargo.toml");
    let copy = path::absolute(folder)?.join("engine");
    let mut manifest = match path.exists() {
        true => manifest::read(&path)?,
        false => Project::new_manifest(course, &Project::library_name(folder)?, game)?,
    };
    let engine = manifest::text(&manifest, &["dependencies", ENGINE, "path"]);
    let engine = path::absolute(folder.join(engine.unwrap_or("elsewhere")))?;
    let mut uses_copy = engine == copy || files::is_same(&engine, &copy);
    let is_a_course = engine.join("../tools/course").exists();
    let never_had_copy = manifest::get(&manifest, &["workspace", "exclude"]).is_none();
    if !uses_copy && never_had_copy && (is_a_course || !engine.exists()) {
        manifest = with_own_engine(manifest)?;
        uses_copy = true;
    }

    let script = files::read_or_empty(&folder.join("build.rs"))?;
    let code = script.lines().map(str::trim);
    if code.filter(|it| !it.starts_with("//!")).collect::<String>() == OLD_BUILD_SCRIPT {
        changes.remove("build.rs");
    }
    if !uses_copy {
        return Ok(
            "Cargo.toml names an engine that is not in engine/, so neither was changed.\n".into(),
        );
    }
    let note = refresh_engine(course, changes)?;
    let profiles = manifest::profiles(&course.manifest, &[])?;
    // Cargo refuses a package that inherits its lints and also has its own.
    let inherits_lints = manifest::get(&manifest, &["lints", "workspace"]).is_some();
    let lints = if inherits_lints { "" } else { LINTS }.parse()?;
    let text = manifest::render(&manifest, &[&DEFAULTS.parse()?, &lints, &profiles]);
    changes.write("Cargo.toml", text)?;
    if changes.writes("Cargo.toml")
        || changes.writes("engine")
        || !folder.join("Cargo.lock").exists()
    {
        write_lock(course, changes)?;
    }
    Ok(note)
}

/// Turns on the engine's `sound` feature. A game with no manifest gets it when `update` makes one.
pub fn add_sound(course: &Course, changes: &mut Transaction) -> Result<()> {
    let path = changes.folder.join("Cargo.toml");
    if !path.exists() {
        return Ok(());
    }
    let mut manifest = manifest::read(&path)?;
    for (name, item) in manifest::dependencies(&mut manifest) {
        if name == ENGINE {
            manifest::add_feature(item, "sound");
        }
    }
    changes.write("Cargo.toml", manifest::render(&manifest, &[]))?;
    match changes.writes("Cargo.toml") {
        true => write_lock(course, changes),
        false => Ok(()),
    }
}

/// Has cargo drop the unused libraries from the lock file. If it cannot, the next build will.
pub fn tidy_lock(folder: &Path) {
    let quickest = ["tree", "--depth", "0", "--offline"];
    let _ = cargo().args(quickest).current_dir(folder).output();
}

fn write_lock(course: &Course, changes: &mut Transaction) -> Result<()> {
    let lock = manifest::merged_lock(&changes.folder, &course.root);
    let advice = "nothing was changed. Fix or delete Cargo.lock, and try again";
    changes.write("Cargo.lock", lock.context(advice)?)
}

/// Points a manifest at `engine/`, and removes the old settings that hide a game from a debugger.
fn with_own_engine(manifest: DocumentMut) -> Result<DocumentMut> {
    let (mut text, mut in_profile) = (String::new(), false);
    for line in manifest.to_string().lines() {
        if line.starts_with('[') {
            in_profile = line == "[profile.dev]";
        }
        if !(OLD_PROFILE.contains(&line) && (in_profile || line.starts_with('#'))) {
            text.extend([line, "\n"]);
        }
    }
    let mut manifest: DocumentMut = text.replace("[profile.dev]\n\n[", "[").parse()?;
    let dependencies = manifest::table(&mut manifest, &["dependencies"])?;
    match dependencies.entry(ENGINE).or_insert(Item::None) {
        engine if manifest::path_of(engine).is_some() => engine["path"] = value("engine"),
        engine => *engine = manifest::path_dependency(Path::new("engine"))?,
    }
    Ok(manifest)
}

fn refresh_engine(course: &Course, changes: &mut Transaction) -> Result<String> {
    let engine = changes.folder.join("engine");
    let present = files::read_all(&engine, "")?;
    let wanted = engine_copy::wanted(course, &engine)?;
    let stamp = files::read_or_empty(&changes.folder.join(STAMP))?;
    let [old, new] = [&present, &wanted].map(engine_copy::hash);
    let mut note = String::new();
    if present.is_empty() || old == stamp.trim() || old == new {
        let unwanted = present.keys().filter(|name| !wanted.contains_key(*name));
        unwanted.for_each(|name| changes.remove(&format!("engine/{name}")));
    } else {
        let kept = shortest(&changes.keep("engine").join("engine"));
        note = format!("The game's engine had been edited. The edited copy is kept in {kept}\n");
    }
    for (name, bytes) in &wanted {
        changes.write(&format!("engine/{name}"), bytes)?;
    }
    changes.write(STAMP, format!("{new}\n"))?;
    Ok(note)
}

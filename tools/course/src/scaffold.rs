//! A crate for one game, outside the course's workspace so that it cannot break it.
//!
//! It reuses the course's compiled libraries, which takes an empty `[workspace]` table, the same
//! lock file, the same profiles and the same target folder.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Table, Value};

use crate::course::STARTER;
use crate::{Course, Source, files};

/// Inside a learner's folder, cargo sets this environment variable to that folder.
pub const GAME_DIR: &str = "COURSE_GAME_DIR";

/// Writes a crate whose library is `my_game`. It depends on all that any unit does, and on
/// `course_crates`, each a package's name and its folder in the checkout.
pub(crate) fn write_crate(
    course: &Course,
    folder: &Path,
    package: &str,
    source: &Source,
    course_crates: &[(&str, &str)],
) -> Result<()> {
    let workspace = &course.manifest["workspace"];
    let mut manifest: DocumentMut = format!(
        "[package]\nname = \"{package}\"\nversion = \"0.1.0\"\nedition ={}\n\n\
         [lib]\nname = \"my_game\"\n\n[dependencies]\n\n\
         # This crate is a workspace of its own, wherever its folder is.\n[workspace]\n",
        workspace["package"]["edition"]
    )
    .parse()?;
    for library in ["rand", "slotmap"] {
        manifest["dependencies"][library] = workspace["dependencies"][library].clone();
    }

    let mut profiles = DocumentMut::new();
    profiles["profile"] = course.manifest["profile"].clone();
    // Cargo warns about settings for a package that the crate does not use.
    profiles["profile"]["dev"]["package"][env!("CARGO_PKG_NAME")] = Item::None;
    let dev = profiles["profile"]["dev"].as_table();
    let settings = dev.context("the course has no [profile.dev]")?.iter();
    let settings = settings.filter_map(|(key, item)| Some((key, item.as_value()?.clone())));
    let own_settings = Table::from_iter(settings);
    for &(name, path) in [("dodge-engine", "engine")].iter().chain(course_crates) {
        manifest["dependencies"][name]["path"] = toml_path(&course.root.join(path))?.into();
        // Out here it would count as a library, and libraries are not optimised.
        let overrides = &mut profiles["profile"]["dev"]["package"];
        if overrides.get(name).is_none() {
            overrides[name] = Item::Table(own_settings.clone());
        }
    }

    files::write(&folder.join("Cargo.toml"), format!("{manifest}{profiles}"))?;
    let copy =
        |from: &str, to| files::write(&folder.join(to), files::read(&course.root.join(from))?);
    copy("Cargo.lock", "Cargo.lock")?;
    copy(&format!("{STARTER}/src/main.rs"), "src/main.rs")?;
    source.write(folder)
}

/// Makes plain `cargo run` and `cargo course` work inside `folder`.
pub(crate) fn write_config(course: &Course, folder: &Path) -> Result<()> {
    let manifest = toml_path(&course.root.join("Cargo.toml"))?;
    let target = toml_path(&course.target)?;
    let config = format!(
        r#"[alias]
# Two names, because only a string overrides the course's own alias, and only a list holds spaces.
course = "course-from-here"
course-from-here = ["run", "--quiet", "--manifest-path", {manifest}, "--package", "course", "--"]

[build]
target-dir = {target}

[env]
{GAME_DIR} = {{ value = ".", relative = true, force = true }}
"#
    );
    let build = format!(
        r#"//! Not part of the game. Games share the course's target folder, where cargo takes two with
//! one name to be the same. This makes it notice which folder it is in.

fn main() {{
    println!("cargo::rerun-if-env-changed={GAME_DIR}");
}}
"#
    );
    files::write(&folder.join(".cargo/config.toml"), config)?;
    files::write(&folder.join("build.rs"), build)
}

fn toml_path(path: &Path) -> Result<Value> {
    let problem = || format!("cargo cannot use {}: it is not UTF-8", path.display());
    Ok(path.to_str().with_context(problem)?.into())
}

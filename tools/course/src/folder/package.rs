//! A folder's `Cargo.toml` and `Cargo.lock`. Whatever the learner has added to them stays.

use std::path::Path;

use anyhow::Result;
use toml_edit::{Array, Item, value};

use crate::build::{Project, cargo};
use crate::files;
use crate::lessons::Course;
use crate::manifest::{self, ENGINE};

/// The code of the `build.rs` in a folder that shared the course's `target/`.
const SHARED_TARGET_BUILD: &str =
    r#"fn main() {println!("cargo::rerun-if-env-changed=COURSE_GAME_DIR");}"#;

/// Points the package at the folder's own engine.
pub fn write(course: &Course, project: &Project) -> Result<()> {
    let (folder, mut manifest) = (&project.folder, project.manifest.clone());
    let engine = manifest::get(&manifest, &["dependencies", ENGINE, "path"]);
    if engine.and_then(Item::as_str) != Some("engine") {
        let engine = manifest::path_dependency(Path::new("engine"))?;
        manifest::table(&mut manifest, &["dependencies"])?.insert(ENGINE, engine);
        // These came with the course's `target/`, and hide the game from a debugger.
        let dev = manifest::table(&mut manifest, &["profile", "dev"])?;
        dev.remove("opt-level");
        dev.remove("debug");
        if let Some(dev) = manifest["profile"]["dev"].as_table_mut() {
            dev.decor_mut().clear();
        }
    }
    let testkit = manifest::path_dependency(Path::new("engine/testkit"))?;
    let for_tests = manifest::table(&mut manifest, &["dev-dependencies"])?;
    for_tests.entry("testkit").or_insert(testkit);
    let workspace = manifest::table(&mut manifest, &["workspace"])?;
    let excluded = value(Array::from_iter(["engine"]));
    workspace.entry("exclude").or_insert(excluded);
    manifest::share_profiles(&mut manifest, &course.manifest, &[ENGINE])?;
    files::write(&folder.join("Cargo.toml"), manifest.to_string())?;

    let build = files::read_or_empty(&folder.join("build.rs"))?;
    let code = build
        .lines()
        .map(str::trim)
        .filter(|it| !it.starts_with("//!"));
    if code.collect::<String>() == SHARED_TARGET_BUILD {
        files::remove(&folder.join("build.rs"))?;
    }

    let lock = manifest::merged_lock(folder, &course.root)?;
    files::write(&folder.join("Cargo.lock"), lock)?;
    // The quickest command that tidies the lock file. If it cannot offline, the next build will.
    let tidy = ["tree", "--depth", "0", "--offline"];
    let _ = cargo().args(tidy).current_dir(folder).output();
    Ok(())
}

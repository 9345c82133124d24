//! A mirror is a copy of a game inside the course's `target/`, where it is built.
//!
//! Mirrors share the course's compiled libraries, and nothing of any earlier game is used. A
//! mirror is emptied before it is written, and cargo compiles the game in it every time.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::PathBuf;
use std::time::{Duration, UNIX_EPOCH};

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, value};

use super::compiler::{Build, build, cargo};
use super::project::Project;
use crate::engine_copy;
use crate::files::{self, Files, is_same};
use crate::lessons::Course;
use crate::manifest::{self, ENGINE};

/// The date of every file, in about 2100. Cargo compiles whatever is newer than its last build, so
/// it compiles the game whatever the clock says. The compiler itself goes by content, and is quick.
const FUTURE: Duration = Duration::from_hours(130 * 365 * 24);

/// This file holds a hash of the last game's manifests, and then the names of its helper crates.
const SETUP: &str = ".setup";

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// The game runs on its own engine, with the features that it asks for.
    Play,
    /// The game is linked to the rules, and to the course's engine with no features.
    Check,
}

pub struct Mirror {
    pub folder: PathBuf,
    /// The name of its package, and of its program.
    pub package: String,
    target: PathBuf,
    _lock: File,
}

impl Mirror {
    /// The first of the mirrors `name-0`, `name-1` and so on that no other command is using. So
    /// there are only as many as were ever needed at one time.
    pub fn claim(course: &Course, name: &str) -> Result<Mirror> {
        let mut number = 0;
        loop {
            let package = format!("{}-{number}", name.replace(' ', "-"));
            let folder = course.target.join("course").join(&package);
            let problem = || format!("cannot use {}", folder.display());
            fs::create_dir_all(&folder).with_context(problem)?;
            let lock = File::create(folder.with_extension("lock")).with_context(problem)?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => number += 1,
                locked => {
                    locked.with_context(problem)?;
                    return Ok(Mirror {
                        folder,
                        package,
                        target: course.target.clone(),
                        _lock: lock,
                    });
                }
            }
        }
    }

    /// Replaces everything in the mirror with `project`.
    pub fn write(&self, course: &Course, project: &Project, purpose: Purpose) -> Result<()> {
        let manifests = self.manifests(course, project, purpose)?;
        let setup = self.setup(course, project, &manifests)?;
        // Cargo tidies the lock file, which takes time. So its result is used again if possible.
        let lock = if setup == files::read_or_empty(&self.folder.join(SETUP))? {
            files::read_or_empty(&self.folder.join("Cargo.lock"))?
        } else {
            self.clean();
            manifest::merged_lock(&course.root, &project.folder)?
        };

        let problem = || format!("cannot copy the game to {}", self.folder.display());
        fs::remove_dir_all(&self.folder).with_context(problem)?;
        let write = |name: &str, bytes: &[u8]| {
            let path = self.folder.join(name);
            fs::create_dir_all(path.with_file_name(""))?;
            let mut file = File::create(path)?;
            file.write_all(bytes)?;
            file.set_modified(UNIX_EPOCH + FUTURE)
        };
        for (name, bytes) in project.game.files.iter().chain(&manifests) {
            write(name, bytes).with_context(problem)?;
        }
        write("src/main.rs", project.main.as_bytes()).with_context(problem)?;
        write("Cargo.lock", lock.as_bytes()).with_context(problem)?;
        write(SETUP, setup.as_bytes()).with_context(problem)
    }

    pub fn build(&self) -> Result<Build> {
        // If cargo itself fails, nothing that it leaves is to be used again.
        build(&self.folder, &self.package, &self.target).inspect_err(|_| self.clean())
    }

    /// The text of the `SETUP` file. Games with equal setups reuse the same files in `target/`.
    fn setup(&self, course: &Course, project: &Project, manifests: &Files) -> Result<String> {
        let our_lock = files::read_or_empty(&course.root.join("Cargo.lock"))?;
        let lock = files::read_or_empty(&project.folder.join("Cargo.lock"))?;
        // The id of the game's engine is left out, so that a whole class has one setup.
        let lock: Vec<&str> = lock
            .split(&format!("\"{}", engine_copy::VERSION))
            .map(|rest| rest.trim_start_matches(char::is_alphanumeric))
            .collect();
        // What a build script writes is kept, and it may have read any file. So all must be equal.
        let files = &project.game.files;
        let names_script = |it: &DocumentMut| manifest::text(it, &["package", "build"]).is_some();
        let has_script = files.keys().any(|name| name.ends_with("build.rs"))
            || names_script(&project.manifest)
            || project.helpers.iter().any(|it| names_script(&it.manifest));
        let inputs = has_script.then_some(files);
        let hash = files::name_for(&(manifests, our_lock, lock, inputs));

        let mut lines = vec![hash.as_str()];
        for helper in &project.helpers {
            lines.extend(manifest::text(&helper.manifest, &["package", "name"]));
        }
        Ok(lines.join("\n"))
    }

    /// Deletes the last game's setup and what was compiled for it. So `target/` does not keep
    /// growing, and no game finds a file that another game's build script wrote.
    fn clean(&self) {
        let Ok(setup) = files::read(&self.folder.join(SETUP)) else {
            return;
        };
        let mut cargo = cargo();
        // The mirror's own package is always named, because `clean` alone deletes everything.
        cargo.args(["clean", "--offline", "--package", &self.package]);
        cargo.args(setup.lines().skip(1).flat_map(|name| ["--package", name]));
        // With `--target-dir`, `clean` refuses a folder that cargo itself did not create.
        cargo.env("CARGO_TARGET_DIR", &self.target);
        let _ = cargo.current_dir(&self.folder).output();
        let _ = fs::remove_file(self.folder.join(SETUP));
    }

    /// The manifests of the game and of its helper crates, under their names in the mirror.
    fn manifests(&self, course: &Course, project: &Project, purpose: Purpose) -> Result<Files> {
        let own_engine = match purpose {
            Purpose::Play => project.own_engine(course)?,
            Purpose::Check => None,
        };
        let engine = own_engine.unwrap_or(course.root.join("engine"));
        let helpers = &project.helpers;
        let relocated = |manifest: &DocumentMut| -> Result<DocumentMut> {
            let mut manifest = manifest.clone();
            for (name, item) in manifest::dependencies(&mut manifest) {
                if name == ENGINE {
                    let features = item.get("features").cloned();
                    *item = manifest::path_dependency(&engine)?;
                    if purpose == Purpose::Play {
                        item["features"] = features.unwrap_or_default();
                    }
                } else if let Some(path) = manifest::path_of(item)
                    && let Some(helper) = helpers.iter().find(|it| is_same(&it.folder, path))
                {
                    item["path"] = value(manifest::path_text(&self.folder.join(&helper.place))?);
                }
            }
            if purpose == Purpose::Check {
                let features = manifest::table(&mut manifest, &["features"])?.iter_mut();
                for list in features.filter_map(|(_, it)| it.as_array_mut()) {
                    list.retain(|it| !it.as_str().is_some_and(|it| it.starts_with(ENGINE)));
                }
            }
            Ok(manifest)
        };

        // The game is unoptimised, as in its owner's folder, and nobody debugs this copy.
        let (package, library) = (&self.package, &project.library);
        let mut ours = format!(
            "[package]\nname = {package:?}\n[lib]\nname = {library:?}\n\
             [workspace]\n[profile.dev]\ndebug = false\n"
        );
        let mut shared = vec![];
        if purpose == Purpose::Check {
            // A program with no symbols, made of few pieces, is quicker to link.
            let checks = manifest::path_dependency(&course.root.join("tools/checks"))?;
            ours += &format!(
                "[dependencies]\nchecks = {checks}\n\
                 [profile.dev.package.{package}]\nstrip = true\ncodegen-units = 8\n"
            );
            shared.push("checks");
        }
        let profiles = manifest::profiles(&course.manifest, &shared)?;
        let text = manifest::render(&ours.parse()?, &[&relocated(&project.manifest)?, &profiles]);
        let mut all = Files::from([("Cargo.toml".to_owned(), text.into())]);
        for helper in helpers {
            let text = manifest::render(&relocated(&helper.manifest)?, &[]);
            all.insert(format!("{}Cargo.toml", helper.place), text.into());
        }
        Ok(all)
    }
}

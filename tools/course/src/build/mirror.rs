//! A copy of a game inside the course's `target/`, built on the course's engine.
//!
//! All mirrors share the course's compiled libraries. That is safe here, as it is not for a
//! learner's folder, because each has a package name of its own and is written by content.

use std::fs::{self, File};
use std::hash::Hash;
use std::path::{self, Path, PathBuf};

use anyhow::Result;
use fs4::FileExt;
use toml_edit::{Item, value};

use super::compiler::{Build, build};
use super::project::Project;
use crate::files;
use crate::lessons::Course;
use crate::manifest::{self, ENGINE};
use crate::source::Source;

pub struct Mirror {
    pub folder: PathBuf,
    /// The name of its package, and of its program.
    pub package: String,
    target: PathBuf,
    /// Held until the mirror is dropped, so that two commands take turns.
    _lock: File,
}

impl Mirror {
    /// The mirror that is kept for `purpose`, once no other command is using it.
    pub fn claim(course: &Course, purpose: impl Hash) -> Result<Mirror> {
        let package = format!("game-{}", files::name_for(&purpose));
        let folder = course.target.join("course").join(&package);
        fs::create_dir_all(&folder)?;
        let lock = File::create(folder.with_extension("lock"))?;
        if FileExt::try_lock(&lock).is_err() {
            eprintln!("Waiting for another `cargo course` to finish with this game.");
            FileExt::lock(&lock)?;
        }
        Ok(Mirror {
            folder,
            package,
            target: course.target.clone(),
            _lock: lock,
        })
    }

    /// Makes it hold `files`, under the manifest of `project`. It also depends on `course_crates`,
    /// each a package's name and its folder in the checkout.
    pub fn write(
        &self,
        course: &Course,
        project: &Project,
        files: &Source,
        course_crates: &[(&str, &str)],
    ) -> Result<()> {
        let stale = files::list(&self.folder, |entry| entry.file_name() != "target");
        for file in stale.collect::<Vec<_>>() {
            let (name, path) = file?;
            if !name.starts_with("Cargo.") && !files.files.contains_key(&name) {
                files::remove(&path)?;
            }
        }
        files.write(&self.folder)?;
        let manifest = self.manifest(course, project, course_crates)?;
        let changed = files::write(&self.folder.join("Cargo.toml"), manifest)?;

        // Cargo edits the lock file, so it is written again only when what it is made from changes.
        let lock = |folder: &Path| files::read_or_empty(&folder.join("Cargo.lock"));
        let given = lock(&course.root)? + &lock(&project.folder)?;
        if files::write(&self.folder.join("Cargo.lock.given"), given)? || changed {
            let lock = manifest::merged_lock(&course.root, &project.folder)?;
            files::write(&self.folder.join("Cargo.lock"), lock)?;
        }
        Ok(())
    }

    pub fn build(&self) -> Result<Build> {
        build(&self.folder, &self.package, &self.target)
    }

    fn manifest(
        &self,
        course: &Course,
        project: &Project,
        extra: &[(&str, &str)],
    ) -> Result<String> {
        let mut manifest = project.manifest.clone();
        manifest::stand_alone(&mut manifest, &course.manifest)?;
        let package = manifest::table(&mut manifest, &["package"])?;
        package.insert("name", value(&self.package));
        package.remove("default-run");
        manifest::table(&mut manifest, &["lib"])?.insert("name", value(&project.library));

        for (_, item) in manifest::dependencies(&mut manifest) {
            if let Some(relative) = item.get("path").and_then(Item::as_str) {
                let whole = path::absolute(project.folder.join(relative))?;
                item["path"] = value(manifest::path_text(&whole)?);
            }
        }
        let mut packages = Vec::new();
        for &(name, folder) in [(ENGINE, "engine")].iter().chain(extra) {
            let ours = manifest::path_dependency(&course.root.join(folder))?;
            manifest::table(&mut manifest, &["dependencies"])?.insert(name, ours);
            packages.push(name);
        }

        manifest["workspace"] = toml_edit::table();
        manifest.remove("profile");
        // Unoptimised, as in its owner's folder, and nobody debugs this copy.
        manifest::table(&mut manifest, &["profile", "dev"])?.insert("debug", value(false));
        manifest::share_profiles(&mut manifest, &course.manifest, &packages)?;
        Ok(manifest.to_string())
    }
}

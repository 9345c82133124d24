//! `cargo course sync`: writes the `src/` of each unit and of the challenges from the lessons.

use anyhow::{Result, ensure};

use super::course::Course;
use super::point::Point;
use crate::source::Source;
use crate::{files, git};

/// Writes each file that differs from the lessons, or nothing at all. Returns what it did.
pub fn sync(course: &Course) -> Result<String> {
    let (root, changes) = (&course.root, drift(course)?);
    let names = changes.iter().map(|(name, _)| name.as_str());
    let mut replaced: Vec<&str> = names.filter(|name| root.join(name).exists()).collect();
    let mut report = String::new();
    let is_in_git = git::run(root, &["ls-files", "--error-unmatch", "Cargo.toml"]).is_some();
    if is_in_git {
        let has_copy = |hash: String| git::run(root, &["cat-file", "-e", &hash]);
        replaced.retain(|name| {
            git::run(root, &["hash-object", name])
                .and_then(has_copy)
                .is_none()
        });
        ensure!(
            replaced.is_empty(),
            "nothing was written, because git has no copy of the edits in:\n  {}\n\
             Put them in a lesson's diff. To let sync overwrite them, `git add` them first.",
            replaced.join("\n  ")
        );
    } else if let Some(kept) = (1..)
        .map(|it| format!("kept/{it}"))
        .find(|it| !root.join(it).exists())
    {
        // Without git, nothing tells an edit by hand from what sync wrote earlier.
        for name in replaced {
            files::write(
                &root.join(&kept).join(name),
                files::read_bytes(&root.join(name))?,
            )?;
            report = format!("The old version of each file is in {kept}.\n");
        }
    }

    for (name, contents) in &changes {
        if let Some(contents) = contents {
            files::write(&root.join(name), contents)?;
            // Git gets a copy, so that the next sync does not take this for an edit by hand.
            is_in_git.then(|| git::run(root, &["hash-object", "-w", name]));
            report += &format!("wrote {name}\n");
        } else {
            files::remove(&root.join(name))?;
            report += &format!("removed {name}\n");
        }
    }
    Ok(report + "The code matches the lessons.\n")
}

/// Each file that differs from the lessons, with what it should hold, or `None` if it should not
/// exist. Fails with a list of all the edits that no longer apply.
pub fn drift(course: &Course) -> Result<Vec<(String, Option<Vec<u8>>)>> {
    let (mut wanted, mut problems) = (Vec::new(), Vec::new());
    let mut draft = |point: &Point, with: &[String], aside| {
        let (source, mut found) = course.draft(point, with, aside)?;
        found.retain(|it| !problems.contains(it));
        problems.extend(found);
        anyhow::Ok(source.files)
    };

    for lesson in &course.lessons {
        let folder = &lesson.folder;
        let mut taught = draft(&Point::Unit(lesson.unit), &[], None)?;
        let main = course.main_rs(&folder.replace('-', "_"))?;
        taught.insert("src/main.rs".to_owned(), main.into());
        if course.root.join(folder).join("src/lib.rs").exists() {
            let present = Source::read(&course.root.join(folder))?.files.into_keys();
            let untaught = present.filter(|name| !taught.contains_key(name));
            wanted.extend(untaught.map(|name| (format!("{folder}/{name}"), None)));
        }
        wanted.extend(
            taught
                .into_iter()
                .map(|(name, it)| (format!("{folder}/{name}"), Some(it))),
        );
    }
    let names: Vec<String> = course.challenges.iter().map(|it| it.name.clone()).collect();
    let mut together = draft(&Point::Unit(course.challenges_unit()), &names, None)?;
    // The `lib.rs` of the challenges is ordinary source, like the answers' own files.
    together.retain(|name, _| !names.is_empty() && name != "src/lib.rs");
    for challenge in &course.challenges {
        together.remove(&challenge.file());
        draft(&challenge.point, &[], None)?;
    }
    wanted.extend(
        together
            .into_iter()
            .map(|(name, it)| (format!("challenges/{name}"), Some(it))),
    );
    for (owner, aside) in course.asides() {
        draft(&owner, &[], Some(aside))?;
    }

    let problems = problems.join("\n\n");
    ensure!(
        problems.is_empty(),
        "nothing was written, because these changes no longer apply:\n\n{problems}"
    );
    wanted.retain(|(name, contents)| std::fs::read(course.root.join(name)).ok() != *contents);
    Ok(wanted)
}

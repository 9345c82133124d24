//! `cargo course sync`: writes the `src/` of each unit and of the challenges from the lessons.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Result, bail, ensure};

use super::course::Course;
use super::point::Point;
use crate::shell::shortest;
use crate::source::Source;
use crate::transaction::Transaction;
use crate::{files, git};

/// Writes each file that differs from the lessons, or nothing at all. Returns what it did.
pub fn sync(course: &Course) -> Result<String> {
    let (root, changes) = (&course.root, drift(course)?);
    let git = |arguments: &[&str]| git::run(root, arguments);
    let is_in_git = git(&["ls-files", "--error-unmatch", "Cargo.toml"]).is_some();
    let git_copy = |name: &str| git(&["cat-file", "-e", &git(&["hash-object", name])?]);
    let mut at_risk: Vec<&str> = changes.keys().map(String::as_str).collect();
    at_risk.retain(|name| root.join(name).exists() && (!is_in_git || git_copy(name).is_none()));
    ensure!(
        at_risk.is_empty() || !is_in_git,
        "nothing was written, because git has no copy of the edits in:\n  {}\n\
         Put them in a lesson's diff. To let sync overwrite them, `git add` them first.",
        at_risk.join("\n  ")
    );
    let (mut transaction, mut lines) = (Transaction::begin(root), Vec::new());
    for (name, contents) in &changes {
        // Without git, an edit by hand looks the same as a file that sync wrote, so all are kept.
        if at_risk.contains(&name.as_str()) {
            let kept = shortest(&transaction.keep(name));
            lines.push(format!("the old {name} is kept in {kept}"));
        } else if contents.is_none() {
            transaction.remove(name);
        }
        if let Some(contents) = contents {
            transaction.write(name, contents)?;
        }
    }
    lines.extend(transaction.commit()?);
    // Git gets a copy, so that the next sync does not take these for edits by hand.
    for name in changes.keys().filter(|_| is_in_git) {
        git(&["hash-object", "-w", name]);
    }
    lines.push("The code matches the lessons.\n".to_owned());
    Ok(lines.join("\n"))
}

/// Each file that differs from the lessons, with what it should hold, or `None` if it should not
/// exist. Fails with a list of all the edits that no longer apply.
pub fn drift(course: &Course) -> Result<BTreeMap<String, Option<Vec<u8>>>> {
    let (mut wanted, mut problems) = (BTreeMap::new(), Vec::new());
    let mut note = |problem: String| {
        if !problems.contains(&problem) {
            problems.push(problem);
        }
        Ok(())
    };
    for (folder, unit) in course.units.iter().zip(1..) {
        // A new unit has no source yet.
        let present = Source::read(&course.root.join(folder)).unwrap_or_default();
        for name in present.files.keys() {
            wanted.insert(format!("{folder}/{name}"), None);
        }
        let taught = course.draft(&Point::Unit(unit), &[], None, &mut note)?;
        for (name, contents) in taught.files {
            wanted.insert(format!("{folder}/{name}"), Some(contents));
        }
        let main = course.main_rs(&folder.replace('-', "_"))?;
        wanted.insert(format!("{folder}/src/main.rs"), Some(main.into()));
    }
    let names: Vec<String> = course
        .challenges
        .iter()
        .map(|it| it.title.clone())
        .collect();
    let unit = Point::Unit(course.challenges_unit());
    for (name, contents) in course.draft(&unit, &names, None, &mut note)?.files {
        // The answers' own files, and the `lib.rs` that joins them, are ordinary source.
        if name != "src/lib.rs" && course.challenges.iter().all(|it| it.file() != name) {
            wanted.insert(format!("challenges/{name}"), Some(contents));
        }
    }
    for challenge in &course.challenges {
        course.draft(&challenge.point, &[], None, &mut note)?;
    }
    for (owner, aside) in course.asides() {
        course.draft(&owner, &[], Some(aside), &mut note)?;
    }
    let problems = problems.join("\n\n");
    if !problems.is_empty() {
        bail!("nothing was written, because these changes no longer apply:\n\n{problems}");
    }
    wanted.retain(|name, new| match (fs::read(course.root.join(name)), new) {
        (Ok(old), Some(new)) => !files::is_same_text(&old, new),
        _ => true,
    });
    Ok(wanted)
}

//! The compare page. Its diffs are those of `cargo course diff`. They are made for every pair of
//! versions of each file, because there are far fewer of those than pairs of points.

use std::collections::BTreeMap;

use anyhow::Result;
use course::files::name_for;
use course::{Diff, Edit, Point, Source, Topic};
use serde_json::{Value, json};

use crate::hunks::{escape, hunk};
use crate::site::Site;

/// The version of a file that does not exist.
const NONE: &str = "none";

/// Returns the page's Markdown.
pub fn page(site: &mut Site) -> Result<String> {
    let course = site.course;
    let mut points = vec![(Point::Unit(0), "The empty window".to_owned(), "Units")];
    for unit in 1..=course.units.len() {
        let title = course.lesson(unit)?.title.clone();
        points.push((Point::Unit(unit), title, "Units"));
    }
    for Topic { point, title, .. } in &course.steps {
        points.push((point.clone(), format!("Step {point}: {title}"), "Steps"));
    }
    for Topic { point, title, .. } in &course.challenges {
        points.push((point.clone(), title.clone(), "Challenges"));
    }

    let mut versions: BTreeMap<String, BTreeMap<String, Source>> = BTreeMap::new();
    let mut listed = Vec::new();
    for (point, title, group) in points {
        let mut files = BTreeMap::new();
        for (file, text) in course.after(&point)?.files {
            let version = name_for(&(&file, &text));
            let alone = BTreeMap::from([(file.clone(), text)]);
            let known = versions.entry(file.clone()).or_default();
            known.insert(NONE.to_owned(), Source::default());
            known.insert(version.clone(), Source { files: alone });
            files.insert(file, version);
        }
        let (name, build) = (point.to_string(), site.games.add_point(course, &point)?);
        listed.push(json!({
            "name": name, "title": title, "group": group, "build": build, "files": files,
        }));
    }

    let html = |edit: &Edit| hunk(edit, "");
    for known in versions.values() {
        for (from, old) in known {
            for (to, new) in known.iter().filter(|(to, _)| *to != from) {
                let hunks: String = Diff::between(old, new)?.hunks().map(html).collect();
                let path = format!("diffs/{from}-{to}.html");
                site.scripts.insert(path, hunks.into());
            }
        }
    }
    // The list is in the page, because a reload does not always fetch other files again.
    let points = escape(&Value::from(listed).to_string());
    Ok(include_str!("../pages/compare.md").replace("$POINTS", &points))
}

//! The compare page. Its diffs are `cargo course diff`'s, made here for every pair of versions of
//! each file, which are far fewer than the pairs of points.

use std::collections::BTreeMap;

use anyhow::Result;
use course::files::name_for;
use course::{Diff, Point, Source};
use serde_json::{Value, json};

use crate::hunks::Hunk;
use crate::markdown::Page;
use crate::site::Site;

/// The version of a file that does not exist.
const NONE: &str = "none";

pub fn page(site: &mut Site) -> Result<Page> {
    let course = site.course;
    let mut points = vec![(Point::Unit(0), "The empty window".to_owned(), "Units")];
    for lesson in &course.lessons {
        points.push((Point::Unit(lesson.unit), lesson.title.clone(), "Units"));
    }
    for step in course.steps() {
        let title = format!("Step {}: {}", step.point, step.title);
        points.push((step.point.clone(), title, "Steps"));
    }
    for challenge in &course.challenges {
        let name = challenge.name.clone();
        points.push((Point::Challenge(name.clone()), name, "Challenges"));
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
    site.assets
        .add("points.json".to_owned(), Value::from(listed).to_string());

    for (file, known) in &versions {
        for (from, old) in known {
            for (to, new) in known.iter().filter(|(to, _)| *to != from) {
                let html = hunks(file, &Diff::between(old, new)?.patch());
                site.assets.add(format!("diffs/{from}-{to}.html"), html);
            }
        }
    }
    Ok(Page {
        title: "Compare".to_owned(),
        markdown: include_str!("../../pages/compare.md").to_owned(),
    })
}

fn hunks(file: &str, patch: &str) -> String {
    let html = Hunk::all(patch).into_iter().map(|hunk| {
        // The header is such as `-4,7 +4,9`.
        let line = hunk
            .header
            .split('+')
            .nth(1)
            .and_then(|it| it.split(',').next());
        let line = line.filter(|line| *line != "0");
        let place = line.map_or("removed".to_owned(), |line| format!("line {line}"));
        hunk.html(file, &place, "")
    });
    html.collect()
}

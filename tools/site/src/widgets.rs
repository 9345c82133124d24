//! The diffs and games that the site puts in a page. `pages/site.js` makes them work.

use std::ops::Range;

use anyhow::Result;
use course::files::{self, name_for};
use course::lessons::CHALLENGES;
use course::{Change, Page, Point, Section, Source};
use pulldown_cmark::{Event, HeadingLevel, TagEnd};
use serde_json::{Value, json};

use crate::hunks::{added_lines, escape, hunk};
use crate::links::address;
use crate::site::Site;

pub const FRONT: &str = "README.md";

/// Puts this text in place of that part of a page.
pub type Splice = (Range<usize>, String);

pub fn all(site: &mut Site, page: &Page) -> Result<Vec<Splice>> {
    let mut splices = Vec::new();
    let is_heading = |event: &Event| *event == Event::End(TagEnd::Heading(HeadingLevel::H2));
    let headings = page.events.iter().filter(|(event, _)| is_heading(event));
    let ends = headings.map(|(_, range)| range.start);
    for (section, end) in page.sections.iter().zip(ends.chain([page.text.len()])) {
        for change in &section.changes {
            let html = figure(site, page, section.point.as_ref(), change)?;
            splices.push((change.range.clone(), html + "\n"));
        }
        if let Some(point @ (Point::Step(..) | Point::Challenge(_))) = &section.point {
            let build = site.games.add_point(site.course, point)?;
            let name = format!("Play {}", build["program"].as_str().unwrap_or_default());
            let at = place_of_game(page, section).unwrap_or(end);
            splices.push(insert(at, &game("step", &name, &build)));
        }
    }

    let course = site.course;
    let opening = page.sections.iter().find_map(|it| it.paragraphs.first());
    let opening = opening.map_or(0, |(_, range)| range.end);
    if page.path == FRONT {
        let build = site.games.add_point(course, &course.last_unit())?;
        let lesson = address(FRONT, &format!("{}/index.html", course.units[0]));
        let links = format!(
            "<p class=\"invitation\"><a href=\"{lesson}\">Start lesson 1</a> \
             <a href=\"compare.html\">Compare two steps</a></p>\n\n"
        );
        let html = links + &game("front", "Play the finished game", &build);
        splices.push(insert(opening, &html));
    } else if page.path == CHALLENGES {
        let main = course.root.join("tools/site/games/ticked.rs");
        let mut build = site.games.add_program("ticked", "challenges", main);
        let flags = course.challenges.iter();
        build["flags"] = (flags.map(|it| json!({ "name": it.title, "needs": it.needs }))).collect();
        let html = game("step", "Play the challenges", &build);
        splices.push(insert(opening, &html));

        let programs = course.root.join("challenges/src/bin");
        for file in files::list(&programs, |it| files::has_extension(it, "rs")) {
            let (name, main) = file?;
            let name = name.trim_end_matches(".rs");
            let build = site.games.add_program(name, name, main);
            // It follows the block that says how to run it.
            let command = format!("--bin {name}");
            let mut blocks = page.events.iter().map(|(_, range)| range);
            let block = blocks.find(|&range| page.text[range.clone()].contains(&command));
            let html = game("step", &format!("Play the {name}"), &build);
            splices.push(insert(block.map_or(page.text.len(), |it| it.end), &html));
        }
    }
    Ok(splices)
}

/// A challenge's game follows its brief. A step's follows its last "Run it.", if it has one.
fn place_of_game(page: &Page, section: &Section) -> Option<usize> {
    let mut paragraphs = section.paragraphs.iter();
    if let Some(Point::Challenge(_)) = section.point {
        let follows = |end: usize, next: &Range<usize>| page.text[end..next.start].trim() == "";
        let first = paragraphs.next()?.1.end;
        let extend = |end, (_, next): &(_, _)| if follows(end, next) { next.end } else { end };
        return Some(paragraphs.fold(first, extend));
    }
    let run_it = paragraphs.rfind(|(words, _)| words.starts_with("Run it."));
    run_it.map(|(_, range)| range.end)
}

/// A diff, with a link to each whole file, and a game if it is a mistake or an experiment.
fn figure(site: &mut Site, page: &Page, point: Option<&Point>, change: &Change) -> Result<String> {
    let (class, caption) = match change.label.as_str() {
        "" => ("step", ""),
        "error" => ("error", "Does not compile"),
        "mistake" => ("mistake", "Mistake"),
        _ => ("try", "Experiment"),
    };
    let (course, noun) = (site.course, class.replace("try", "experiment"));
    let mut html = format!("<figure class=\"change {class}\"><figcaption>{caption}</figcaption>");
    let (source, moment) = match point {
        None => (Source::default(), String::new()),
        Some(it) if class == "step" => (course.after(it)?, format!("after {it}")),
        Some(it) => (course.with_aside(it, change)?, format!("with this {noun}")),
    };
    for edit in &change.edits {
        let mut link = String::new();
        if let Some(text) = source.text(edit.new_file())? {
            let copy = format!("source/{}.txt", name_for(&text));
            let name = escape(&format!("{} {moment}", edit.new_file()));
            let (href, lines) = (address(&page.path, &copy), added_lines(edit, text));
            link = format!(
                "<a href=\"{href}\" data-name=\"{name}\" data-lines=\"{lines:?}\">Whole file</a>"
            );
            site.linked.insert(copy, text.into());
        }
        html += &hunk(edit, &link);
    }
    html += "</figure>";
    if point.is_some() && matches!(class, "mistake" | "try") {
        let program = format!("the {noun} at {}:{}", page.path, change.line);
        let build = site.games.add(source, program);
        html += &game(class, &format!("Play this {noun}"), &build);
    }
    Ok(html)
}

fn insert(at: usize, html: &str) -> Splice {
    (at..at, format!("\n\n{html}\n\n"))
}

fn game(class: &str, name: &str, build: &Value) -> String {
    let (name, build) = (escape(name), escape(&build.to_string()));
    format!("<div class=\"game {class}\" data-name=\"{name}\" data-build=\"{build}\"></div>")
}

//! What the site adds to a page, and where. `pages/site.js` brings each to life.

use anyhow::Result;
use course::files::name_for;
use course::lessons::CHALLENGES;
use course::{Course, Point, Source};
use pulldown_cmark::{HeadingLevel, TagEnd};
use serde_json::{Value, json};

use crate::html::escape;
use crate::hunks::Hunk;
use crate::links::address;
use crate::site::Site;

/// How the paragraph starts that a step's game follows.
const RUN_IT: &str = "**Run it.**";

/// A paragraph, heading or the like at the top level of a page.
pub struct Block<'a> {
    pub line: usize,
    pub end: TagEnd,
    pub text: &'a str,
}

/// The HTML for a block of code, if it is a diff of the game's source.
pub fn change(
    site: &mut Site,
    page: &str,
    line: usize,
    info: &str,
    diff: &str,
) -> Result<Option<String>> {
    let (language, label) = info.split_once(' ').unwrap_or((info, ""));
    if language != "diff" || !diff.starts_with("@@ src/") {
        return Ok(None);
    }
    let (class, caption, moment, invitation) = match label {
        "" => ("step", "", "", ""),
        "error" => ("error", "Does not compile", "with this error", ""),
        "mistake" => (
            "mistake",
            "Mistake",
            "with this mistake",
            "Play this mistake",
        ),
        _ => (
            "try",
            "Experiment",
            "with this experiment",
            "Play this experiment",
        ),
    };
    let result = result_of(site.course, page, line)?;

    let mut html = format!("<figure class=\"change {class}\">");
    if !caption.is_empty() {
        html += &format!("<figcaption>{caption}</figcaption>");
    }
    for hunk in Hunk::all(diff) {
        let (file, place) = hunk
            .header
            .split_once([':', ' '])
            .unwrap_or((hunk.header, ""));
        let mut link = String::new();
        if let Some((point, source)) = &result
            && let Some(text) = source.text(file)?
        {
            let copy = format!("source/{}.txt", name_for(&text));
            let lines: Vec<_> = hunk.added_to(text).iter().map(usize::to_string).collect();
            let name = match moment {
                "" => format!("{file} after {point}"),
                moment => format!("{file} {moment}"),
            };
            let (href, name, lines) = (address(page, &copy), escape(&name), lines.join(" "));
            link = format!(
                "<a href=\"{href}\" data-name=\"{name}\" data-lines=\"{lines}\">Whole file</a>"
            );
            site.assets.add(copy, text);
        }
        html += &hunk.html(file, place.trim(), &link);
    }
    html += "</figure>";
    if let Some((_, source)) = result.filter(|_| !invitation.is_empty()) {
        let build = site.games.add(source, format!("{page}, line {line}"));
        html += &game(class, invitation, &build);
    }
    Ok(Some(html))
}

/// The game once the diff at this line is in it: with the rest of its step, or as an aside.
fn result_of(course: &Course, page: &str, line: usize) -> Result<Option<(Point, Source)>> {
    for (_, section) in course.sections().filter(|(it, _)| it.path == page) {
        let change = section.changes.iter().find(|it| it.line == line);
        if let Some((point, change)) = section.point.clone().zip(change) {
            let source = match change.label.as_str() {
                "" => course.after(&point)?,
                _ => course.with_aside(&point, change)?,
            };
            return Ok(Some((point, source)));
        }
    }
    Ok(None)
}

fn line_of(course: &Course, point: &Point) -> usize {
    let mut sections = course.sections().map(|(_, section)| section);
    let section = sections.find(|it| it.point.as_ref() == Some(point));
    section.map_or(0, |it| it.line)
}

/// The games of a page, each with the index of the block that it follows.
pub fn games(site: &mut Site, page: &str, blocks: &[Block]) -> Result<Vec<(usize, String)>> {
    let course = site.course;
    let is_paragraph = |&index: &usize| blocks[index].end == TagEnd::Paragraph;
    let opening = (0..blocks.len()).find(is_paragraph);
    let mut games = Vec::new();

    if page == "README.md" {
        let build = site.games.add_point(course, &course.last_unit())?;
        let lesson = address(page, &format!("{}/index.html", course.lesson(1)?.folder));
        let links = format!(
            "<p class=\"invitation\"><a href=\"{lesson}\">Start lesson 1</a> \
             <a href=\"compare.html\">Compare two steps</a></p>"
        );
        let html = links + "\n\n" + &game("front", "Play the finished game", &build);
        games.extend(opening.map(|index| (index, html)));
    }

    let lessons = course.lessons.iter().filter(|it| it.path() == page);
    for step in lessons.flat_map(|lesson| &lesson.steps) {
        let section = section(blocks, line_of(course, &step.point));
        let mut places = section.iter().rev();
        let place = places.find(|&&index| blocks[index].text.starts_with(RUN_IT));
        let build = site.games.add_point(course, &step.point)?;
        let html = game("step", &format!("Play step {}", step.point), &build);
        games.extend(place.or(section.last()).map(|&index| (index, html)));
    }

    if page == CHALLENGES {
        let challenges = course.challenges.iter();
        let flags = challenges.map(|it| json!({ "name": it.name, "needs": it.needs }));
        let mut build = site.games.add_ticked(course)?;
        build["flags"] = flags.collect();
        let html = game("step", "Play the challenges", &build);
        games.extend(opening.map(|index| (index, html)));

        for challenge in &course.challenges {
            let brief = section(blocks, line_of(course, &challenge.point));
            let brief = brief.into_iter().skip(1);
            let point = Point::Challenge(challenge.name.clone());
            let build = site.games.add_point(course, &point)?;
            let html = game("step", &format!("Play {point}"), &build);
            games.extend(
                brief
                    .take_while(is_paragraph)
                    .last()
                    .map(|index| (index, html)),
            );
        }
        for (name, build) in site.games.add_programs(course)? {
            let command = format!("--bin {name}");
            let place = blocks.iter().position(|it| it.text.contains(&command));
            let html = game("step", &format!("Play the {name}"), &build);
            games.push((place.unwrap_or(blocks.len() - 1), html));
        }
    }
    Ok(games)
}

/// The blocks from the heading on this line up to the next `##`.
fn section(blocks: &[Block], line: usize) -> Vec<usize> {
    let from_heading = blocks.iter().enumerate().filter(|(_, it)| it.line >= line);
    let is_next =
        |block: &Block| block.line > line && block.end == TagEnd::Heading(HeadingLevel::H2);
    let within = from_heading.take_while(|(_, block)| !is_next(block));
    within.map(|(index, _)| index).collect()
}

fn game(class: &str, name: &str, build: &Value) -> String {
    let (name, build) = (escape(name), escape(&build.to_string()));
    format!("<div class=\"game {class}\" data-name=\"{name}\" data-build=\"{build}\"></div>")
}

//! Finds the pages, has mdBook render them, and adds all the files that they need.

use std::path::Path;

use anyhow::{Context, Result};
use course::files::{self, name_for};
use course::lessons::CHALLENGES;
use course::{Course, Page};
use mdbook_driver::MDBook;

use crate::links::chapter;
use crate::site::Site;
use crate::widgets::FRONT;
use crate::{compare, markdown};

/// The parts of the table of contents, in order. The front page is in the first.
const PARTS: [&str; 4] = ["", "Lessons", "Explore", "Reference"];

struct Chapter {
    /// An index into `PARTS`.
    part: usize,
    path: String,
    title: String,
    markdown: String,
}

pub fn write(course: &Course, output: &Path) -> Result<()> {
    let mut site = Site::new(course);
    let (work, own) = (
        course.target.join("site-build"),
        course.root.join("tools/site"),
    );
    let book = work.join("book");
    let mut scripts = Vec::new();
    for folder in ["player", "pages"] {
        for file in files::list(&own.join(folder), |entry| !files::is_hidden(entry)) {
            let (name, path) = file?;
            let contents = files::read_bytes(&path)?;
            if name.ends_with(".js") {
                scripts.push((format!("{folder}/{name}"), contents));
            } else {
                files::write(&book.join(name), contents)?;
            }
        }
    }
    // Each version of the scripts has a folder, so that a cache never mixes two versions.
    let folder = format!("scripts-{}", name_for(&scripts));
    let head = "<script type=\"module\" src=\"./{{ path_to_root }}$/pages/site.js\"></script>";
    files::write(&book.join("theme/head.hbs"), head.replace('$', &folder))?;

    let chapters = read_chapters(&mut site)?;
    scripts.extend(site.games.build(course, &work.join("games"))?);
    files::write(&book.join("src/SUMMARY.md"), summary(&chapters))?;
    for Chapter { path, markdown, .. } in &chapters {
        files::write(&book.join("src").join(chapter(path)), markdown)?;
    }
    let mut book = MDBook::load(book)?;
    book.config.build.build_dir = output.to_owned();
    book.build()?;
    for (path, contents) in site.for_scripts.into_iter().chain(scripts) {
        files::write(&output.join(&folder).join(path), contents)?;
    }
    for (path, contents) in site.files {
        files::write(&output.join(path), contents)?;
    }
    Ok(())
}

/// The front page, the lessons, every page in `docs/`, and any page that one of those links to.
fn read_chapters(site: &mut Site) -> Result<Vec<Chapter>> {
    let course = site.course;
    let lessons: Vec<String> = course.lessons.iter().map(|it| it.path()).collect();
    site.pages = [&[FRONT.to_owned()], &*lessons, &[CHALLENGES.to_owned()]].concat();
    let mut chapters = Vec::new();
    while let Some(path) = site.pages.get(chapters.len()).cloned() {
        let page = match course.pages.iter().find(|page| page.path == path) {
            Some(page) => page,
            None => &Page::read(&course.root, &path)?,
        };
        let markdown = markdown::convert(site, page).context(path.clone())?;
        let (part, title) = match path.as_str() {
            FRONT => (0, "Start here"),
            _ if lessons.contains(&path) => (1, page.title.as_str()),
            _ if path.starts_with("challenges/") => (2, page.title.as_str()),
            _ => (3, page.title.as_str()),
        };
        // These come after the front page's links, so that the pages which it lists keep its order.
        if path == FRONT {
            for file in files::list(&course.root.join("docs"), |it| !files::is_hidden(it)) {
                let (name, _) = file?;
                if name.ends_with(".md") {
                    site.add_page(format!("docs/{name}"));
                }
            }
        }
        let title = if title.is_empty() { &path } else { title }.to_owned();
        chapters.push(Chapter {
            part,
            path,
            title,
            markdown,
        });
    }
    chapters.push(Chapter {
        part: 2,
        path: "compare.md".to_owned(),
        title: "Compare".to_owned(),
        markdown: compare::page(site)?,
    });
    Ok(chapters)
}

fn summary(chapters: &[Chapter]) -> String {
    let mut text = "# Summary\n\n".to_owned();
    for (part, heading) in PARTS.into_iter().enumerate() {
        let bullet = if part == 0 { "" } else { "- " };
        if part > 0 {
            text += &format!("\n# {heading}\n\n");
        }
        for Chapter { path, title, .. } in chapters.iter().filter(|it| it.part == part) {
            let title = title.replace('[', "\\[").replace(']', "\\]");
            text += &format!("{bullet}[{title}](<{}>)\n", chapter(path));
        }
    }
    text
}

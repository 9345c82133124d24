//! Finds the pages, has mdBook render them, and adds all that they lead to.

use std::path::Path;

use anyhow::{Context, Result};
use course::lessons::CHALLENGES;
use course::{Course, files};
use mdbook_driver::MDBook;
use web::{PLAYER_SCRIPTS, PLAYER_STYLE};

use crate::compare;
use crate::games;
use crate::links::chapter;
use crate::markdown::{self, Page};
use crate::site::Site;

const FRONT: &str = "README.md";
const COMPARE: &str = "compare.md";

/// The parts of the table of contents, in order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Front,
    Lessons,
    Explore,
    Reference,
}

pub fn write(course: &Course, output: &Path) -> Result<()> {
    let mut site = Site::new(course);
    let pages = read_pages(&mut site)?;

    let work = course.target.join("site-build");
    for (name, game) in site.games.build(course, &work.join("games"))? {
        let (script, wasm) = games::paths(&name);
        site.assets.add(script, game.script);
        site.assets.add(wasm, game.wasm);
    }
    for (name, text) in PLAYER_SCRIPTS {
        site.assets.add(format!("player/{name}"), text);
    }

    let (book, theme) = (work.join("book"), course.root.join("tools/site/pages"));
    for file in files::list(&theme, |entry| !files::is_hidden(entry)) {
        let (name, path) = file?;
        if name.ends_with(".js") {
            site.assets
                .add(format!("pages/{name}"), files::read_bytes(&path)?);
        } else {
            files::write(&book.join(name), files::read_bytes(&path)?)?;
        }
    }
    files::write(&book.join("player.css"), PLAYER_STYLE)?;
    files::write(&book.join("src/SUMMARY.md"), summary(&pages))?;
    for (_, path, page) in &pages {
        files::write(&book.join("src").join(chapter(path)), &page.markdown)?;
    }
    let mut book = MDBook::load(book)?;
    book.config.build.build_dir = output.to_owned();
    book.build()?;
    site.assets.write(output)
}

/// The front page, the lessons, all in `docs/`, and any page that one of those links to.
fn read_pages(site: &mut Site) -> Result<Vec<(Part, String, Page)>> {
    let course = site.course;
    let lessons: Vec<String> = course.lessons.iter().map(|it| it.path()).collect();
    site.add_page(FRONT.to_owned());
    for path in lessons.iter().map(String::as_str).chain([CHALLENGES]) {
        site.add_page(path.to_owned());
    }
    let mut pages = Vec::new();
    while let Some(path) = site.pages.get(pages.len()).cloned() {
        let text = files::read(&course.root.join(&path))?.replace("\r\n", "\n");
        let page = markdown::convert(site, &path, &text).context(path.clone())?;
        let part = match path.as_str() {
            FRONT => Part::Front,
            _ if lessons.contains(&path) => Part::Lessons,
            _ if path.starts_with("challenges/") => Part::Explore,
            _ => Part::Reference,
        };
        // Only now, so that those which the front page lists keep its order.
        if part == Part::Front {
            for file in files::list(&course.root.join("docs"), |it| !files::is_hidden(it)) {
                let (name, _) = file?;
                if name.ends_with(".md") {
                    site.add_page(format!("docs/{name}"));
                }
            }
        }
        pages.push((part, path, page));
    }
    pages.push((Part::Explore, COMPARE.to_owned(), compare::page(site)?));
    pages.sort_by_key(|(part, _, _)| *part);
    Ok(pages)
}

fn summary(pages: &[(Part, String, Page)]) -> String {
    let mut text = "# Summary\n\n".to_owned();
    for pages in pages.chunk_by(|one, other| one.0 == other.0) {
        let (heading, bullet) = match pages[0].0 {
            Part::Front => ("", ""),
            Part::Lessons => ("\n# Lessons\n\n", "- "),
            Part::Explore => ("\n# Explore\n\n", "- "),
            Part::Reference => ("\n# Reference\n\n", "- "),
        };
        text += heading;
        for (part, path, page) in pages {
            let title = if *part == Part::Front {
                "Start here"
            } else {
                &page.title
            };
            let title = title.replace('[', "\\[").replace(']', "\\]");
            text += &format!("{bullet}[{title}](<{}>)\n", chapter(path));
        }
    }
    text
}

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

pub fn write(course: &Course, output: &Path) -> Result<()> {
    let mut site = Site::new(course);
    let book = course.target.join("site-build/book");
    for folder in ["player", "pages"] {
        for (name, contents) in files::read_all(&course.root.join("tools/site").join(folder), "")? {
            if name.ends_with(".js") {
                site.scripts.insert(format!("{folder}/{name}"), contents);
            } else {
                files::write(&book.join(name), contents)?;
            }
        }
    }
    // Each version of the scripts has a folder, so that a cache never mixes two versions.
    let folder = format!("scripts-{}", name_for(&site.scripts));
    let head = "<script type=\"module\" src=\"./{{ path_to_root }}$/pages/site.js\"></script>";
    files::write(&book.join("theme/head.hbs"), head.replace('$', &folder))?;

    write_chapters(&mut site, &book.join("src"))?;
    let games = site.games.build(course, &book.with_file_name("games"))?;
    site.scripts.extend(games);
    let mut book = MDBook::load(book)?;
    book.config.build.build_dir = output.to_owned();
    book.build()?;
    files::write_all(&output.join(folder), &site.scripts)?;
    files::write_all(output, &site.linked)
}

/// The front page, the lessons, every page in `docs/`, and any page that one of those links to.
fn write_chapters(site: &mut Site, folder: &Path) -> Result<()> {
    let course = site.course;
    let lessons = Vec::from_iter(course.units.iter().map(|it| format!("{it}/README.md")));
    site.pages = [&[FRONT.to_owned()], &*lessons, &[CHALLENGES.to_owned()]].concat();
    let mut parts = ["Lessons", "Explore", "Reference"].map(|name| format!("\n# {name}\n\n"));
    let mut done = 0;
    while let Some(path) = site.pages.get(done).cloned() {
        done += 1;
        let page = match course.pages.iter().find(|page| page.path == path) {
            Some(page) => page,
            None => &Page::read(&course.root, &path)?,
        };
        let markdown = markdown::convert(site, page).context(path.clone())?;
        files::write(&folder.join(chapter(&path)), markdown)?;
        if path == FRONT {
            // These come after the front page's links, so the pages that it lists keep its order.
            for file in files::list(&course.root.join("docs"), |_| true) {
                let (name, _) = file?;
                if name.ends_with(".md") {
                    site.add_page(format!("docs/{name}"));
                }
            }
            continue;
        }
        let part = match &path {
            path if lessons.contains(path) => 0,
            path if path.starts_with("challenges/") => 1,
            _ => 2,
        };
        let title = match page.title.as_str() {
            "" => path.clone(),
            title => title.replace('[', "\\[").replace(']', "\\]"),
        };
        parts[part] += &format!("- [{title}](<{}>)\n", chapter(&path));
    }
    files::write(&folder.join("compare.md"), compare::page(site)?)?;
    parts[1] += "- [Compare](compare.md)\n";
    let summary = format!("# Summary\n\n[Start here](index.md)\n{}", parts.concat());
    files::write(&folder.join("SUMMARY.md"), summary).map(drop)
}

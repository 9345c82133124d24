//! The lessons and the code say the same thing. `lessons_compiled.rs` has the slow half.

mod common;

use std::fs;
use std::path::Path;

use common::{course, root};
use course::Course;
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};
use tempfile::TempDir;
use walkdir::WalkDir;

#[test]
fn each_lessons_steps_turn_the_unit_before_into_its_unit() {
    let course = course();
    assert_eq!(course.lessons.len(), 4);
    for lesson in &course.lessons {
        course
            .verify(lesson)
            .unwrap_or_else(|error| panic!("{error:#}"));
    }
}

#[test]
fn each_lesson_has_its_sections_in_order() {
    for lesson in course().lessons {
        let text = fs::read_to_string(root().join(lesson.path())).unwrap();
        let sections = text.lines().filter_map(|line| line.strip_prefix("## "));
        let mut sections: Vec<&str> = sections
            .map(|it| if it.starts_with("Step ") { "Step" } else { it })
            .collect();
        sections.dedup();
        let expected = "What you will learn, Before you start, Step, Check your work, Questions, \
                        Things to try, Challenges, Troubleshooting, Recap, What comes next";
        assert_eq!(sections.join(", "), expected, "{}", lesson.path());
        assert_eq!(text.matches("**Run it.**").count(), lesson.steps.len());

        let (_, experiments) = text.split_once("## Things to try").unwrap();
        let (experiments, _) = experiments.split_once("## Challenges").unwrap();
        for experiment in experiments.split("\n### ").skip(1) {
            let ending = experiment.trim().rsplit("\n\n").next().unwrap();
            assert!(ending.contains("undo"), "{experiment}");
        }
    }
}

#[test]
fn every_diff_outside_the_steps_applies_and_has_a_label_that_is_tested() {
    let course = course();
    for lesson in &course.lessons {
        for aside in &lesson.asides {
            course
                .with_aside(lesson, aside)
                .unwrap_or_else(|error| panic!("{error:#}"));
            let place = format!("{}, line {}", lesson.path(), aside.edits[0].line);
            match aside.label.as_str() {
                "error" | "mistake" => assert!(aside.quote.is_some(), "{place} quotes nothing"),
                "try" | "second-player" | "flame" => {}
                other => panic!("{place}: no test runs a diff labelled `{other}`"),
            }
        }
    }
}

/// A copy of the lessons and the units, with one piece of text replaced in one file.
fn drifted(file: &str, from: &str, to: &str) -> (TempDir, Course) {
    let copy = tempfile::tempdir().unwrap();
    let lessons = course().lessons;
    let folders = lessons.iter().map(|lesson| lesson.folder.as_str());
    for folder in folders.chain(["tools/course/starter"]) {
        let source = course::Source::read(&root().join(folder)).unwrap();
        source.write(&copy.path().join(folder)).unwrap();
    }
    for name in lessons
        .iter()
        .map(|it| it.path())
        .chain(["Cargo.toml".to_owned()])
    {
        fs::copy(root().join(&name), copy.path().join(&name)).unwrap();
    }
    let path = copy.path().join(file);
    fs::write(&path, fs::read_to_string(&path).unwrap().replace(from, to)).unwrap();
    let course = Course::open(copy.path(), copy.path()).unwrap();
    (copy, course)
}

#[test]
fn a_fix_forgotten_in_the_next_unit_names_the_lesson_file_and_line() {
    let (from, to) = ("with no behaviour", "with no methods");
    let (_copy, course) = drifted("unit3-asteroids/src/components.rs", from, to);
    let error = course.verify(&course.lessons[3]).unwrap_err().to_string();
    let place =
        "unit4-collisions/README.md does not lead to unit4-collisions/src/components.rs, line 1.";
    assert!(error.starts_with(place), "{error}");
    assert!(error.contains("\n+//! Components: plain data, with no behaviour.\n"));
}

#[test]
fn a_step_whose_context_is_gone_names_its_line() {
    let (from, to) = ("const SQUARE_SIZE: f32", "const SIDE: f32");
    let (_copy, course) = drifted("unit1-drift/src/lib.rs", from, to);
    let error = format!("{:#}", course.verify(&course.lessons[1]).unwrap_err());
    assert!(
        error.starts_with("unit2-player/README.md: line "),
        "{error}"
    );
    assert!(error.contains("in src/lib.rs once, and are there 0 times:\nconst SQUARE_SIZE"));
}

#[test]
fn a_lesson_saved_with_crlf_teaches_the_same() {
    let (_copy, course) = drifted("unit2-player/README.md", "\n", "\r\n");
    course.verify(&course.lessons[1]).unwrap();
}

/// The destinations of a page's links and pictures, and the anchors that GitHub gives its headings.
fn links_and_anchors(page: &Path) -> (Vec<String>, Vec<String>) {
    let (mut links, mut anchors, mut text) = (Vec::new(), Vec::new(), String::new());
    for event in Parser::new_ext(&fs::read_to_string(page).unwrap(), Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                links.push(dest_url.into_string());
            }
            Event::Start(Tag::Heading { .. }) => text.clear(),
            Event::Text(words) | Event::Code(words) => text += &words,
            Event::End(TagEnd::Heading(_)) => {
                text.retain(|it| it.is_alphanumeric() || " -_".contains(it));
                anchors.push(text.to_lowercase().replace(' ', "-"));
            }
            _ => {}
        }
    }
    (links, anchors)
}

#[test]
fn every_link_and_picture_resolves() {
    // A folder with a `.cargo` of its own is a learner's game, which must not break these tests.
    let ours = |it: &walkdir::DirEntry| {
        it.depth() == 0 || !(it.file_name() == "target" || it.path().join(".cargo").exists())
    };
    let mut checked = 0;
    for entry in WalkDir::new(root()).into_iter().filter_entry(ours) {
        let page = entry.unwrap().into_path();
        if page.extension().is_none_or(|it| it != "md") {
            continue;
        }
        let (links, _) = links_and_anchors(&page);
        for link in links.iter().filter(|link| !link.starts_with("https://")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() {
                page.clone()
            } else {
                page.with_file_name(file)
            };
            let found = target.exists()
                && (anchor.is_empty() || links_and_anchors(&target).1.contains(&anchor.to_owned()));
            assert!(found, "{}: {link} leads nowhere", page.display());
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} links were found");
}

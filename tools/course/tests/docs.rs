//! Every Markdown page: its links lead somewhere, and its commands can be pasted.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Checkout, read};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};
use walkdir::{DirEntry, WalkDir};

fn pages() -> Vec<PathBuf> {
    // A folder with a `.cargo` of its own is a learner's game, which must not break these tests.
    let ours = |it: &DirEntry| {
        let built = ["target", "node_modules"]
            .iter()
            .any(|name| it.file_name() == *name);
        it.depth() == 0 || !(built || it.path().join(".cargo").exists())
    };
    let entries = WalkDir::new(Checkout::real().0)
        .into_iter()
        .filter_entry(ours);
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect()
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
    let (mut checked, mut broken) = (0, Vec::new());
    for page in pages() {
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
            broken.extend((!found).then(|| format!("{}: {link}", page.display())));
            checked += 1;
        }
    }
    assert!(broken.is_empty(), "these lead nowhere: {broken:#?}");
    assert!(checked > 50, "only {checked} links were found");
}

/// The lines of a page's `sh` blocks, and its inline code that starts with `cargo` or `git`.
fn commands(markdown: &str) -> Vec<String> {
    let (mut commands, mut in_shell) = (Vec::new(), false);
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        match event {
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => in_shell = &*info == "sh",
            Event::End(TagEnd::CodeBlock) => in_shell = false,
            Event::Text(text) if in_shell => commands.extend(text.lines().map(str::to_owned)),
            Event::Code(code) if code.starts_with("cargo ") || code.starts_with("git ") => {
                commands.push(code.into_string());
            }
            _ => {}
        }
    }
    commands
}

#[test]
fn every_command_means_the_same_in_bash_zsh_powershell_and_cmd() {
    let (mut checked, mut unfit) = (0, Vec::new());
    for page in pages() {
        for command in commands(&read(&page)) {
            let program = command.split(' ').next().unwrap();
            let mut outside_quotes = command.split('"').step_by(2);
            if program.contains('=')
                || ["cp", "mv", "rm", "export", "for"].contains(&program)
                || command.contains(['$', '`', '\\', '%'])
                || outside_quotes.any(|it| it.contains(['#', '\'', '&', ';', '*']))
            {
                unfit.push(format!("{}: {command}", page.display()));
            }
            checked += 1;
        }
    }
    assert!(unfit.is_empty(), "some shell misreads these: {unfit:#?}");
    assert!(checked > 50, "only {checked} commands were found");
}

//! A Markdown page, read as sections that hold diffs. `docs/teaching.md` describes the format.

use std::mem;
use std::ops::Range;
use std::path::Path;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use super::edit::Edit;
use super::point::Point;
use crate::files;

#[derive(Default)]
pub struct Page {
    /// From the top of the checkout.
    pub path: String,
    /// The Markdown, with `\n` ending each line. Every range is a part of this text.
    pub text: String,
    pub events: Vec<(Event<'static>, Range<usize>)>,
    pub title: String,
    pub sections: Vec<Section>,
}

/// A `##` heading and what follows it, or what comes before the first such heading.
#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub line: usize,
    /// Its step, challenge or assignment. A lesson's other sections belong to the unit.
    pub point: Option<Point>,
    /// Each paragraph's words, without their markup, and its range.
    pub paragraphs: Vec<(String, Range<usize>)>,
    pub changes: Vec<Change>,
}

/// One `diff` block.
pub struct Change {
    /// Empty if it is part of the game. A label, such as `mistake`, makes it an *aside*.
    pub label: String,
    pub line: usize,
    pub range: Range<usize>,
    pub edits: Vec<Edit>,
    /// The `text` block that follows it: what the compiler, the check or the game then says.
    pub quote: Option<String>,
}

impl Page {
    pub fn read(root: &Path, path: &str) -> Result<Page> {
        let text = files::read(&root.join(path))?.replace("\r\n", "\n");
        Page::parse(path, text).with_context(|| path.to_owned())
    }

    pub fn parse(path: &str, text: String) -> Result<Page> {
        let (mut page, mut section) = (Page::default(), Section::default());
        let (mut words, mut info, mut after_diff) = (String::new(), String::new(), false);
        let events = Parser::new_ext(&text, Options::ENABLE_TABLES).into_offset_iter();
        page.events = events.map(|it| (it.0.into_static(), it.1)).collect();
        let line_ends: Vec<usize> = text.match_indices('\n').map(|it| it.0).collect();
        for (event, range) in page.events.clone() {
            let line = || line_ends.partition_point(|&end| end < range.start) + 1;
            match event {
                Event::Text(more) | Event::Code(more) => words += &more,
                Event::SoftBreak => words += " ",
                Event::Start(Tag::Heading { .. }) => (words, after_diff) = (String::new(), false),
                Event::Start(Tag::Paragraph) => words.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(fence))) => {
                    (words, info) = (String::new(), fence.into_string());
                }
                Event::End(TagEnd::Heading(HeadingLevel::H1)) => page.title = words.clone(),
                Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                    page.sections.push(mem::take(&mut section));
                    (section.heading, section.line) = (words.clone(), line());
                }
                Event::End(TagEnd::Paragraph) => section.paragraphs.push((words.clone(), range)),
                Event::End(TagEnd::CodeBlock) => {
                    let (info, line) = (mem::take(&mut info), line());
                    let (language, label) = info.split_once(' ').unwrap_or((&info, ""));
                    let is_quote = after_diff && info == "text";
                    if language == "diff" {
                        section.changes.push(Change {
                            label: label.to_owned(),
                            line,
                            range,
                            edits: Edit::parse_all(&words, line + 1)?,
                            quote: None,
                        });
                    } else if let Some(diff) = section.changes.last_mut().filter(|_| is_quote) {
                        diff.quote = Some(words.clone());
                    }
                    after_diff = language == "diff";
                }
                _ => {}
            }
        }
        page.sections.push(section);
        (page.path, page.text) = (path.to_owned(), text);
        Ok(page)
    }
}

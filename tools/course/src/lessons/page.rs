//! A Markdown page, read as sections that hold diffs. `docs/teaching.md` describes the format.

use std::mem;

use anyhow::Result;
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use super::edit::Edit;

pub struct Page {
    pub title: String,
    pub sections: Vec<Section>,
}

/// What follows one `##` heading, or comes before the first.
#[derive(Default)]
pub struct Section {
    pub heading: String,
    pub line: usize,
    /// Its first paragraph.
    pub opening: String,
    pub edits: Vec<Edit>,
    pub asides: Vec<Aside>,
}

/// A labelled diff, which is not part of the game: a mistake or an experiment.
#[derive(Debug, Clone)]
pub struct Aside {
    pub label: String,
    /// Where its block starts in the page.
    pub line: usize,
    pub edits: Vec<Edit>,
    /// The `text` block that follows it: what the compiler, the check or the game then says.
    pub quote: Option<String>,
}

impl Page {
    pub fn parse(markdown: &str) -> Result<Page> {
        let (mut title, mut sections) = (String::new(), Vec::new());
        let (mut section, mut after_aside) = (Section::default(), false);
        let (mut text, mut info) = (String::new(), String::new());
        for (event, range) in Parser::new(markdown).into_offset_iter() {
            let line = || markdown[..range.start].matches('\n').count() + 1;
            match event {
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::SoftBreak => text += " ",
                Event::Start(Tag::Heading { .. }) => (text, after_aside) = (String::new(), false),
                Event::Start(Tag::Paragraph) => text.clear(),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                    (text, info) = (String::new(), words.into_string());
                }
                Event::End(TagEnd::Heading(HeadingLevel::H1)) => title = text.clone(),
                Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                    sections.push(mem::take(&mut section));
                    (section.heading, section.line) = (text.clone(), line());
                }
                Event::End(TagEnd::Paragraph) if section.opening.is_empty() => {
                    section.opening = text.clone();
                }
                Event::End(TagEnd::CodeBlock) => {
                    let (info, line) = (mem::take(&mut info), line());
                    if info == "diff" {
                        section.edits.extend(Edit::parse_all(&text, line + 1)?);
                    } else if let Some(label) = info.strip_prefix("diff ") {
                        section.asides.push(Aside {
                            label: label.to_owned(),
                            line,
                            edits: Edit::parse_all(&text, line + 1)?,
                            quote: None,
                        });
                    } else if let Some(aside) = section.asides.last_mut()
                        && after_aside
                        && info == "text"
                    {
                        aside.quote = Some(text.clone());
                    }
                    after_aside = info.starts_with("diff ");
                }
                _ => {}
            }
        }
        sections.push(section);
        Ok(Page { title, sections })
    }
}

impl Section {
    /// For a section that is no part of the game.
    pub fn require_no_edit(&self) -> Result<()> {
        match self.edits.first() {
            None => Ok(()),
            Some(Edit { line, .. }) => {
                anyhow::bail!("line {line}: a diff outside a step or a challenge needs a label")
            }
        }
    }
}

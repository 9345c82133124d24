//! A unit's README, read as steps. `docs/teaching.md` describes the format.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, Parser, Tag, TagEnd};

use crate::{Edit, Point, Source, files};

pub struct Lesson {
    pub unit: usize,
    /// The unit's folder, which is also its package's name.
    pub folder: String,
    pub title: String,
    pub steps: Vec<Step>,
    pub asides: Vec<Aside>,
}

pub struct Step {
    pub point: Point,
    pub title: String,
    pub edits: Vec<Edit>,
}

/// A labelled diff, which is not part of the game: a mistake, an experiment or an answer.
pub struct Aside {
    pub label: String,
    pub edits: Vec<Edit>,
    /// It applies to the game as it stands after this many of the lesson's edits.
    pub after_edits: usize,
    /// The `text` block that follows it: what the compiler, the check or the game then says.
    pub quote: Option<String>,
}

impl Lesson {
    pub fn read(root: &Path, unit: usize, folder: &str) -> Result<Lesson> {
        let mut lesson = Lesson {
            unit,
            folder: folder.to_owned(),
            title: String::new(),
            steps: Vec::new(),
            asides: Vec::new(),
        };
        let markdown = files::read(&root.join(lesson.path()))?;
        let parsed = lesson.parse(markdown.trim_start_matches('\u{feff}'));
        parsed.with_context(|| lesson.path())?;
        Ok(lesson)
    }

    /// From the top of the checkout.
    pub fn path(&self) -> String {
        format!("{}/README.md", self.folder)
    }

    /// The edits of every step, in order.
    pub fn edits(&self) -> impl Iterator<Item = &Edit> {
        self.steps.iter().flat_map(|step| &step.edits)
    }

    /// Applies some of this lesson's edits. An error says where in the lesson.
    pub fn apply<'a>(
        &self,
        mut source: Source,
        edits: impl IntoIterator<Item = &'a Edit>,
    ) -> Result<Source> {
        for edit in edits {
            edit.apply(&mut source).with_context(|| self.path())?;
        }
        Ok(source)
    }

    fn parse(&mut self, markdown: &str) -> Result<()> {
        let (mut text, mut info) = (String::new(), String::new());
        let (mut in_step, mut after_aside) = (false, false);
        for (event, range) in Parser::new(markdown).into_offset_iter() {
            let line = || markdown[..range.start].matches('\n').count() + 1;
            match event {
                Event::Text(words) | Event::Code(words) => text += &words,
                Event::Start(Tag::Heading { .. }) => (text, after_aside) = (String::new(), false),
                Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(words))) => {
                    info = words.into_string();
                    text.clear();
                }
                Event::End(TagEnd::Heading(HeadingLevel::H1)) => self.title = text.clone(),
                Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                    in_step = text.starts_with("Step ");
                    if in_step {
                        self.add_step(&text, line())?;
                    }
                }
                Event::End(TagEnd::CodeBlock) => {
                    let (info, line) = (std::mem::take(&mut info), line());
                    if info == "diff" {
                        let step = self.steps.last_mut().filter(|_| in_step);
                        let problem =
                            || format!("line {line}: a diff outside a step needs a label");
                        let edits = &mut step.with_context(problem)?.edits;
                        edits.extend(Edit::parse_all(&text, line + 1)?);
                    } else if let Some(label) = info.strip_prefix("diff ") {
                        self.asides.push(Aside {
                            label: label.to_owned(),
                            edits: Edit::parse_all(&text, line + 1)?,
                            after_edits: self.edits().count(),
                            quote: None,
                        });
                    } else if let Some(aside) = self.asides.last_mut()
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
        Ok(())
    }

    fn add_step(&mut self, heading: &str, line: usize) -> Result<()> {
        let (unit, step) = (self.unit, Some(self.steps.len() + 1));
        let point = Point { unit, step };
        let prefix = format!("Step {point}: ");
        ensure!(
            heading.starts_with(&prefix),
            "line {line}: the next step's heading must start with `{prefix}`"
        );
        self.steps.push(Step {
            point,
            title: heading[prefix.len()..].to_owned(),
            edits: Vec::new(),
        });
        Ok(())
    }
}

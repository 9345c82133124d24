//! `cargo build`, and what the compiler says.

#![allow(clippy::question_mark, reason = "in the code that nanoserde derives")]

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use nanoserde::DeJson;

use super::process::follow;

/// Long enough for a first build, with its downloads, on a slow machine.
const TIME_LIMIT: Duration = Duration::from_secs(10 * 60);
const MOST_MESSAGES: usize = 100;

pub struct Build {
    /// `None` if there are errors.
    pub program: Option<PathBuf>,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
}

#[derive(Clone, Default, DeJson)]
pub struct Message {
    level: String,
    /// The first line alone.
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
    code: Option<Code>,
    spans: Vec<Span>,
}

#[derive(Clone, DeJson)]
struct Code {
    code: String,
}

#[derive(Clone, DeJson)]
struct Span {
    file_name: String,
    line_start: usize,
    is_primary: bool,
    expansion: Option<Box<Expansion>>,
}

#[derive(Clone, DeJson)]
struct Expansion {
    span: Span,
}

#[derive(DeJson)]
struct Line {
    message: Option<Message>,
    executable: Option<String>,
}

impl Message {
    /// The line of `file` that the message points to. For a macro, that is the line that calls it.
    pub(crate) fn line_in(&self, file: &str) -> Option<usize> {
        fn caller(span: &Span) -> &Span {
            span.expansion.as_ref().map_or(span, |it| caller(&it.span))
        }
        let mut spans = self.spans.iter().map(caller);
        Some(spans.find(|it| it.file_name.ends_with(file))?.line_start)
    }

    /// The file that the message points to.
    pub(crate) fn file(&self) -> Option<&str> {
        let span = self.spans.iter().find(|it| it.is_primary)?;
        Some(&span.file_name)
    }

    /// Whether the cause could be a crate or a file that is not there.
    pub(crate) fn misses_something(&self) -> bool {
        let unresolved = |it: &Code| ["E0432", "E0433", "E0463"].contains(&it.code.as_str());
        let names_crate =
            self.code.as_ref().is_some_and(unresolved) && self.rendered.contains("cargo add");
        names_crate || self.message.starts_with("couldn't read")
    }
}

impl Build {
    pub fn error_text(&self) -> String {
        self.errors.iter().map(|it| it.rendered.as_str()).collect()
    }
}

/// The cargo that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub(super) fn build(folder: &Path, program: &str, target: &Path) -> Result<Build> {
    let mut cargo = cargo();
    cargo.args([
        "build",
        "--quiet",
        "--message-format=json",
        "--bin",
        program,
    ]);
    cargo.arg("--target-dir").arg(target).current_dir(folder);

    let (mut errors, mut warnings) = (Vec::new(), Vec::new());
    let (mut program, mut cargo_said) = (None, String::new());
    let status = follow(cargo, "Building", TIME_LIMIT, |text| {
        let Ok(line) = Line::deserialize_json(text) else {
            cargo_said.extend([text, "\n"].into_iter().filter(|_| errors.is_empty()));
            return;
        };
        program = line.executable.map(PathBuf::from).or(program.take());
        match line.message {
            Some(it) if it.level == "error" && errors.len() < MOST_MESSAGES => errors.push(it),
            Some(it) if it.level == "warning" && warnings.len() < MOST_MESSAGES => {
                warnings.push(it)
            }
            _ => {}
        }
    })?;
    match status {
        None => bail!(
            "the build met its time limit of {} minutes",
            TIME_LIMIT.as_secs() / 60
        ),
        Some(status) if !status.success() && errors.is_empty() => {
            bail!("cargo cannot build the game:\n{}", cargo_said.trim_end())
        }
        Some(status) => Ok(Build {
            program: program.filter(|_| status.success()),
            errors,
            warnings,
        }),
    }
}

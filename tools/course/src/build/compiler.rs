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
const TIME_LIMIT: Duration = Duration::from_mins(10);
const MOST_MESSAGES: usize = 100;

#[derive(Default)]
pub struct Build {
    /// `None` if there are errors.
    pub program: Option<PathBuf>,
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
}

#[derive(Clone, DeJson)]
pub struct Message {
    level: String,
    /// The first line alone.
    pub message: String,
    /// As the compiler would print it.
    pub rendered: String,
    spans: Vec<Span>,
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
        let codes = ["error[E0432]", "error[E0433]", "error[E0463]"];
        let is_unresolved = codes.iter().any(|code| self.rendered.starts_with(code));
        let names_crate = is_unresolved && self.rendered.contains("cargo add");
        names_crate || self.message.starts_with("couldn't read")
    }
}

impl Build {
    pub fn error_text(&self) -> String {
        self.errors.iter().map(|it| it.rendered.as_str()).collect()
    }

    fn add(&mut self, line: Line) {
        if let Some(program) = line.executable {
            self.program = Some(program.into());
        }
        let messages = match &line.message {
            Some(it) if it.level == "error" => &mut self.errors,
            Some(it) if it.level == "warning" => &mut self.warnings,
            _ => return,
        };
        messages.extend(line.message);
        messages.truncate(MOST_MESSAGES);
    }
}

/// The cargo that started this program.
pub fn cargo() -> Command {
    Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
}

pub(super) fn build(folder: &Path, program: &str, target: &Path) -> Result<Build> {
    let mut cargo = cargo();
    cargo.args(["build", "--quiet", "--message-format=json"]);
    cargo.args(["--bin", program]);
    cargo.arg("--target-dir").arg(target).current_dir(folder);

    let (mut build, mut cargo_said) = (Build::default(), String::new());
    let status = follow(
        cargo,
        "Building",
        TIME_LIMIT,
        |text| match Line::deserialize_json(text) {
            Ok(line) => build.add(line),
            Err(_) if build.errors.is_empty() => cargo_said += &format!("{text}\n"),
            Err(_) => {}
        },
    )?;
    let Some(status) = status else {
        let minutes = TIME_LIMIT.as_secs() / 60;
        bail!("the build was stopped at its time limit of {minutes} minutes");
    };
    if !status.success() {
        build.program = None;
        if build.errors.is_empty() {
            bail!("cargo cannot build the game:\n{}", cargo_said.trim_end());
        }
    }
    Ok(build)
}

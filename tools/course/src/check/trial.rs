//! One game, built and tried against the rules.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use std::{fmt, iter, mem};

use anyhow::{Context, Result, bail};
use verdict::{Advice, DeJson, Event, MARK, Order, Outcome, SerJson};

use super::findings::{Findings, Judged};
use super::judge;
use crate::build::{Mirror, Project, follow};
use crate::lessons::{Course, Point, Topic};

/// The limit for all the rules together. A right game needs less than a second.
const TIME_LIMIT: Duration = Duration::from_secs(30);
const PRINTED_LINES: usize = 5;

pub struct Request {
    pub folder: PathBuf,
    /// If there is no point, the check finds how far the game has come.
    pub point: Option<Point>,
    /// The challenges that the game must have done.
    pub with: Vec<String>,
}

impl Request {
    /// The steps and the challenges to check.
    pub fn taught<'a>(&self, course: &'a Course) -> Result<Vec<&'a Topic>> {
        let point = self.point.clone().unwrap_or(course.last_unit());
        // This refuses the empty window, which has no rule.
        course.describe(&point)?;
        course.taught(&point, &self.with)
    }
}

/// The course has a step or a challenge with no rule. That is not the fault of any game.
#[derive(Debug)]
pub(super) struct NoRule(String);

impl fmt::Display for NoRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = "tools/checks/src/syllabus.rs";
        write!(f, "no rule in {file} is listed under \"{}\"", self.0)
    }
}

pub fn check(course: &Course, request: &Request) -> Result<Findings> {
    let taught = request.taught(course)?;
    let order = Order {
        taught: taught.iter().map(|it| it.title.clone()).collect(),
        survey: request.point.is_none(),
    };
    let mut project = Project::read(course, &request.folder)?;
    let mirror = Mirror::claim(course, "check")?;
    let (build, lacking) = judge::build(course, &mut project, &mirror, &order)?;
    let mut findings = Findings {
        has_other_engine: build.program.is_none() && project.own_engine(course)?.is_some(),
        errors: build.errors,
        warnings: build.warnings,
        is_src_alone: !project.has_manifest,
        ..Findings::default()
    };
    let Some(program) = build.program else {
        return Ok(findings);
    };

    let answers = ask(&program, &mirror.folder, &order, &mut findings.challenges)?;
    for ((name, title), mut outcome, printed) in answers {
        if let Outcome::Unchecked(need) = &mut outcome
            && let Some(names) = lacking.get(need.as_str())
        {
            *need = format!("`{}`", names.join("`, `"));
        }
        findings.rules.push(Judged {
            point: course.point_titled(&title).context("a rule for no step")?,
            name,
            outcome,
            printed,
        });
    }
    Ok(findings)
}

/// A rule's name and its step's title, its outcome, and the last lines that the game printed.
type Answer = ((String, String), Outcome, Vec<String>);

/// Runs the judge, and adds to `done` the challenges that it finds. The judge is a process of its
/// own, which is the only way to survive a crash or an endless loop.
fn ask(judge: &Path, folder: &Path, order: &Order, done: &mut Vec<String>) -> Result<Vec<Answer>> {
    let mut judge = Command::new(judge);
    judge.arg(order.serialize_json()).current_dir(folder);
    let (mut plan, mut answers, mut printed) = (VecDeque::new(), Vec::new(), Vec::new());
    let (mut finished, mut stopped, mut without_rule) = (false, None, None);
    let status = follow(judge, "Checking", TIME_LIMIT, |line| {
        let (own, event) = line.split_once(MARK).unwrap_or((line, ""));
        if !own.trim().is_empty() {
            printed.push(own.chars().take(200).collect());
            printed.drain(..printed.len().saturating_sub(PRINTED_LINES));
        }
        match Event::deserialize_json(event) {
            Ok(Event::Planned(name, title)) => plan.push_back((name, title)),
            Ok(Event::NoRule(title)) => without_rule = Some(title),
            Ok(Event::Judged(name, outcome)) => {
                // The judge skips a planned rule that has ended for this game.
                let rule = iter::from_fn(|| plan.pop_front()).find(|it| it.0 == name);
                answers.extend(rule.map(|it| (it, outcome, mem::take(&mut printed))));
            }
            Ok(Event::Stopped(advice)) => stopped = Some(advice),
            Ok(Event::Finished) => finished = true,
            Ok(Event::Done(challenge)) => done.push(challenge),
            Err(_) => {}
        }
    })?;
    if let Some(title) = without_rule {
        bail!(NoRule(title));
    }
    if !finished {
        // A game that ends before the rules begin has broken them all, whichever they are.
        if plan.is_empty() && answers.is_empty() {
            plan.push_back(("the game starts".to_owned(), order.taught[0].clone()));
        }
        let stop = Outcome::Failed(stopped.unwrap_or_else(|| explain(status)));
        for rule in plan {
            answers.push((rule, stop.clone(), printed.clone()));
        }
    }
    Ok(answers)
}

fn explain(status: Option<ExitStatus>) -> Advice {
    let seconds = TIME_LIMIT.as_secs();
    match status {
        None => Advice::stopped(
            &format!("the check was stopped at its time limit of {seconds} seconds"),
            "`update`, `draw` or `inspect` sleeps or does other slow work. Do not sleep there: the \
             engine waits between updates for you",
        ),
        Some(status) if matches!(status.code(), Some(0..=255)) => Advice::stopped(
            &format!("the game exited by itself ({status})"),
            "a call of std::process::exit, or a `main` that does not get as far as engine::run",
        ),
        Some(status) => Advice::stopped(
            &format!("the game crashed ({status})"),
            "a function that calls itself without end",
        ),
    }
}

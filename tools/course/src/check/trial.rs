//! One game, built and tried against the rules.

use std::collections::{BTreeMap, VecDeque};
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use anyhow::{Context, Result, bail};
use verdict::{Advice, DeJson, Event, MARK, Order, Outcome, SerJson};

use super::findings::{Findings, Judged};
use super::judge;
use crate::build::{Mirror, Project, follow};
use crate::lessons::{Course, Point};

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
    /// The titles of the steps to check, and then the names of the challenges.
    pub fn taught(&self, course: &Course) -> Result<Vec<String>> {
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
    let order = Order {
        taught: request.taught(course)?,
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

    let mut heard = hear(&program, &mirror.folder, &order)?;
    // A game that ends before the rules begin has broken them all, whichever they are.
    if heard.stop.is_some() && heard.plan.is_empty() {
        let (name, step) = ("the game starts".to_owned(), order.taught[0].clone());
        heard.plan.push((name, step));
    }
    findings.challenges = heard.challenges;
    for (name, step) in heard.plan {
        // If a rule has no outcome, and the game did not stop, a later rule has replaced it.
        let Some((mut outcome, printed)) = heard.outcomes.remove(&name).or(heard.stop.clone())
        else {
            continue;
        };
        if let Outcome::Unchecked(need) = &mut outcome
            && let Some(names) = lacking.get(need.as_str())
        {
            *need = format!("`{}`", names.join("`, `"));
        }
        findings.rules.push(Judged {
            point: course.point_titled(&step).context("a rule for no step")?,
            name,
            outcome,
            printed,
        });
    }
    if let Some(title) = heard.without_rule.pop() {
        bail!(NoRule(title));
    }
    Ok(findings)
}

/// An outcome, and the last lines that the game printed before it.
type Answer = (Outcome, Vec<String>);

#[derive(Default)]
struct Heard {
    plan: Vec<(String, String)>,
    without_rule: Vec<String>,
    challenges: Vec<String>,
    outcomes: BTreeMap<String, Answer>,
    /// Why the judge did not finish.
    stop: Option<Answer>,
}

/// The judge is a process of its own, which is the only way to survive a crash or an endless loop.
fn hear(program: &Path, folder: &Path, order: &Order) -> Result<Heard> {
    let mut judge = Command::new(program);
    judge.arg(order.serialize_json()).current_dir(folder);
    let (mut heard, mut printed) = (Heard::default(), VecDeque::new());
    let (mut finished, mut stopped) = (false, None);
    let status = follow(judge, "Trying the rules", TIME_LIMIT, |line| {
        let (own, event) = line.split_once(MARK).unwrap_or((line, ""));
        if !own.trim().is_empty() {
            printed.push_back(own.chars().take(200).collect());
            printed.drain(..printed.len().saturating_sub(PRINTED_LINES));
        }
        match Event::deserialize_json(event) {
            Ok(Event::Planned(name, step)) => heard.plan.push((name, step)),
            Ok(Event::NoRule(title)) => heard.without_rule.push(title),
            Ok(Event::Judged(name, outcome)) => {
                let printed = printed.drain(..).collect();
                heard.outcomes.insert(name, (outcome, printed));
            }
            Ok(Event::Stopped(advice)) => stopped = Some(advice),
            Ok(Event::Finished) => finished = true,
            Ok(Event::Done(challenge)) => heard.challenges.push(challenge),
            Err(_) => {}
        }
    })?;
    let advice = (!finished).then(|| stopped.unwrap_or_else(|| explain(status)));
    heard.stop = advice.map(|advice| (Outcome::Failed(advice), printed.into()));
    Ok(heard)
}

fn explain(status: Option<ExitStatus>) -> Advice {
    let seconds = TIME_LIMIT.as_secs();
    match status {
        None => Advice::stopped(
            &format!("the rules met their time limit of {seconds} seconds"),
            "a sleep, or other slow work, in `update`, `draw` or `inspect`: the engine does the waiting",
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

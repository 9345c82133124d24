//! The report that tells a learner what a check found.

use anyhow::Result;
use verdict::{Advice, Replay};

use super::findings::{Findings, Judged, Verdict};
use super::hints::hint;
use super::trial::{Request, check};
use crate::build::Message;
use crate::files;
use crate::lessons::{Course, Point};
use crate::shell::{printable, quoted, shortest};

/// "watch it" opens this many updates before the fault.
const LEAD_IN: u32 = 90;
const STEPS_IN_A_LINE: usize = 18;
const INDENT: &str = "        ";

pub struct Report<'a> {
    course: &'a Course,
    request: &'a Request,
    pub findings: Findings,
    /// The reader is at this machine, so the report can print commands that name its files.
    pub is_local: bool,
}

impl<'a> Report<'a> {
    /// Checks the game.
    pub fn of(course: &'a Course, request: &'a Request) -> Result<Report<'a>> {
        Ok(Report {
            course,
            request,
            findings: check(course, request)?,
            is_local: true,
        })
    }

    /// The whole report of `check`.
    pub fn full(&self) -> Result<String> {
        let Some(point) = &self.request.point else {
            return Ok(self.progress()?.unwrap_or_default() + &self.first_problem(usize::MAX)?);
        };
        let folder = match self.is_local {
            true => shortest(&self.request.folder),
            false => "your game".to_owned(),
        };
        let mut text = format!("Checking {folder} up to {point}\n\n");
        let findings = &self.findings;
        if !findings.errors.is_empty() {
            return Ok(text + &self.errors(usize::MAX));
        }

        let mut told: Vec<&Advice> = Vec::new();
        for (rule, advice) in findings.failures() {
            if !told.contains(&advice) {
                text += &self.failure(rule, advice)?;
                told.push(advice);
            }
        }
        let has_answer = self.request.with.is_empty() && !matches!(point, Point::Assignment(_));
        if told.is_empty() {
            for rule in findings.passed() {
                text += &format!("passed  {}  {}\n", rule.point, rule.name);
            }
        } else if self.is_local && has_answer {
            let folder = self.folder_word();
            text += "If a rule passed before, look at what you have added since. To compare with the lesson:\n";
            text += &format!("{INDENT}cargo course diff {folder} {point}\n");
        }
        for (Judged { point, name, .. }, need) in findings.unchecked() {
            text += &format!("unchecked  {point}  {name} (needs {need}, as in the lesson)\n");
        }
        text += &self.messages(&findings.warnings, usize::MAX);

        let (passed, all) = (findings.passed().count(), findings.rules.len());
        text += &format!("\n{}{passed} of {all} rules passed", self.challenges());
        text += &match findings.unchecked().count() {
            0 => ".\n".to_owned(),
            unchecked => format!(", and {unchecked} could not be checked.\n"),
        };
        if findings.verdict() == Verdict::Incomplete {
            text += &format!(
                "INCOMPLETE  no rule failed, but a game passes only when every rule is checked.\n\
                 {INDENT}The unchecked rules need {}.\n\
                 {INDENT}Change that code to match the lesson, including any `pub`.\n",
                findings.needs()
            );
        }
        Ok(text)
    }

    fn challenges(&self) -> String {
        match self.findings.challenges.join(", ") {
            names if names.is_empty() => names,
            names => format!("Challenges done: {names}\n"),
        }
    }

    /// The steps done and the next one. This is unknown if the game does not compile, or stops.
    pub fn progress(&self) -> Result<Option<String>> {
        let (course, findings) = (self.course, &self.findings);
        let taught = self.request.taught(course)?;
        let index = |point: &Point| taught.iter().position(|it| it.point == *point);
        let next = match findings.failures().next() {
            _ if !findings.errors.is_empty() => return Ok(None),
            None => taught.len(),
            Some((rule, advice)) => match findings.blamed(rule, advice) {
                None => return Ok(None),
                Some(blamed) => index(&rule.point).max(index(blamed)).unwrap_or(0),
            },
        };

        let done: Vec<String> = taught[..next]
            .iter()
            .map(|it| it.point.to_string())
            .collect();
        let mut text = match &done[..] {
            [] => "Done: no step yet\n".to_owned(),
            [first, .., last] if done.len() > STEPS_IN_A_LINE => {
                format!("Done: {first} to {last}\n")
            }
            _ => format!("Done: {}\n", done.join(" ")),
        };
        text += &self.challenges();
        if let Some(topic) = taught.get(next) {
            let (what, place) = course.describe(&topic.point)?;
            text += &format!("Next: {what}, at {place}\n");
        } else {
            text += "That is every step. For the challenges, see `cargo course list`.\n";
        }
        let is_done = |(rule, _): &(&Judged, &str)| index(&rule.point) < Some(next);
        let unchecked = findings.unchecked().filter(is_done).count();
        if let (1.., Some(last)) = (unchecked, done.last()) {
            text += &format!(
                "INCOMPLETE  {unchecked} of the rules so far could not be tried.\n\
                 {INDENT}`cargo course check {last}` says what to restore.\n"
            );
        }
        Ok(Some(text + "\n"))
    }

    /// The compiler's first few errors, or else the first advice and the first few warnings.
    pub fn first_problem(&self, most: usize) -> Result<String> {
        let findings = &self.findings;
        if !findings.errors.is_empty() {
            return Ok(self.errors(most));
        }
        let advice = match findings.failures().next() {
            // The next step's rule is expected to fail until the learner has done that step.
            Some((rule, it)) if it.rule.is_some() => self.advice("TO DO ", rule, it)?,
            Some((rule, it)) => self.advice("FAILED", rule, it)?,
            None => String::new(),
        };
        Ok(advice + &self.messages(&findings.warnings, most))
    }

    fn errors(&self, most: usize) -> String {
        let findings = &self.findings;
        let mut text = "FAILED  the game does not compile, so no rule was tried.\n".to_owned();
        if findings.is_src_alone && findings.errors.iter().any(Message::misses_something) {
            text += &format!(
                "{INDENT}The hand-in has only src/, but it needs a crate or a file that is named below.\n\
                 {INDENT}Hand in the whole folder, with Cargo.toml and without target/.\n"
            );
        }
        text += &self.messages(&findings.errors, most);
        if findings.has_other_engine {
            text += "\nnote: the game's copy of the engine differs from the course's engine. A \
                     check always uses the course's engine.\n";
        }
        text
    }

    /// The advice for one cause, and one line for all the other rules that it breaks.
    fn failure(&self, rule: &Judged, advice: &Advice) -> Result<String> {
        let mut text = self.advice("FAILED", rule, advice)?;
        let same = self.findings.failures().filter(|it| it.1 == advice);
        let mut points: Vec<String> = same.skip(1).map(|(it, _)| it.point.to_string()).collect();
        let count = points.len();
        points.dedup();
        if count > 0 {
            let (rules, points) = (if count == 1 { "rule" } else { "rules" }, points.join(", "));
            text += &format!("FAILED  {count} more {rules} with the same cause, in {points}\n");
        }
        Ok(text + "\n")
    }

    fn advice(&self, label: &str, rule: &Judged, advice: &Advice) -> Result<String> {
        let mut lines = advice.lines();
        for line in &rule.printed {
            lines += &format!("the game printed: {line}\n");
        }
        lines += &match self.findings.blamed(rule, advice) {
            None => "reread: the step that you changed last".to_owned(),
            Some(point) => {
                let (what, place) = self.course.describe(point)?;
                format!("reread: {what}, at {place}")
            }
        };
        if let Some(replay) = advice.replay.as_ref().filter(|_| self.is_local) {
            lines += "\nwatch it, until it pauses at the fault:\n  ";
            lines += &self.play_command(replay)?;
        }
        let lines = printable(&lines).replace('\n', &format!("\n{INDENT}"));
        let title = rule.title(advice);
        Ok(format!("{label}  {title}\n{INDENT}{lines}\n"))
    }

    /// The game's folder, for a command that takes either a folder or a point.
    fn folder_word(&self) -> String {
        let word = quoted(&self.request.folder);
        match self.course.point(&word) {
            Ok(None) => word,
            _ => format!("./{word}"),
        }
    }

    /// A replay is named after its text, so no check replaces one that another has printed.
    fn play_command(&self, replay: &Replay) -> Result<String> {
        let name = format!("course/{}.replay", files::name_for(&replay.text));
        let path = self.course.target.join(name);
        files::write(&path, &replay.text)?;
        let folder = self.folder_word();
        let command = format!("cargo course play {folder} --replay {}", quoted(&path));
        Ok(match replay.updates.saturating_sub(LEAD_IN) {
            0 => command,
            from => format!("{command} --from {from}"),
        })
    }

    fn messages(&self, all: &[Message], most: usize) -> String {
        let engine = files::read(&self.course.root.join("engine/src/lib.rs")).unwrap_or_default();
        let mut text = String::new();
        for message in all.iter().take(most) {
            text += &format!("\n{}\n", message.rendered.trim_end());
            text.extend(hint(message, &engine).map(|hint| format!("hint: {hint}\n")));
        }
        if all.len() > most {
            text += &format!("\n... and {} more\n", all.len() - most);
        }
        printable(&text)
    }
}

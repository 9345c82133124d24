//! One rule in a compiled `tests/checks.rs`, and the ways in which it can fail.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

use crate::Point;

/// A game whose recording has not changed for this long is stuck inside one call.
const PATIENCE: Duration = Duration::from_secs(3);

/// `checks::RECORD_TO`. Importing it would make `cargo course` wait for the engine to build.
const RECORD_TO: &str = "CHECKS_RECORD_TO";

pub struct Rule {
    /// The test's name, such as `step_2_4::both_arrows_cancel_out`.
    test: String,
    pub step: Point,
    pub name: String,
}

pub struct Failure {
    /// What was expected, what happened, and the likely cause.
    pub lines: Vec<String>,
    /// `None` when the game stopped, which is no more this rule's step's fault than any other's.
    pub reread: Option<Point>,
    pub endless: bool,
}

impl Rule {
    /// The rules in `program`, in the order taught.
    pub fn list(program: &Path) -> Result<Vec<Rule>> {
        let output = Command::new(program).arg("--list").output()?;
        let listing = String::from_utf8(output.stdout)?;
        let mut rules = Vec::new();
        for test in listing.lines().filter_map(|it| it.strip_suffix(": test")) {
            let parts = test
                .strip_prefix("step_")
                .and_then(|it| it.split_once("::"));
            let (step, name) = parts.with_context(|| format!("the rule {test} names no step"))?;
            rules.push(Rule {
                test: test.to_owned(),
                step: step.replace('_', ".").parse()?,
                name: name.to_owned(),
            });
        }
        rules.sort_by_key(|rule| (rule.step.unit, rule.step.step));
        Ok(rules)
    }

    /// Runs the rule and records its game in `replay`. It gets a process of its own, which is the
    /// only way to stop an endless loop.
    pub fn run(&self, program: &Path, replay: &Path) -> Result<Option<Failure>> {
        let log = replay.with_file_name("stderr.log");
        let mut child = Command::new(program)
            .args(["--exact", &self.test, "--nocapture"])
            .env(RECORD_TO, replay)
            .env("RUST_BACKTRACE", "0")
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(File::create(&log)?)
            .spawn()?;
        let (mut recorded, mut progressed) = (None, Instant::now());
        while child.try_wait()?.is_none() && progressed.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(1));
            let now = fs::read(replay).ok();
            if now != recorded {
                (recorded, progressed) = (now, Instant::now());
            }
        }

        let failure = match child.try_wait()? {
            Some(status) => {
                let stderr = String::from_utf8_lossy(&fs::read(&log)?).into_owned();
                let held = status.success() && stderr.ends_with("the rule holds\n");
                (!held).then(|| diagnose(status, &stderr)).transpose()?
            }
            None => {
                child.kill()?;
                child.wait()?;
                let limit = PATIENCE.as_secs();
                let happened =
                    format!("an endless loop: an update or a frame took over {limit} seconds");
                let cause = "a `while` or `loop` whose condition never changes";
                Some(Failure {
                    endless: true,
                    ..stopped(&happened, cause)
                })
            }
        };
        fs::remove_file(&log)?;
        Ok(failure)
    }
}

/// Reads from the end of `stderr`, because the game may have printed there too.
fn diagnose(status: ExitStatus, stderr: &str) -> Result<Failure> {
    if let Some((_, advice)) = stderr.rsplit_once("Error: a rule is broken\n")
        && let Some((lines, step)) = advice.trim_end().rsplit_once("\nreread: step ")
    {
        Ok(Failure {
            lines: lines.lines().map(str::to_owned).collect(),
            reread: Some(step.parse()?),
            endless: false,
        })
    } else if let Some((_, panic)) = stderr.rsplit_once(" panicked at ") {
        let (place, rest) = panic.split_once(":\n").unwrap_or((panic, ""));
        let message = rest.lines().next().unwrap_or_default();
        Ok(stopped(&format!("the game panicked at {place}"), message))
    } else if status.success() {
        let cause = "a call of std::process::exit; only the engine ends the program";
        Ok(stopped("the game exited by itself", cause))
    } else {
        let last = stderr.lines().last().unwrap_or_default();
        let cause = "a function that calls itself without end, or memory that ran out";
        Ok(stopped(
            &format!("the game crashed ({status}): {last}"),
            cause,
        ))
    }
}

fn stopped(happened: &str, cause: &str) -> Failure {
    Failure {
        lines: vec![
            "expected: the game to keep running".to_owned(),
            format!("happened: {happened}"),
            format!("likely cause: {cause}"),
        ],
        reread: None,
        endless: false,
    }
}

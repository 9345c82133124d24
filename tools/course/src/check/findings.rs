//! What one check found.

use verdict::{Advice, Outcome};

use crate::build::Message;
use crate::lessons::Point;

#[derive(Default)]
pub struct Findings {
    /// If there are any, no rule was tried.
    pub errors: Vec<Message>,
    pub warnings: Vec<Message>,
    /// It came with no `Cargo.toml`.
    pub is_src_alone: bool,
    /// In the order taught.
    pub rules: Vec<Judged>,
    /// The challenges that the game has done, whether or not they were asked for.
    pub challenges: Vec<String>,
}

pub struct Judged {
    pub name: String,
    pub point: Point,
    pub outcome: Outcome,
    /// For a failure, the last lines that the game printed.
    pub printed: Vec<String>,
}

impl Judged {
    /// What has failed. A game that stops does so in whichever rule happens to be running.
    pub fn title(&self, advice: &Advice) -> String {
        match advice.rule {
            Some(_) => format!("{}  {}", self.point, self.name),
            None => "the game stopped".to_owned(),
        }
    }
}

impl Findings {
    pub fn passed(&self) -> usize {
        self.rules
            .iter()
            .filter(|it| it.outcome == Outcome::Passed)
            .count()
    }

    /// How many steps have all their rules passed, and how many steps were tried.
    pub fn steps(&self) -> (usize, usize) {
        let steps = self.rules.chunk_by(|a, b| a.point == b.point);
        let is_passed = |step: &&[Judged]| step.iter().all(|it| it.outcome == Outcome::Passed);
        (steps.clone().filter(is_passed).count(), steps.count())
    }

    pub fn failures(&self) -> impl Iterator<Item = (&Judged, &Advice)> {
        self.rules.iter().filter_map(|rule| match &rule.outcome {
            Outcome::Failed(advice) => Some((rule, advice)),
            _ => None,
        })
    }

    /// Each unchecked rule, and what it needs.
    pub fn unchecked(&self) -> impl Iterator<Item = (&Judged, &str)> {
        self.rules.iter().filter_map(|rule| match &rule.outcome {
            Outcome::Unchecked(need) => Some((rule, need.as_str())),
            _ => None,
        })
    }

    /// It compiles, and breaks no rule.
    pub fn is_right(&self) -> bool {
        self.errors.is_empty() && self.failures().next().is_none()
    }

    /// The step that `advice` sends the learner back to, if one is to blame.
    pub fn blamed<'a>(&'a self, rule: &'a Judged, advice: &Advice) -> Option<&'a Point> {
        let name = advice.rule.as_ref()?;
        let first = self.rules.iter().find(|it| it.name == *name);
        Some(&first.unwrap_or(rule).point)
    }
}

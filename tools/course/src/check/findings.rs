//! What one check found.

use std::collections::BTreeSet;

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
    /// It does not compile, and its own engine differs from the course's.
    pub has_other_engine: bool,
    /// In the order taught.
    pub rules: Vec<Judged>,
    /// The challenges that the game has done, whether or not they were asked for.
    pub challenges: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Every rule was tried, and passed.
    Pass,
    /// No rule failed, but some could not be tried.
    Incomplete,
    Fail,
}

pub struct Judged {
    pub name: String,
    pub point: Point,
    pub outcome: Outcome,
    /// For a failure, the last lines that the game printed.
    pub printed: Vec<String>,
}

impl Judged {
    /// What has failed. If the game stopped, the rule that was running is not to blame.
    pub fn title(&self, advice: &Advice) -> String {
        match advice.rule {
            Some(_) => format!("{}  {}", self.point, self.name),
            None => "the game stopped".to_owned(),
        }
    }
}

impl Findings {
    pub fn passed(&self) -> impl Iterator<Item = &Judged> {
        self.rules.iter().filter(|it| it.outcome == Outcome::Passed)
    }

    /// How many of the `steps` tried have no failed or unchecked rule. A step whose rules have all
    /// been replaced by later ones counts too, unless the game passed nothing at all.
    pub fn steps_passed(&self, steps: usize) -> usize {
        let tried = self.rules.chunk_by(|a, b| a.point == b.point);
        let missed = tried.filter(|rules| rules.iter().any(|it| it.outcome != Outcome::Passed));
        self.passed().next().map_or(0, |_| steps - missed.count())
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

    pub fn verdict(&self) -> Verdict {
        if !self.errors.is_empty() || self.failures().next().is_some() {
            Verdict::Fail
        } else if self.unchecked().next().is_some() {
            Verdict::Incomplete
        } else {
            Verdict::Pass
        }
    }

    /// What the unchecked rules need, with nothing named twice.
    pub fn needs(&self) -> String {
        let mut needs = BTreeSet::new();
        for (_, need) in self.unchecked() {
            let names = need.split_inclusive("`, ");
            needs.extend(names.map(|name| name.trim_end_matches(", ")));
        }
        needs.into_iter().collect::<Vec<_>>().join(", ")
    }

    /// The step that `advice` sends the learner back to, if one is to blame.
    pub fn blamed<'a>(&'a self, rule: &'a Judged, advice: &Advice) -> Option<&'a Point> {
        let name = advice.rule.as_ref()?;
        let first = self.rules.iter().find(|it| it.name == *name);
        Some(&first.unwrap_or(rule).point)
    }
}

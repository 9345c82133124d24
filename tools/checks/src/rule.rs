//! A rule, and its place in the course.

use std::any::type_name;

use crate::advice::Verdict;
use crate::subject::Subject;

/// What teaches a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Step,
    /// A game may keep a challenge without saying so.
    Challenge,
}

pub struct Rule {
    /// The title of the step that teaches it, or the name of its challenge or assignment.
    pub step: &'static str,
    pub kind: Kind,
    /// It no longer holds once the game has any of these steps, challenges or assignments.
    pub until: Vec<&'static str>,
    pub(crate) function_name: &'static str,
    pub(crate) function: Box<dyn Fn(&Subject) -> Verdict>,
}

pub fn rule<R: Fn(&Subject) -> Verdict + 'static>(function: R) -> Rule {
    Rule {
        step: "",
        kind: Kind::Step,
        until: Vec::new(),
        function_name: name_of::<R>(),
        function: Box::new(function),
    }
}

impl Rule {
    /// A sentence about the game.
    pub fn name(&self) -> String {
        sentence(self.function_name)
    }

    /// Ends the rule at a later step, which then needs a sign in `signs.rs`.
    pub(crate) fn until(mut self, title: &'static str) -> Rule {
        self.until.push(title);
        self
    }

    pub(crate) fn list(step: &'static str, kind: Kind, rules: Vec<Rule>) -> Vec<Rule> {
        let listed = rules.into_iter().map(|rule| Rule { step, kind, ..rule });
        listed.collect()
    }
}

/// The name of the function whose type is `R`.
pub fn name_of<R>() -> &'static str {
    type_name::<R>().rsplit("::").next().unwrap_or_default()
}

pub fn sentence(name: &str) -> String {
    name.replace('_', " ")
}

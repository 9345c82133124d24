//! A rule, and its place in the course.

use crate::advice::Verdict;

/// What teaches a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Step,
    /// A game may keep a challenge without saying so.
    Challenge,
    Assignment,
}

pub struct Rule<Game> {
    /// The title of the step that teaches it, or the name of its challenge or assignment.
    pub step: &'static str,
    pub kind: Kind,
    /// It no longer holds once the game has any of these steps, challenges or assignments.
    pub until: &'static [&'static str],
    pub(crate) function_name: &'static str,
    pub(crate) function: fn(&Game) -> Verdict,
}

impl<Game> Rule<Game> {
    /// A sentence about the game.
    pub fn name(&self) -> String {
        self.function_name.replace('_', " ")
    }
}

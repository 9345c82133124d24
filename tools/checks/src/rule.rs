//! A rule's place in the course.

use std::any::type_name;

/// What teaches a rule.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Step,
    /// A game may keep a challenge without saying so.
    Challenge,
    Assignment,
}

#[derive(Debug, Clone)]
pub struct Rule {
    /// The title of the step that teaches it, or the name of its challenge or assignment.
    pub step: &'static str,
    pub kind: Kind,
    /// It no longer holds once the game has any of these steps, challenges or assignments.
    pub until: Vec<&'static str>,
    pub(crate) function_name: &'static str,
}

impl Rule {
    /// A sentence about the game.
    pub fn name(&self) -> String {
        sentence(self.function_name)
    }
}

/// The name of the function whose type is `R`.
pub fn name_of<R>() -> &'static str {
    type_name::<R>().rsplit("::").next().unwrap_or_default()
}

pub fn sentence(name: &str) -> String {
    name.replace('_', " ")
}

//! The challenges' README, read as one section for each.

use anyhow::{Result, ensure};

use super::edit::Edit;
use super::page::{Aside, Page};

/// From the top of the checkout.
pub const CHALLENGES: &str = "challenges/README.md";

/// The section whose diffs make one game of all the answers.
const TOGETHER: &str = "All together";

pub struct Challenge {
    pub name: String,
    /// Where its heading is in the page.
    pub line: usize,
    /// The unit that it follows.
    pub unit: usize,
    /// The challenges that it builds on.
    pub needs: Vec<String>,
    /// What wires its file into the game.
    pub edits: Vec<Edit>,
    /// Each applies to the finished answer.
    pub asides: Vec<Aside>,
}

impl Challenge {
    /// The answer's own file, in `challenges/` and in a learner's game alike.
    pub fn file(&self) -> String {
        format!("src/{}.rs", self.name.replace('-', "_"))
    }

    /// A challenge is a section with a diff that opens "After unit 2." or "After unit 2 and
    /// `another`." Also returns the edits that bring them all together.
    pub(super) fn from_page(page: Page) -> Result<(Vec<Challenge>, Vec<Edit>)> {
        let (mut challenges, mut together) = (Vec::<Challenge>::new(), Vec::new());
        for section in page.sections {
            if section.heading == TOGETHER {
                together = section.edits;
                continue;
            }
            let sentence = section.opening.split('.').next().unwrap_or_default();
            let mut after = sentence.trim_start_matches("After unit ").split(" and ");
            let unit = after.next().and_then(|unit| unit.parse().ok());
            let Some(unit) = unit.filter(|_| !section.edits.is_empty()) else {
                section.require_no_edit()?;
                continue;
            };
            let (needs, line): (Vec<_>, _) = (after.map(str::to_owned).collect(), section.line);
            for name in &needs {
                let known = challenges.iter().any(|it| it.name == *name);
                ensure!(known, "line {line}: no challenge above is called `{name}`");
            }
            challenges.push(Challenge {
                name: section.heading,
                line,
                unit,
                needs,
                edits: section.edits,
                asides: section.asides,
            });
        }
        Ok((challenges, together))
    }
}

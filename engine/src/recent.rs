//! The last few events that a game reported. An event lasts one update, too short a time to read.

use std::fmt::{self, Display};

use crate::report::Events;

/// This many of each kind are kept, so that frequent events do not push out rare ones.
pub(crate) const KEPT: usize = 3;

/// A seek looks for events only in its last ten seconds, because looking would slow a long seek.
pub(crate) const UPDATES_SEARCHED: u32 = 600;

/// One event, and when it happened. It displays as `312 hits: Hit { .. }`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RecentEvent {
    /// The number of its update, counted from 1.
    pub update: u32,
    /// What the game calls this kind of event.
    pub name: String,
    /// The event, as `{:?}` prints it.
    pub text: String,
}

impl Display for RecentEvent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}: {}", self.update, self.name, self.text)
    }
}

/// Adds the events of one update, and drops the oldest of their kinds.
pub(crate) fn remember(recent: &mut Vec<RecentEvent>, kinds: Vec<Events>, update: u32) {
    for events in kinds {
        for text in events.texts {
            let same_kind = |event: &RecentEvent| event.name == events.name;
            if recent.iter().filter(|event| same_kind(event)).count() == KEPT
                && let Some(oldest) = recent.iter().position(same_kind)
            {
                recent.remove(oldest);
            }
            let name = events.name.clone();
            recent.push(RecentEvent { update, name, text });
        }
    }
}

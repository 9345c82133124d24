//! When the next update is due.

use std::time::Duration;

use crate::UPDATES_PER_SECOND;

const STEP: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(UPDATES_PER_SECOND as u64));

/// After a stall (sleep, a breakpoint, a dragged window) any time beyond this is skipped.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

#[derive(Default)]
pub(super) struct Clock {
    /// Time that has passed, for which no update has run yet.
    owed: Duration,
}

impl Clock {
    pub fn pass(&mut self, elapsed: Duration) {
        self.owed = self.owed.saturating_add(elapsed).min(MAX_CATCH_UP);
    }

    /// Is an update due? If so, it is counted as done.
    pub fn tick(&mut self) -> bool {
        let due = self.owed >= STEP;
        if due {
            self.owed -= STEP;
        }
        due
    }

    pub fn until_next(&self) -> Duration {
        STEP.saturating_sub(self.owed)
    }
}

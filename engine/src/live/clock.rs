//! When the next update is due. minifb's own limiter runs slow, so we keep the deadline.

use std::time::{Duration, Instant};

use crate::UPDATES_PER_SECOND;

const STEP: Duration = Duration::from_nanos(1_000_000_000_u64.div_ceil(UPDATES_PER_SECOND as u64));

/// After a stall (sleep, a breakpoint, a dragged window) any time beyond this is skipped.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);

pub(crate) struct Clock {
    /// The moment that the game has been updated to.
    reached: Instant,
}

impl Clock {
    pub fn starting(now: Instant) -> Self {
        Self { reached: now }
    }

    /// Is an update due? If so, it is counted as done.
    pub fn tick(&mut self, now: Instant) -> bool {
        let behind = now - self.reached;
        self.reached += behind.saturating_sub(MAX_CATCH_UP);
        let due = behind >= STEP;
        if due {
            self.reached += STEP;
        }
        due
    }

    pub fn until_next(&self, now: Instant) -> Duration {
        STEP.saturating_sub(now - self.reached)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The updates run by a machine that looks at the clock `looks` times, `gap_ms` apart.
    fn updates(gap_ms: u64, looks: u64) -> u32 {
        let start = Instant::now();
        let mut clock = Clock::starting(start);
        let mut updates = 0;
        for look in 1..=looks {
            while clock.tick(start + Duration::from_millis(gap_ms * look + 1)) {
                updates += 1;
            }
        }
        updates
    }

    #[test]
    fn fast_and_slow_machines_both_run_3600_updates_a_minute() {
        assert_eq!(updates(1, 60_000), 3600);
        assert_eq!(updates(200, 300), 3600);
    }

    #[test]
    fn a_stall_is_caught_up_by_at_most_a_quarter_of_a_second() {
        assert!((14..=15).contains(&updates(10_000, 1)));
    }
}

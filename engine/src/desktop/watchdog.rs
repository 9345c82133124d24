//! Stops a game that is stuck in a loop, before it takes the machine down with it.

use std::fmt::{self, Display};
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Weak};
use std::thread;
use std::time::{Duration, Instant};

/// A quarter of 1 GiB, because a collection that doubles briefly needs three times its size.
const MAX_MEBIBYTES: usize = 256;
const MAX_SECONDS: u32 = 5;

const TICKS_PER_SECOND: u32 = 50;
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);

/// A tick this long means that the whole process was stopped, as it is at a breakpoint.
const STOPPED: Duration = Duration::from_millis(250);

/// Which limit a game met. It displays as that limit and the likely cause.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Runaway {
    /// The process has grown too much since the watchdog started.
    Memory,
    /// One call has not returned.
    Time,
}

impl Runaway {
    /// What happened.
    pub fn limit(self) -> String {
        match self {
            Self::Memory => format!("the game took over {MAX_MEBIBYTES} MiB of memory"),
            Self::Time => format!("the game was stuck for {MAX_SECONDS} seconds"),
        }
    }

    /// The likely reason, and where to look.
    pub fn cause(self) -> String {
        let cause = match self {
            Self::Memory => "a loop that spawns entities without end",
            Self::Time => "a loop that never ends, such as one that spawns entities",
        };
        format!("{cause}: check that each `while` loop changes what its condition tests")
    }
}

impl Display for Runaway {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (limit, cause) = (self.limit(), self.cause());
        write!(f, "{limit}, and was stopped. The likely cause is {cause}")
    }
}

/// A thread that watches calls into a game, until this value is dropped.
pub struct Watchdog {
    /// 0 between calls. During one, the number of the tick that it is in, from 1.
    tick: Arc<AtomicU32>,
}

impl Watchdog {
    /// Starts the thread. Nothing can interrupt a call, so `stop` must end the process.
    pub fn start(stop: impl FnOnce(Runaway) + Send + 'static) -> Self {
        let tick = Arc::default();
        let watched = Arc::downgrade(&tick);
        let memory_limit = memory_in_use() + (MAX_MEBIBYTES << 20);
        thread::spawn(move || wait_for_runaway(&watched, memory_limit).map(stop));
        Self { tick }
    }

    /// Makes one call under the limits, which costs a few nanoseconds. For one thread at a time.
    pub fn watch<T>(&self, call: impl FnOnce() -> T) -> T {
        let _call = Call::begin(&self.tick);
        call()
    }
}

/// A call in progress. Being dropped ends it, so a panic does too.
struct Call<'a> {
    tick: &'a AtomicU32,
    /// The tick of the call that this one is inside, if any.
    outer_tick: u32,
}

impl<'a> Call<'a> {
    fn begin(tick: &'a AtomicU32) -> Self {
        let outer_tick = tick.load(Relaxed);
        tick.store(1, Relaxed);
        Self { tick, outer_tick }
    }
}

impl Drop for Call<'_> {
    fn drop(&mut self) {
        self.tick.store(self.outer_tick, Relaxed);
    }
}

/// Time is counted in this thread's own ticks, which stop when the process does.
fn wait_for_runaway(tick: &Weak<AtomicU32>, memory_limit: usize) -> Option<Runaway> {
    let mut last_tick = Instant::now();
    loop {
        thread::sleep(TICK);
        // Each step in a debugger lets one tick through, and those must not add up.
        let was_stopped = last_tick.elapsed() > STOPPED;
        last_tick = Instant::now();
        let next = |tick: u32| match tick {
            0 => None,
            _ if was_stopped => Some(1),
            _ => Some(tick + 1),
        };
        match tick.upgrade()?.fetch_update(Relaxed, Relaxed, next) {
            Ok(_) if memory_in_use() > memory_limit => return Some(Runaway::Memory),
            Ok(tick) if tick >= MAX_SECONDS * TICKS_PER_SECOND => return Some(Runaway::Time),
            _ => {}
        }
    }
}

fn memory_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
}

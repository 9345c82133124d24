//! Stops a game that is stuck in a loop, before it uses up the computer's memory.

use std::fmt::{self, Display};
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicU32};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};
use std::{io, thread};

/// A quarter of 1 GiB, because a collection that doubles briefly needs three times its size.
const MAX_MEBIBYTES: usize = 256;
const MAX_SECONDS: u32 = 5;

const TICKS_PER_SECOND: u32 = 50;
const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);

/// A tick this long means that the whole process was stopped, as it is at a breakpoint.
const STOPPED: Duration = Duration::from_millis(250);

/// If output has to wait this long, its reader has stopped reading, as a pager does.
const READER_STOPPED: Duration = Duration::from_secs(1);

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
            Self::Memory => format!("the game used more than {MAX_MEBIBYTES} MiB of memory"),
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
    shared: Arc<Shared>,
}

#[derive(Default)]
struct Shared {
    /// 0 between calls. During one, the number of the tick that it is in, from 1.
    tick: AtomicU32,
    has_two_games: AtomicBool,
    output_is_busy: AtomicBool,
}

impl Watchdog {
    /// Starts the thread. Nothing can interrupt a call, so `stop` must end the process.
    pub fn start(stop: impl FnOnce(Runaway) + Send + 'static) -> Self {
        let shared = Arc::default();
        let watched = Arc::downgrade(&shared);
        let memory_at_start = memory_in_use();
        spawn(Box::new(move || {
            if let Some(runaway) = wait_for_runaway(&watched, memory_at_start) {
                stop(runaway);
            }
        }));
        Self { shared }
    }

    /// Doubles the limit on memory, because going back keeps the present game beside a past one.
    pub(super) fn allow_two_games(&self) {
        self.shared.has_two_games.store(true, Relaxed);
    }

    /// From now on, a call is not stopped for the time that its `println!` waits for a reader.
    pub(super) fn excuse_waiting_output(&self) {
        let watched = Arc::downgrade(&self.shared);
        spawn(Box::new(move || watch_output(&watched)));
    }

    /// Makes one call under the limits, which costs a few nanoseconds. For one thread at a time.
    pub fn watch<T>(&self, call: impl FnOnce() -> T) -> T {
        let _call = Call::begin(&self.shared.tick);
        call()
    }
}

/// `thread::spawn` is slow to compile, and is compiled again for each type of closure.
fn spawn(work: Box<dyn FnOnce() + Send>) {
    thread::spawn(work);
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
fn wait_for_runaway(shared: &Weak<Shared>, memory_at_start: usize) -> Option<Runaway> {
    let mut last_tick = Instant::now();
    loop {
        thread::sleep(TICK);
        let shared = shared.upgrade()?;
        // Each step in a debugger lets one tick through, and those must not add up.
        let was_stopped = last_tick.elapsed() > STOPPED;
        last_tick = Instant::now();
        let next = |tick: u32| match tick {
            0 => None,
            _ if was_stopped => Some(1),
            _ => Some(tick + 1),
        };
        let output_is_busy = shared.output_is_busy.load(Acquire);
        let Ok(tick) = shared.tick.try_update(Relaxed, Relaxed, next) else {
            continue;
        };
        let games = 1 + usize::from(shared.has_two_games.load(Relaxed));
        if memory_in_use() > memory_at_start + games * (MAX_MEBIBYTES << 20) {
            return Some(Runaway::Memory);
        } else if tick >= MAX_SECONDS * TICKS_PER_SECOND && !output_is_busy {
            return Some(Runaway::Time);
        }
    }
}

/// A `println!` that waits holds the lock on its output, so asking for that lock waits with it.
/// An endless loop that prints keeps releasing the lock, and is stopped like any other.
fn watch_output(shared: &Weak<Shared>) {
    while let Some(shared) = shared.upgrade() {
        let start = Instant::now();
        shared.output_is_busy.store(true, Relaxed);
        drop(io::stdout().lock());
        drop(io::stderr().lock());
        if start.elapsed() > READER_STOPPED {
            // The call's time starts again. Between calls the tick stays at 0.
            shared.tick.fetch_min(1, Relaxed);
        }
        shared.output_is_busy.store(false, Release);
        thread::sleep(STOPPED);
    }
}

fn memory_in_use() -> usize {
    memory_stats::memory_stats().map_or(0, |memory| memory.physical_mem)
}

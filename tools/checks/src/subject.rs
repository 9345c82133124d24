//! The game under test, and what is already known about it.

use std::any::{Any, type_name};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use engine::Game;
use engine::harness::{Replay, Watchdog};
use verdict::Advice;

use crate::advice::{Fault, Verdict};
use crate::hands::Hands;

pub(crate) trait AnyGame: Game + Any {}
impl<G: Game + Any> AnyGame for G {}

pub struct Subject {
    pub hands: Hands,
    pub(crate) new_game: fn(u64) -> Box<dyn AnyGame>,
    /// The titles of the steps taught, and the names of the game's challenges.
    pub(crate) taught: Vec<String>,
    pub(crate) watchdog: Option<Watchdog>,
    pub(crate) recording: Recording,
    verdicts: RefCell<BTreeMap<&'static str, Verdict>>,
}

thread_local! {
    /// Where the last panic was. Only a panic hook is told.
    pub(crate) static PANIC_PLACE: RefCell<String> = const { RefCell::new(String::new()) };
}

impl Subject {
    pub fn of<G: Game + 'static>() -> Subject {
        Subject::new(|seed| Box::new(G::new(seed)))
    }

    fn new(new_game: fn(u64) -> Box<dyn AnyGame>) -> Subject {
        Subject {
            hands: Hands::default(),
            new_game,
            taught: Vec::new(),
            watchdog: None,
            recording: Recording::default(),
            verdicts: RefCell::default(),
        }
    }

    /// Has the game kept this challenge?
    pub(crate) fn has(&self, challenge: &str) -> bool {
        self.taught.iter().any(|it| it == challenge)
    }

    /// Tries a rule once, however many others build on it. If it is broken they all fail with its
    /// advice, so a report names the first mistake and not its consequences.
    pub(crate) fn require<R: Fn(&Subject) -> Verdict>(&self, rule: R) -> Verdict {
        self.try_once(name_of::<R>(), &rule)
    }

    pub(crate) fn try_once(
        &self,
        name: &'static str,
        rule: &dyn Fn(&Subject) -> Verdict,
    ) -> Verdict {
        if let Some(known) = self.verdicts.borrow().get(name) {
            return known.clone();
        }
        let tried = panic::catch_unwind(AssertUnwindSafe(|| rule(self)));
        let mut verdict = tried.unwrap_or_else(|panic| Err(panicked(&*panic)));
        match &mut verdict {
            Err(Fault::Broken(advice)) if advice.rule.is_none() => {
                advice.rule = Some(sentence(name));
                advice.replay = self.recording.replay();
            }
            Err(Fault::Stopped(advice)) => {
                // Every rule that plays this far meets the same fault, each with other input.
                let verdicts = self.verdicts.borrow();
                let earlier = verdicts.values().find_map(|verdict| match verdict {
                    Err(Fault::Stopped(it)) if it.happened == advice.happened => Some(it.clone()),
                    _ => None,
                });
                advice.replay = self.recording.replay();
                *advice = earlier.unwrap_or(advice.clone());
            }
            _ => {}
        }
        self.verdicts.borrow_mut().insert(name, verdict.clone());
        verdict
    }

    /// Makes a call into the game, under the limits on time and memory.
    pub(crate) fn call<T>(&self, call: impl FnOnce() -> T) -> T {
        match &self.watchdog {
            Some(watchdog) => watchdog.watch(call),
            None => call(),
        }
    }
}

/// The name of the function whose type is `R`.
pub(crate) fn name_of<R>() -> &'static str {
    type_name::<R>().rsplit("::").next().unwrap_or_default()
}

pub(crate) fn sentence(name: &str) -> String {
    name.replace('_', " ")
}

fn panicked(panic: &(dyn Any + Send)) -> Fault {
    let formatted = panic.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(panic.downcast_ref::<&str>().copied());
    let happened = PANIC_PLACE.with_borrow(|place| format!("the game panicked at {place}"));
    let cause = format!("{:.500}", message.unwrap_or_default());
    Fault::Stopped(Box::new(Advice::stopped(&happened, &cause)))
}

/// The input of the latest game, unless its world was arranged. The watchdog's thread reads it too.
#[derive(Clone, Default)]
pub(crate) struct Recording(Arc<Mutex<Option<Replay>>>);

impl Recording {
    pub fn lock(&self) -> MutexGuard<'_, Option<Replay>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn replay(&self) -> Option<verdict::Replay> {
        let replay = self.lock();
        let replay = replay.as_ref().filter(|it| it.updates() > 0);
        replay.map(|replay| verdict::Replay {
            text: replay.to_string(),
            updates: replay.updates(),
        })
    }
}

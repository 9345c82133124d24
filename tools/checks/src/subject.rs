//! The game under test, and what is already known about it.

use std::any::{Any, type_name};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use engine::Game;
use engine::harness::{Replay, Watchdog};
use verdict::{Advice, Order};

use crate::adapters::Adapters;
use crate::advice::{Fault, Verdict};
use crate::rule::{Kind, Rule};

pub(crate) trait AnyGame: Game + Any {}
impl<G: Game + Any> AnyGame for G {}

pub(crate) type Syllabus = &'static [Rule<Subject>];

pub struct Subject {
    pub adapters: Adapters,
    pub(crate) new_game: fn(u64) -> Box<dyn AnyGame>,
    pub(crate) order: Order,
    pub(crate) syllabus: Syllabus,
    /// Looks for the sign of the step or challenge with this title.
    pub(crate) find_sign: fn(&Subject, &str) -> Verdict<bool>,
    pub(crate) watchdog: Option<Watchdog>,
    pub(crate) recording: Recording,
    signs: RefCell<BTreeMap<&'static str, bool>>,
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
            adapters: Adapters::default(),
            new_game,
            order: Order::default(),
            syllabus: &[],
            find_sign: |_, _| Ok(false),
            watchdog: None,
            recording: Recording::default(),
            signs: RefCell::default(),
            verdicts: RefCell::default(),
        }
    }

    /// Has the game reached this step, or begun this challenge or assignment? A step needs both
    /// the order and its sign, so a game that is not that far still passes its earlier steps.
    pub(crate) fn has(&self, title: &'static str) -> bool {
        let is_taught = self.order.taught.iter().any(|it| it == title);
        let first_rule = self.syllabus.iter().find(|rule| rule.step == title);
        match first_rule.map(|rule| rule.kind) {
            Some(Kind::Challenge) => is_taught || self.shows_sign(title),
            Some(Kind::Step) => is_taught && self.shows_sign(title),
            _ => is_taught,
        }
    }

    fn shows_sign(&self, title: &'static str) -> bool {
        if let Some(&known) = self.signs.borrow().get(title) {
            return known;
        }
        // The rule that asks may be in the middle of a game, whose replay must be kept.
        let replay = self.recording.lock().take();
        let sign = AssertUnwindSafe(|| (self.find_sign)(self, title));
        let shown = matches!(panic::catch_unwind(sign), Ok(Ok(true)));
        *self.recording.lock() = replay;
        self.signs.borrow_mut().insert(title, shown);
        shown
    }

    /// Has the game come so far that this rule no longer holds?
    pub(crate) fn has_outgrown(&self, rule: &Rule<Subject>) -> bool {
        rule.until.iter().any(|title| self.has(title))
    }

    /// Tries a rule that another builds on, unless it has ended. It is tried only once. If it is
    /// broken, all that build on it fail with its advice, so a report names the first mistake.
    pub(crate) fn require<R: Fn(&Subject) -> Verdict>(&self, rule: R) -> Verdict {
        let name = type_name::<R>().rsplit("::").next();
        let mut rules = self.syllabus.iter();
        match rules.find(|it| Some(it.function_name) == name) {
            Some(listed) if self.has_outgrown(listed) => Ok(()),
            Some(listed) => self.try_once(listed),
            // A function that the syllabus does not list is a part of the rule that needs it.
            None => rule(self),
        }
    }

    pub(crate) fn try_once(&self, rule: &Rule<Subject>) -> Verdict {
        let name = rule.function_name;
        if let Some(known) = self.verdicts.borrow().get(name) {
            return known.clone();
        }
        let tried = panic::catch_unwind(AssertUnwindSafe(|| (rule.function)(self)));
        let mut verdict = tried.unwrap_or_else(|panic| Err(panicked(&*panic)));
        match &mut verdict {
            Err(Fault::Broken(advice)) if advice.rule.is_none() => {
                advice.rule = Some(rule.name());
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

    /// Shortens the replay that goes with any advice.
    pub fn end_at(&self, updates: u32) {
        if let Some(replay) = &mut *self.lock() {
            replay.resize(updates);
        }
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

//! Trying the rules: for `cargo course`, and for a unit's own test.

use std::io::{self, Read, Write};
use std::process::{self, ExitCode};
use std::{env, panic, thread};

use engine::harness::{Runaway, Watchdog};
use verdict::{Advice, DeJson, Event, MARK, Order, Outcome, SerJson};

use crate::advice::Fault;
use crate::rule::Kind;
use crate::signs;
use crate::subject::{PANIC_PLACE, Subject, Syllabus};
use crate::syllabus::SYLLABUS;

/// The whole program that `cargo course` builds round a game. Its argument is an [`Order`].
pub fn serve(mut subject: Subject) -> ExitCode {
    let argument = env::args().nth(1).unwrap_or_default();
    let order = Order::deserialize_json(&argument).expect("an order from `cargo course`");

    // The pipe closes when `cargo course` ends, even if it is killed.
    thread::spawn(|| {
        let _ = io::stdin().read(&mut [0]);
        process::exit(1);
    });
    panic::set_hook(Box::new(|panic| {
        PANIC_PLACE.set(panic.location().map_or_default(ToString::to_string));
    }));
    let recording = subject.recording.clone();
    subject.watchdog = Some(Watchdog::start(move |runaway: Runaway| {
        let mut advice = Advice::stopped(&runaway.limit(), &runaway.cause());
        advice.replay = recording.replay();
        send(Event::Stopped(advice));
        process::exit(1);
    }));
    judge(subject, order, SYLLABUS, &mut send);
    ExitCode::SUCCESS
}

/// Asserts that every rule of these steps and challenges holds, and that each has one.
pub fn assert_rules(subject: Subject, taught: Vec<String>) {
    let (mut problems, survey) = (String::new(), false);
    let order = Order { taught, survey };
    judge(subject, order, SYLLABUS, &mut |event| match event {
        Event::NoRule(title) => problems += &format!("no rule is listed under \"{title}\"\n"),
        Event::Judged(name, Outcome::Unchecked(need)) => {
            problems += &format!("{name}: unchecked, since it needs {need}\n");
        }
        // The rules that build on a broken one repeat its advice.
        Event::Judged(name, Outcome::Failed(it)) if it.rule.iter().all(|it| *it == name) => {
            problems += &format!("{name}\n{}\n", it.lines());
        }
        _ => {}
    });
    let hint = "If you changed a number on purpose, change it in tools/checks/src/numbers.rs too.";
    assert!(problems.is_empty(), "{problems}{hint}");
}

fn send(event: Event) {
    let line = format!("{MARK}{}\n", event.serialize_json());
    let _ = io::stdout().write_all(line.as_bytes());
}

fn judge(mut game: Subject, order: Order, rules: Syllabus, tell: &mut dyn FnMut(Event)) {
    (game.order, game.syllabus, game.find_sign) = (order, rules, signs::find);
    let mut planned = Vec::new();
    for title in &game.order.taught {
        planned.extend(rules.iter().filter(|it| it.step == title));
        if planned.last().is_none_or(|it| it.step != title) {
            tell(Event::NoRule(title.clone()));
        }
    }
    // The plan is sent before the game has run at all, so it cannot go by the game's signs.
    let is_ordered = |title: &&str| game.order.taught.iter().any(|it| it == title);
    planned.retain(|it| game.order.survey || !it.until.iter().any(is_ordered));
    for rule in &planned {
        tell(Event::Planned(rule.name(), rule.step.to_owned()));
    }
    for rule in planned.iter().filter(|it| !game.has_outgrown(it)) {
        let outcome = match game.try_once(rule) {
            Ok(()) => Outcome::Passed,
            Err(Fault::Broken(advice) | Fault::Stopped(advice)) => Outcome::Failed(*advice),
            Err(Fault::Unchecked(need)) => Outcome::Unchecked(need.to_owned()),
        };
        tell(Event::Judged(rule.name(), outcome));
    }
    tell(Event::Finished);

    // A game without a challenge fails its first rule within a few updates, so this is quick.
    let challenges = rules.chunk_by(|a, b| a.step == b.step);
    for all in challenges.filter(|it| it[0].kind == Kind::Challenge) {
        let mut rules = all.iter().filter(|it| !game.has_outgrown(it)).peekable();
        if rules.peek().is_some() && rules.all(|it| game.try_once(it).is_ok()) {
            tell(Event::Done(all[0].step.to_owned()));
        }
    }
}

#[cfg(test)]
mod tests {
    use engine::{Canvas, Game, Input, Report};

    use super::*;
    use crate::advice::{Verdict, fail};
    use crate::rule::Rule;

    struct Empty;

    impl Game for Empty {
        fn new(_: u64) -> Self {
            Empty
        }
        fn update(&mut self, _: &Input, _: f32) {}
        fn draw(&self, _: &mut Canvas) {}
        fn inspect(&self, _: &mut Report) {}
    }

    fn unlisted(_: &Subject) -> Verdict {
        fail!(expected: "a", happened: "b", cause: "the unlisted function",)
    }

    const fn challenge(name: &'static str, function: fn(&Subject) -> Verdict) -> Rule<Subject> {
        Rule {
            step: name,
            kind: Kind::Challenge,
            until: &[],
            function_name: name,
            function,
        }
    }

    const RULES: Syllabus = &[
        challenge("right", |_| Ok(())),
        challenge("wrong", |game| game.require(unlisted)),
        Rule {
            until: &["right"],
            ..challenge("ended", |_| Ok(()))
        },
    ];

    fn events(taught: &str) -> Vec<Event> {
        let (taught, survey, mut all) = (vec![taught.to_owned()], false, Vec::new());
        let (game, order) = (Subject::of::<Empty>(), Order { taught, survey });
        judge(game, order, RULES, &mut |event| all.push(event));
        all
    }

    #[test]
    fn a_rule_fails_with_the_advice_of_an_unlisted_function_that_it_builds_on() {
        let Event::Judged(_, Outcome::Failed(advice)) = &events("wrong")[1] else {
            panic!("the rule did not fail");
        };
        assert_eq!(advice.cause, "the unlisted function");
        assert_eq!(advice.rule.as_deref(), Some("wrong"));
    }

    #[test]
    fn a_challenge_whose_rules_have_all_ended_is_not_done() {
        let done = events("right").into_iter().filter_map(|event| match event {
            Event::Done(name) => Some(name),
            _ => None,
        });
        assert_eq!(Vec::from_iter(done), ["right"]);
    }
}

//! Trying the rules: for `cargo course`, and for a unit's own test.

use std::io::{self, Read, Write};
use std::process::{self, ExitCode};
use std::{env, panic, thread};

use engine::harness::{Runaway, Watchdog};
use verdict::{Advice, DeJson, Event, MARK, Order, Outcome, SerJson};

use crate::advice::Fault;
use crate::rule::Kind;
use crate::signs;
use crate::subject::{PANIC_PLACE, Subject};
use crate::syllabus::{Entry, entries, syllabus};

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
        PANIC_PLACE.set(
            panic
                .location()
                .map(ToString::to_string)
                .unwrap_or_default(),
        );
    }));
    let recording = subject.recording.clone();
    subject.watchdog = Some(Watchdog::start(move |runaway: Runaway| {
        let mut advice = Advice::stopped(&runaway.limit(), &runaway.cause());
        advice.replay = recording.replay();
        send(Event::Stopped(advice));
        process::exit(1);
    }));
    judge(subject, order, &mut send);
    ExitCode::SUCCESS
}

/// Asserts that every rule of these steps and challenges holds, and that each has one.
pub fn assert_rules(subject: Subject, taught: Vec<String>) {
    let mut problems = Vec::new();
    let order = Order {
        taught,
        survey: false,
    };
    judge(subject, order, &mut |event| match event {
        Event::NoRule(title) => problems.push(format!("no rule is listed under \"{title}\"")),
        Event::Judged(name, Outcome::Unchecked(need)) => {
            problems.push(format!("{name}: unchecked, since it needs {need}"));
        }
        Event::Judged(name, Outcome::Failed(it))
            if it.rule.as_ref().is_none_or(|it| *it == name) =>
        {
            let Advice {
                expected,
                happened,
                cause,
                ..
            } = it;
            problems.push(format!(
                "{name}\n  expected: {expected}\n  happened: {happened}\n  likely cause: {cause}"
            ));
        }
        _ => {}
    });
    assert!(
        problems.is_empty(),
        "{}\n\nIf you changed a number on purpose, change it in tools/checks/src/numbers.rs too.",
        problems.join("\n")
    );
}

fn send(event: Event) {
    let line = format!("{MARK}{}\n", event.serialize_json());
    let _ = io::stdout().write_all(line.as_bytes());
}

fn judge(mut subject: Subject, order: Order, tell: &mut dyn FnMut(Event)) {
    (subject.order, subject.syllabus, subject.find_sign) = (order, syllabus(), signs::find);
    let (game, entries) = (&subject, entries());
    let try_rule = |it: &Entry| game.try_once(it.rule.function_name, &it.function);

    let mut planned = Vec::new();
    for title in &game.order.taught {
        let before = planned.len();
        planned.extend(entries.iter().filter(|it| it.rule.step == title));
        if planned.len() == before {
            tell(Event::NoRule(title.clone()));
        }
    }
    // The plan is sent before the game has run at all, so it cannot go by the game's signs.
    let is_ordered = |title: &&str| game.order.taught.iter().any(|it| it == title);
    planned.retain(|it| game.order.survey || !it.rule.until.iter().any(is_ordered));
    let plan = planned.iter().map(|it| verdict::Rule {
        name: it.rule.name(),
        step: it.rule.step.to_owned(),
    });
    tell(Event::Planned(plan.collect()));
    for entry in planned.iter().filter(|it| !game.has_outgrown(&it.rule)) {
        let outcome = match try_rule(entry) {
            Ok(()) => Outcome::Passed,
            Err(Fault::Broken(advice) | Fault::Stopped(advice)) => Outcome::Failed(*advice),
            Err(Fault::Unchecked(need)) => Outcome::Unchecked(need.to_owned()),
        };
        tell(Event::Judged(entry.rule.name(), outcome));
    }
    tell(Event::Finished);

    // A game without a challenge fails its first rule within a few updates, so this is quick.
    for step in entries.chunk_by(|a, b| a.rule.step == b.rule.step) {
        let holds = |it: &Entry| game.has_outgrown(&it.rule) || try_rule(it).is_ok();
        if step[0].rule.kind == Kind::Challenge && step.iter().all(holds) {
            tell(Event::Done(step[0].rule.step.to_owned()));
        }
    }
}

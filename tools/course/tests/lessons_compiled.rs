//! The lessons' claims that need the compiler. Slow, so ignored by default and run by `.ci/run`.
//!
//! To try only some of the course, set `COURSE_ONLY` to a list of units, steps and challenges, such
//! as `5`, `5.2,5.3` or `lasers`. The word `challenges` stands for all the challenges.

mod common;

use std::collections::BTreeSet;
use std::path::PathBuf;

use common::{Checkout, assert_has};
use course::{Mirror, Point, Project, Purpose, Source};
use testkit::{Picture, run_replay};

/// Whether `COURSE_ONLY` asks for this point. If it is not set, every point is wanted.
fn is_wanted(point: &Point) -> bool {
    let Ok(only) = std::env::var("COURSE_ONLY") else {
        return true;
    };
    only.split(',').any(|word| {
        let wanted = (word != "challenges").then(|| Checkout::real().point(word));
        match (wanted, point) {
            (None, Point::Challenge(_)) => true,
            (Some(Point::Unit(wanted)), Point::Step(unit, _)) => wanted == *unit,
            (wanted, _) => wanted.as_ref() == Some(point),
        }
    })
}

/// Builds a game. Returns the program, or else the compiler's errors.
fn build(name: &str, source: Source) -> Result<PathBuf, String> {
    let course = Checkout::real().course();
    let (mirror, project) = (
        Mirror::claim(&course, name).unwrap(),
        Project::of(&course, source).unwrap(),
    );
    mirror.write(&course, &project, Purpose::Play).unwrap();
    let build = mirror.build().unwrap();
    build.program.clone().ok_or(build.error_text())
}

/// The game must pass, with no rule unchecked and no warning.
#[track_caller]
fn assert_passes(name: &str, source: &Source, arguments: &[&str]) {
    let report = Checkout::real().check(name, source, arguments).succeeds();
    assert!(
        report.ends_with(" rules passed.\n") && !report.contains("warning"),
        "{report}"
    );
}

/// Each diff with this label: where it is, its point, the game with it, and its quote.
fn asides(label: &str) -> Vec<(String, String, Source, String)> {
    let course = Checkout::real().course();
    let asides = course
        .asides()
        .into_iter()
        .filter(|(owner, it)| it.label == label && is_wanted(owner));
    let found = asides.map(|(owner, aside)| {
        let source = course.with_aside(&owner, aside).unwrap();
        let quote = aside.quote.clone().unwrap_or_default();
        (
            format!("{owner}, line {}", aside.line),
            owner.to_string(),
            source,
            quote,
        )
    });
    found.collect()
}

fn says(output: &str, quote: &str) -> bool {
    quote.lines().all(|line| output.contains(line.trim()))
}

#[test]
#[ignore = "compiles a game"]
fn the_first_sprite_draws_unit_1s_picture() {
    if !is_wanted(&Point::Step(2, 1)) {
        return;
    }
    let real = Checkout::real();
    let program = build("first sprite", real.source("2.1")).unwrap();
    let unit = real.0.join(&real.course().units[0]);
    for (replay, name) in [("0", "start"), ("300", "drift")] {
        let path = unit.join(format!("tests/snapshots/{name}.snap.png"));
        let snapshot = Picture::decode(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!(snapshot.difference(&run_replay(&program, replay).1), None);
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_step_and_challenge_fails_its_check_before_and_passes_it_after() {
    let (real, course) = (Checkout::real(), Checkout::real().course());
    let steps = course.steps.iter().map(|it| it.point.clone());
    let challenges = course.challenges.iter().map(|it| it.point.clone());
    for point in steps.chain(challenges).filter(is_wanted) {
        let (name, (what, _)) = (point.to_string(), course.describe(&point).unwrap());
        let before = course.before(&point).unwrap();
        let checked = real.check("steps", &before, &[&name]);
        assert_eq!(checked.code, Some(1), "{}", checked.stdout);
        let (first, _) = checked.stdout.split_once(", at ").unwrap();
        assert_has(first, &format!("reread: {what}"));
        if let Point::Step(..) = point {
            assert_has(
                &real.check("steps", &before, &[]).succeeds(),
                &format!("Next: {what}"),
            );
        }
        assert_passes("steps", &course.after(&point).unwrap(), &[&name]);
    }
    if is_wanted(&course.last_unit()) {
        let report = real.check("steps", &real.source("end"), &[]).succeeds();
        assert_has(&report, "That is every step");
    }
}

#[test]
#[ignore = "compiles many games"]
fn a_game_that_keeps_a_challenge_is_still_checked_in_later_units() {
    let course = Checkout::real().course();
    let last = course.challenges_unit();
    let passes = |unit: usize, with: &[String]| {
        let game = course.after_with(&Point::Unit(unit), with).unwrap();
        let (with, unit) = (with.join(","), unit.to_string());
        assert_passes("kept", &game, &[&unit]);
        assert_passes("kept", &game, &["--with", &with, &unit]);
    };
    for challenge in course.challenges.iter().filter(|it| is_wanted(&it.point)) {
        (challenge.unit + 1..=last)
            .for_each(|unit| passes(unit, std::slice::from_ref(&challenge.title)));
    }
    // These two answers both set vy, as the page says.
    let both = ["fly", "jump"].into_iter();
    for left_out in both.filter(|name| is_wanted(&Checkout::real().point(name))) {
        let names = course.challenges.iter().map(|it| it.title.clone());
        passes(
            last,
            &names.filter(|name| name != left_out).collect::<Vec<_>>(),
        );
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_quoted_compiler_error_still_occurs() {
    for (place, _, source, quote) in asides("error") {
        let errors = build("errors", source).expect_err(&place);
        assert!(says(&errors, &quote), "{place}:\n{errors}");
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_mistake_gets_its_own_advice_first() {
    let (mut causes, mut wrong) = (BTreeSet::new(), String::new());
    for (place, point, source, quote) in asides("mistake") {
        let checked = Checkout::real().check("mistakes", &source, &[&point]);
        let first = checked.stdout.split("reread:").next().unwrap();
        let advice = first.split_once("happened:").map(|(_, it)| it.to_owned());
        if checked.code != Some(1) || !says(first, &quote) || !causes.insert(advice) {
            wrong += &format!("{place}:\n{first}\n");
        }
    }
    assert!(
        wrong.is_empty(),
        "these do not get the quoted advice, or share it:\n{wrong}"
    );
}

#[test]
#[ignore = "compiles many games"]
fn each_experiment_runs_and_prints_what_is_quoted() {
    for (place, point, source, quote) in asides("try") {
        let built = build("experiments", source.clone());
        let program = built.unwrap_or_else(|errors| panic!("{place}:\n{errors}"));
        let (run, _) = run_replay(&program, "120 up left");
        if !says(&run.stdout, &quote) {
            let report = Checkout::real()
                .check("experiments", &source, &[&point])
                .stdout;
            assert!(says(&report, &quote), "{place}:\n{report}");
        }
    }
}

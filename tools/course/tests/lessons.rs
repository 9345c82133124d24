//! The real lessons, code and rules say the same thing. `lessons_compiled.rs` has the slow half.

mod common;

use std::collections::BTreeSet;

use common::Checkout;
use course::{Point, Source, lessons};

#[test]
fn the_code_is_what_the_lessons_make() {
    let drift = lessons::drift(&Checkout::real().course());
    let drift = drift.unwrap_or_else(|error| panic!("{error:#}"));
    let files: Vec<&String> = drift.keys().collect();
    assert!(
        files.is_empty(),
        "These differ from the lessons: {files:#?}\nPut the change in a diff, and run `cargo course sync`."
    );
}

#[test]
fn every_step_challenge_and_assignment_has_a_rule() {
    let (course, rules) = (Checkout::real().course(), checks::SYLLABUS);
    for point in course.topics().map(|it| it.point.clone()) {
        let mut taught = rules
            .iter()
            .filter_map(|rule| course.point_titled(rule.step));
        let (what, place) = course.describe(&point).unwrap();
        assert!(
            taught.any(|it| it == point),
            "tools/checks/src/syllabus.rs has no rule for {what}, at {place}"
        );
    }
}

#[test]
fn every_rule_has_a_name_of_its_own_and_a_step_that_exists() {
    let (course, mut names) = (Checkout::real().course(), BTreeSet::new());
    for rule in checks::SYLLABUS {
        let name = rule.name();
        for title in [rule.step].iter().chain(rule.until) {
            let exists = course.point_titled(title).is_some();
            assert!(
                exists,
                "the rule `{name}` names the step \"{title}\", which no lesson has"
            );
        }
        assert!(names.insert(name.clone()), "two rules are called `{name}`");
    }
}

#[test]
fn every_labelled_diff_has_a_label_that_is_tested() {
    let course = Checkout::real().course();
    for (owner, aside) in course.asides() {
        let place = format!("{owner}, line {}", aside.line);
        match aside.label.as_str() {
            "error" | "mistake" => assert!(aside.quote.is_some(), "{place} quotes nothing"),
            "try" => {}
            other => panic!("{place}: no test runs a diff labelled `{other}`"),
        }
    }
}

#[test]
fn each_challenges_answer_fits_every_unit_that_has_challenges_from_its_own_on() {
    let course = Checkout::real().course();
    for challenge in &course.challenges {
        for unit in challenge.unit..=course.challenges_unit() {
            let game =
                course.after_with(&Point::Unit(unit), std::slice::from_ref(&challenge.title));
            game.unwrap_or_else(|error| panic!("on unit {unit}: {error:#}"));
        }
    }
}

#[test]
fn a_brief_is_followed_by_a_hint_and_then_by_a_folded_answer() {
    let course = Checkout::real().course();
    let mut briefs = 0;
    for (page, section) in course.sections() {
        let paragraph = |start: &str| {
            let found = section.paragraphs.iter().find(|it| it.0.starts_with(start));
            found.map(|(_, range)| range.start)
        };
        if let Some(brief) = paragraph("Your turn.") {
            let step = &page.text[brief..paragraph("Run it.").expect(&section.heading)];
            let parts = ["<summary>Hint", "<summary>The answer", "```diff"].map(|it| step.find(it));
            assert!(
                parts[0].is_some() && parts.is_sorted(),
                "{}",
                section.heading
            );
            briefs += 1;
        }
    }
    assert!(briefs > 0, "no step has a brief");
}

/// The lines that a step adds and does not also remove, apart from blank lines, comments and lines
/// of closing brackets.
fn typed_lines(before: &Source, after: &Source) -> usize {
    let code = |source: &Source| {
        let text = source.files.values().map(|it| String::from_utf8_lossy(it));
        let lines = text.collect::<Vec<_>>().join("\n");
        let is_typed =
            |it: &&str| !it.starts_with("//") && !it.chars().all(|it| ")]};,".contains(it));
        let lines = lines.lines().map(str::trim).filter(is_typed);
        lines.map(str::to_owned).collect::<Vec<_>>()
    };
    let mut added = code(after);
    for line in code(before) {
        if let Some(index) = added.iter().position(|it| *it == line) {
            added.swap_remove(index);
        }
    }
    added.len()
}

#[test]
fn steps_are_short_and_the_learner_writes_half_of_them() {
    let course = Checkout::real().course();
    // For each part of the course, whether each step is the learner's to write.
    let mut parts = [Vec::new(), Vec::new()];
    for (page, section) in course.sections() {
        let Some(point @ Point::Step(unit, _)) = &section.point else {
            continue;
        };
        if !section.heading.starts_with("Step") {
            continue;
        }
        let is_part_two = *unit > course.challenges_unit();
        let mut paragraphs = section.paragraphs.iter().map(|it| &page.text[it.1.clone()]);
        parts[usize::from(is_part_two)].push(paragraphs.any(|it| it.starts_with("**Your turn.**")));
        let typed = typed_lines(
            &course.before(point).unwrap(),
            &course.after(point).unwrap(),
        );
        println!("step {point}: {typed} typed lines");
        let most = match section.heading.split_once(": ") {
            // The writer of the events and all three of their readers must change together.
            Some((_, "Events")) => 50,
            // The learner is told to copy the 12 lines of the table, and does not type them.
            Some((_, "Waves")) => 45 + 12,
            _ => 45,
        };
        assert!(
            !is_part_two || typed <= most,
            "step {point} has {typed} typed lines"
        );
    }
    for steps in parts {
        let (own, all) = (steps.iter().filter(|it| **it).count(), steps.len());
        println!("the learner writes {own} of {all} steps");
        assert!(
            all > 0 && 2 * own >= all,
            "the learner writes only {own} of {all} steps"
        );
    }
}

//! The lessons' claims that need the compiler. Slow, so ignored by default and run by `.ci/run`.

mod common;

use std::collections::BTreeSet;
use std::process::Command;

use common::{build, check, course, edited, root, source, steps};
use course::{Aside, Point, Source};
use testkit::{Picture, run, run_replay};

/// Each diff with this label: where it is, its unit, the game with it applied, and its quote.
fn asides(label: &str) -> Vec<(String, Point, Source, String)> {
    let (course, mut found) = (course(), Vec::new());
    for lesson in &course.lessons {
        for aside @ Aside { edits, quote, .. } in &lesson.asides {
            if aside.label == label {
                let place = format!("{}, line {}", lesson.path(), edits[0].line);
                let source = course.with_aside(lesson, aside).unwrap();
                let quote = quote.clone().unwrap_or_default();
                found.push((place, Point::unit(lesson.unit), source, quote));
            }
        }
    }
    assert!(!found.is_empty(), "no diff is labelled {label}");
    found
}

fn says(output: &str, quote: &str) -> bool {
    quote.lines().all(|line| output.contains(line.trim()))
}

#[test]
#[ignore = "compiles many games"]
fn the_game_builds_cleanly_and_runs_after_every_step() {
    let course = course();
    for point in [Point::unit(0)].into_iter().chain(steps(&course)) {
        let built = build("steps", &course.after(point).unwrap());
        let (program, warnings) = built.unwrap_or_else(|errors| panic!("{point}:\n{errors}"));
        assert_eq!(warnings, "", "{point}");
        let (_, frame) = run_replay(&program, "300");
        let blank = frame.pixels.iter().all(|&pixel| pixel == 0);
        assert_eq!(
            blank,
            ["0", "1.1"].contains(&&*point.to_string()),
            "{point}"
        );
    }
}

#[test]
#[ignore = "compiles a game"]
fn step_2_1_draws_unit_1s_picture() {
    let (program, _) = build("step-2-1", &source("2.1")).unwrap();
    for (replay, name) in [("0", "start"), ("300", "drift")] {
        let path = root().join(format!("unit1-drift/tests/snapshots/{name}.snap.png"));
        let snapshot = Picture::decode(&std::fs::read(path).unwrap()).unwrap();
        assert_eq!(snapshot.difference(&run_replay(&program, replay).1), None);
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_step_fails_its_check_before_and_passes_it_after() {
    let course = course();
    for point in steps(&course) {
        let (passed, report) = check("steps", point, &course.before(point).unwrap());
        assert!(
            !passed && report.contains(&format!("FAILED  {point}")),
            "{report}"
        );
        assert!(
            report.contains(&format!("reread: step {point},")),
            "{report}"
        );
        let (passed, report) = check("steps", point, &course.after(point).unwrap());
        assert!(passed, "{report}");
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_start_fails_its_units_check_and_each_finished_unit_passes() {
    let course = course();
    for unit in (1..=course.lessons.len()).map(Point::unit) {
        let (passed, report) = check("units", unit, &course.before(unit).unwrap());
        assert!(
            !passed && !report.contains("the game to keep running"),
            "{report}"
        );
        let (passed, report) = check("units", unit, &course.after(unit).unwrap());
        assert!(passed, "{report}");
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_quoted_compiler_error_still_occurs() {
    for (place, _, source, quote) in asides("error") {
        let errors = build("errors", &source).expect_err(&place);
        assert!(says(&errors, &quote), "{place}:\n{errors}");
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_mistake_gets_its_own_advice_first() {
    let mut causes = BTreeSet::new();
    for (place, unit, source, quote) in asides("mistake") {
        let (passed, report) = check("mistakes", unit, &source);
        let (first, _) = report.split_once("reread:").expect(&place);
        assert!(!passed && says(first, &quote), "{place}:\n{report}");
        let (_, cause) = first.split_once("likely cause:").unwrap();
        assert!(causes.insert(cause.to_owned()), "{place} shares its advice");
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_experiment_runs_and_prints_what_is_quoted() {
    for (place, unit, source, quote) in asides("try") {
        let built = build("experiments", &source);
        let (program, _) = built.unwrap_or_else(|errors| panic!("{place}:\n{errors}"));
        let (run, _) = run_replay(&program, "120 up left");
        if !says(&run.stdout, &quote) {
            let (_, report) = check("experiments", unit, &source);
            assert!(says(&report, &quote), "{place}:\n{report}");
        }
    }
}

#[test]
#[ignore = "compiles games"]
fn unit_2s_answers_draw_what_the_challenges_do() {
    for name in ["second-player", "flame"] {
        let (_, _, source, _) = asides(name).remove(0);
        let (answer, warnings) = build("answers", &source).unwrap();
        assert_eq!(warnings, "");
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args([
            "build",
            "--quiet",
            "--package",
            "challenges",
            "--features",
            name,
        ]);
        run(cargo.current_dir(root())).succeeds();
        let challenge = answer.with_file_name("challenges");

        // Within half a second there is no asteroid, and the top rows hold unit 4's text.
        for replay in ["0", "20 left", "9 right;1", "9 left right"] {
            let [ours, theirs] = [&answer, &challenge].map(|it| run_replay(it, replay).1.pixels);
            assert!(ours[50 * 800..] == theirs[50 * 800..], "{name}: {replay}");
        }
    }
}

#[test]
#[ignore = "compiles many games"]
fn a_curious_edit_works_or_stops_with_a_message_that_names_it() {
    for (constants, value, works) in [
        ("PLAYER_SIZE", "0.0", true),
        ("PLAYER_SIZE", "900.0", true),
        ("PLAYER_SPEED", "1e9", true),
        ("ASTEROID_MIN_SIZE ASTEROID_MAX_SIZE", "0", true),
        ("ASTEROID_MIN_SIZE ASTEROID_MAX_SIZE", "900", true),
        ("ASTEROID_MAX_SIZE", "0", false),
        ("ASTEROID_MAX_SPEED", "1e9", true),
        ("ASTEROID_MIN_SPEED", "1e9", false),
        ("SPAWN_INTERVAL", "0.0001", true),
        ("SPAWN_INTERVAL", "1e-12", false),
        ("SPAWN_INTERVAL", "0.0", false),
    ] {
        let mut source = source("4");
        for name in constants.split(' ') {
            let kind = if value.contains(['.', 'e']) {
                "f32"
            } else {
                "u32"
            };
            let start = format!("const {name}: {kind} = ");
            source = edited(source, &start, &format!("{start}{value}; // "));
        }
        let message = build("curious", &source).and_then(|(program, _)| {
            let (folder, mut game) = (tempfile::tempdir().unwrap(), Command::new(program));
            std::fs::write(folder.path().join("r"), "100 left\n400 right").unwrap();
            let run = run(game
                .args(["--replay", "r", "--screenshot", "a.png"])
                .current_dir(&folder));
            if run.code == Some(0) {
                Ok(())
            } else {
                Err(run.stderr)
            }
        });
        match message {
            Ok(()) => assert!(works, "{constants} = {value} ran"),
            Err(message) => assert!(!works && message.contains(constants), "{message}"),
        }
    }
}

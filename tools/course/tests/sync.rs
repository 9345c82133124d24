//! `cargo course sync`, and what it makes of a lesson.

mod common;

use common::tiny::{fresh, title};
use common::{Checkout, assert_has, git, read, replace, write};
use course::Source;
use tempfile::TempDir;
use testkit::Run;

fn sync(course: &Checkout) -> Run {
    course.run(&course.0, &["sync"])
}

fn committed() -> (TempDir, Checkout) {
    let (home, course) = fresh();
    sync(&course).succeeds();
    git(&course.0, "init --quiet");
    git(&course.0, "add .");
    git(&course.0, "commit --quiet --message first");
    (home, course)
}

#[test]
fn it_writes_each_unit_and_the_challenges_from_the_lessons() {
    let (_home, course) = fresh();
    assert_has(
        &sync(&course).succeeds(),
        "wrote unit2-rest/src/systems.rs\n",
    );
    assert_eq!(
        Source::read(&course.0.join("unit1-dot")).unwrap(),
        course.source("1")
    );
    assert_has(
        &read(course.0.join("unit2-rest/src/main.rs")),
        "<unit2_rest::AsteroidDodge>",
    );
    assert_eq!(sync(&course).succeeds(), "The code matches the lessons.\n");
}

#[test]
#[ignore = "needs git"]
fn a_change_to_one_lesson_reaches_every_later_game_as_often_as_it_is_made() {
    let (_home, course) = committed();
    for (from, to) in [("id, 2.0", "id, 3.0"), ("id, 3.0", "id, 4.0")] {
        replace(course.0.join("unit1-dot/README.md"), from, to);
        sync(&course).succeeds();
        for game in ["unit1-dot", "unit2-rest"] {
            assert_has(&read(course.0.join(game).join("src/lib.rs")), to);
        }
    }
}

#[test]
#[ignore = "needs git"]
fn it_lists_every_change_that_no_longer_applies_and_writes_nothing() {
    let (_home, course) = committed();
    replace(
        course.0.join("unit1-dot/README.md"),
        "+        game.positions.insert(id, 1.0)",
        "+        game.positions.insert(id, 9.0)",
    );
    replace(
        course.0.join("challenges/README.md"),
        "+pub mod hat;",
        "+mod hat;",
    );
    let failed = sync(&course);
    assert_eq!(failed.code, Some(1));
    for place in [
        "unit1-dot/README.md, line 17:",
        "unit1-dot/README.md, line 25:",
        "challenges/README.md, line 18:",
    ] {
        assert_eq!(failed.stderr.matches(place).count(), 1, "{}", failed.stderr);
    }
    assert_eq!(git(&course.0, "status --short").lines().count(), 2);
}

#[test]
#[ignore = "needs git"]
fn it_overwrites_an_edit_by_hand_only_once_git_has_a_copy() {
    let (_home, course) = committed();
    let (edited, added) = ("unit2-rest/src/systems.rs", "unit1-dot/src/mine.rs");
    replace(course.0.join(edited), "+=", "-=");
    write(course.0.join(added), "// mine");
    replace(course.0.join("unit1-dot/README.md"), "id, 2.0", "id, 3.0");
    let refused = sync(&course);
    assert_eq!(refused.code, Some(1));
    assert_has(&refused.stderr, &format!("  {added}\n  {edited}\n"));
    assert_has(&read(course.0.join("unit1-dot/src/lib.rs")), "id, 2.0");

    git(&course.0, "add .");
    sync(&course).succeeds();
    assert_has(&read(course.0.join(edited)), "+=");
    assert!(!course.0.join(added).exists());
}

#[test]
fn without_git_it_keeps_the_old_version_of_each_file_and_blames_none() {
    let (_home, course) = fresh();
    sync(&course).succeeds();
    let (edited, added) = ("unit2-rest/src/systems.rs", "unit1-dot/src/mine.rs");
    write(course.0.join(added), "// mine");
    for (kept, edit) in [("kept/1", "// first"), ("kept/2", "// second")] {
        write(course.0.join(edited), edit);
        let report = sync(&course).succeeds();
        assert!(report.contains(kept) && !report.contains("git"), "{report}");
        assert_eq!(read(course.0.join(kept).join(edited)), edit);
        assert_has(&read(course.0.join(edited)), "+=");
    }
    assert_eq!(read(course.0.join("kept/1").join(added)), "// mine");
    assert_eq!(read(course.0.join("kept/1").join(edited)), "// first");
}

#[test]
fn a_file_that_a_lesson_moves_is_removed_from_its_old_place() {
    let (_home, course) = fresh();
    sync(&course).succeeds();
    let lesson = course.0.join("unit2-rest/README.md");
    let moved = "\n```diff\n@@ src/systems.rs: move to src/systems/mod.rs @@\n```\n";
    write(&lesson, &(read(&lesson) + moved));
    let report = sync(&course).succeeds();
    assert_has(&report, "removed unit2-rest/src/systems.rs\n");
    assert_has(&report, "wrote unit2-rest/src/systems/mod.rs\n");
}

#[test]
fn the_end_is_the_last_unit_and_an_assignment_has_a_start_but_no_answer() {
    let (_home, checkout) = fresh();
    let course = checkout.course();
    for (point, start) in [("END", "2"), ("Long-Scarf", "1")] {
        let before = course.before(&checkout.point(point)).unwrap();
        assert_eq!(before, checkout.source(start));
    }
    for command in ["diff", "play"] {
        let refused = checkout.run(&checkout.0, &[command, "long-scarf"]);
        refused.fails_with("long-scarf is an assignment, so the course has no answer");
    }
    let taught = course.taught(&checkout.point("long-scarf"), &[]).unwrap();
    let after_the_steps: Vec<&str> = taught[2..].iter().map(|it| &*it.title).collect();
    assert_eq!(after_the_steps, ["long-scarf"]);
}

#[test]
fn a_lesson_saved_on_windows_or_with_headings_of_its_own_teaches_the_same() {
    let (_home, course) = fresh();
    let (before, lesson) = (
        course.source("top-hat"),
        course.0.join("unit1-dot/README.md"),
    );
    replace(
        &lesson,
        "## Things to try",
        "## Step back and think\n\nMine.\n\n## More",
    );
    for path in [
        lesson,
        course.0.join("challenges/README.md"),
        course.0.join("challenges/src/hat.rs"),
    ] {
        write(
            &path,
            &format!("\u{feff}{}", read(&path).replace('\n', "\r\n")),
        );
    }
    assert_eq!(course.source("top-hat"), before);
}

#[test]
fn a_rule_follows_its_step_through_a_renumbering() {
    let (_home, course) = fresh();
    let (lesson, title) = (
        course.0.join("unit1-dot/README.md"),
        title("the game has velocities"),
    );
    replace(lesson, "## Step 1.2:", "## Step 1.2: New\n\n## Step 1.3:");
    assert_eq!(
        course.course().point_titled(title),
        Some(course.point("1.3"))
    );
}

#[test]
fn a_malformed_lesson_is_named_with_its_line() {
    let twice = format!("## Step 1.3: {}", title("the game has velocities"));
    for (from, to, message) in [
        (
            "Step 1.2",
            "Step 1.3",
            "line 14: this heading must start with `Step 1.2: `",
        ),
        (
            "diff try",
            "diff",
            "line 24: a diff outside a step or a challenge needs a label",
        ),
        (
            "@@ src/lib.rs",
            "@@ src/../../lib.rs",
            "line 6: a diff changes a file in src/",
        ),
        ("## Step", "## Part", "unit1-dot/README.md"),
        (
            "## Things to try",
            &twice,
            "steps 1.2 and 1.3 need different titles",
        ),
    ] {
        let (_home, course) = fresh();
        replace(course.0.join("unit1-dot/README.md"), from, to);
        sync(&course).fails_with(message);
    }
}

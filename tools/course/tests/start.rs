//! `cargo course start`, and living in the folder that it makes.

mod common;

use std::fs;
use std::path::Path;
use std::process::Command;

use common::{cargo_course, root, source};
use course::Source;
use testkit::{Run, run};

/// Runs cargo as a learner would, without what `cargo test` has put in our environment.
fn cargo(folder: &Path, arguments: &str) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.env_remove("CARGO_MANIFEST_DIR");
    run(cargo.args(arguments.split(' ')).current_dir(folder))
}

#[test]
fn the_game_stands_just_before_the_point() {
    for (point, before, next) in [("1", "0", "1.1"), ("2", "1", "2.1"), ("2.3", "2.2", "2.3")] {
        let home = tempfile::tempdir().unwrap();
        let printed = cargo_course(&home, &["start", point]).succeeds();
        assert!(printed.contains("cd my-game\n") && printed.contains(&format!("check {next}")));
        assert_eq!(
            Source::read(&home.path().join("my-game")).unwrap(),
            source(before)
        );
    }
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join(".hidden"), "mine").unwrap();
    cargo_course(&home, &["start", "2", "."]).fails_with("is not empty");
    cargo_course(&home, &["start", "2", ".hidden"]).fails_with("cannot use .hidden");
    cargo_course(&home, &["start", "7", "new"]).fails_with("there is no unit 7");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    assert_eq!(fs::read(home.path().join(".hidden")).unwrap(), b"mine");
}

#[test]
fn a_name_in_a_printed_command_stays_one_word() {
    let home = tempfile::tempdir().unwrap();
    let printed = cargo_course(&home, &["start", "1", "a b;$c"]).succeeds();
    assert!(printed.contains("cd 'a b;$c'\n"), "{printed}");
}

#[test]
#[ignore = "compiles games"]
fn one_folder_outside_the_checkout_serves_every_unit_on_the_courses_own_libraries() {
    cargo(root(), "build --package unit4-collisions").succeeds();
    let home = tempfile::tempdir().unwrap();
    cargo_course(&home, &["start", "1", "Zoë's \"best\" game"]).succeeds();
    let folder = home.path().join("Zoë's \"best\" game");

    let first = cargo(&folder, "run --offline -- --dump");
    for line in first
        .stderr
        .lines()
        .filter(|line| line.contains("Compiling"))
    {
        assert!(
            line.contains("my-game") || line.contains("dodge-engine"),
            "{line}"
        );
    }
    assert!(!first.stderr.contains("warning"), "{}", first.stderr);
    first.succeeds();
    let locked = fs::read_to_string(root().join("Cargo.lock")).unwrap();
    let ours = fs::read_to_string(folder.join("Cargo.lock")).unwrap();
    for checksum in ours.lines().filter(|line| line.starts_with("checksum")) {
        assert!(locked.contains(checksum), "{checksum}");
    }

    for unit in ["1", "2", "3", "4"] {
        source(unit).write(&folder).unwrap();
        let dump = cargo(&folder, "run -- --dump").succeeds();
        assert_eq!(dump.contains("lives = 3"), unit == "4");
        cargo(&folder.join("src"), &format!("course check {unit}")).succeeds();
    }
}

#[test]
#[ignore = "compiles games, and needs git"]
fn a_broken_game_inside_the_checkout_disturbs_neither_git_nor_the_workspace() {
    let status = || {
        run(Command::new("git")
            .args(["status", "--short"])
            .current_dir(root()))
    };
    let before = status().succeeds();
    let folder = tempfile::tempdir_in(root()).unwrap();
    cargo_course(&folder, &["start", "2", "."]).succeeds();
    cargo(folder.path(), "run -- --dump").succeeds();
    assert_eq!(cargo(folder.path(), "course diff . 1").succeeds(), "");

    fs::write(folder.path().join("src/lib.rs"), "half finished").unwrap();
    cargo(root(), "check --workspace --locked").succeeds();
    assert_eq!(status().succeeds(), before);
}

#[test]
#[ignore = "compiles games"]
fn two_folders_of_one_name_each_run_their_own_game() {
    let homes = ["2", "3"].map(|point| {
        let home = tempfile::tempdir().unwrap();
        cargo_course(&home, &["start", point]).succeeds();
        home
    });
    for index in [0, 1, 0] {
        let dump = cargo(&homes[index].path().join("my-game"), "run -- --dump").succeeds();
        assert_eq!(dump.contains("players (1)"), index == 1);
    }
}

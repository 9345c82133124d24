//! `cargo course diff` and `list`.

mod common;

use std::path::Path;
use std::process::Command;

use common::{cargo_course, course, edited, hand_in, root, source, steps};
use course::{Diff, Source};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use testkit::run;

fn diff(arguments: &[&str]) -> String {
    cargo_course(root(), &[&["diff"], arguments].concat()).succeeds()
}

/// The same source as Notepad might save it: a byte order mark, CRLF and no final line ending.
fn from_windows(mut source: Source) -> Source {
    for bytes in source.files.values_mut() {
        let text = str::from_utf8(bytes)
            .unwrap()
            .trim_end()
            .replace('\n', "\r\n");
        *bytes = format!("\u{feff}{text}").into_bytes();
    }
    source
}

#[test]
fn a_point_alone_is_the_change_from_just_before_it() {
    assert_eq!(diff(&["2"]), diff(&["1", "2"]));
    assert_eq!(diff(&["2.3"]), diff(&["2.2", "2.3"]));
    assert_eq!(diff(&["1.1"]), diff(&["0", "1.1"]));
    assert_eq!(diff(&["2.5", "2"]), "");
    assert!(diff(&["2.3"]).contains("\n+const PLAYER_SIZE: f32 = 40.0;\n"));
}

#[test]
fn a_piped_diff_is_plain_source_with_no_crate_names() {
    let patch = diff(&["1", "4"]);
    assert!(patch.starts_with("--- a/src/components.rs\n+++ b/src/components.rs\n@@ "));
    for unwanted in ["\x1b", "main.rs", "Cargo", "snap", "unit1", "unit4"] {
        assert!(!patch.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn colour_marks_added_lines_green() {
    let patch = Diff::between(&source("2.2"), &source("2.3"))
        .unwrap()
        .patch(true);
    assert!(patch.contains("\x1b[32m+const PLAYER_SIZE: f32 = 40.0;\x1b[0m\n"));
}

#[test]
fn stat_counts_the_lines_of_each_file() {
    let expected = "src/components.rs    +4   -0\nsrc/ecs.rs           +3   -0\n\
                    src/lib.rs           +1   -0\ntotal                +8   -0\n";
    assert_eq!(diff(&["3.1", "--stat"]), expected);
}

#[test]
fn line_endings_alone_are_no_difference() {
    let folder = hand_in(&from_windows(source("3")));
    let folder = folder.path().to_str().unwrap();
    assert_eq!(diff(&[folder, "3"]), "");
    assert_eq!(diff(&["3", folder]), "");
    assert_eq!(diff(&["2", folder]), diff(&["3"]));
}

#[test]
fn a_bad_point_or_folder_is_named() {
    for (arguments, message) in [
        (
            &["diff", "5"][..],
            "there is no unit 5: the units are 1 to 4",
        ),
        (&["diff", "0"], "the first unit is 1"),
        (&["diff", "2.6"], "unit 2 has steps 2.1 to 2.5"),
        (&["diff", "2.0", "3"], "there is no step 2.0"),
        (&["diff", "two"], "`two` is not a unit or a step"),
        (&["diff", "docs", "2"], "there is no game in docs"),
        (&["check", "2", "absent"], "there is no game in absent"),
        (&["play", "9"], "there is no unit 9"),
    ] {
        cargo_course(root(), arguments).fails_with(message);
    }
}

#[test]
fn list_has_a_command_for_every_unit_step_and_challenge() {
    let list = cargo_course(root(), &["list"]).succeeds();
    let course = course();
    let units = course
        .lessons
        .iter()
        .map(|it| format!("cargo run -p {}\n", it.folder));
    let steps = steps(&course)
        .into_iter()
        .map(|it| format!("cargo course play {it}\n"));
    let others = [
        "--features second-player\n",
        "--features lasers\n",
        "--bin tank\n",
    ];
    for command in units.chain(steps).chain(others.map(str::to_owned)) {
        assert!(list.contains(&command), "{command}");
    }
}

/// Pipes `cargo course diff . <point>` to `git apply` in `folder`, and sees that it arrived.
fn catch_up(folder: &Path, point: &str) {
    let difference = || cargo_course(folder, &["diff", ".", point]).succeeds();
    let patch = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&patch, difference()).unwrap();
    let mut git = Command::new("git");
    run(git
        .arg("apply")
        .stdin(patch.reopen().unwrap())
        .current_dir(folder))
    .succeeds();
    assert_eq!(difference(), "");
}

#[test]
#[ignore = "needs git"]
fn a_patch_applies_outside_a_repository_and_in_a_subfolder_of_one() {
    let mut own = edited(source("2.3"), "0x33cc66", "0xff66cc");
    own.files
        .insert("src/my notes.rs".to_owned(), b"// mine\n".to_vec());
    own.files.remove("src/ecs.rs");

    for source in [own.clone(), from_windows(own)] {
        catch_up(hand_in(&source).path(), "4");

        let repository = tempfile::tempdir().unwrap();
        run(Command::new("git").arg("init").current_dir(&repository)).succeeds();
        let attributes = ".gitattributes";
        std::fs::copy(root().join(attributes), repository.path().join(attributes)).unwrap();
        let folder = repository.path().join("class/my game");
        source.write(&folder).unwrap();
        catch_up(&folder, "4");
    }
}

#[test]
#[ignore = "needs git"]
fn a_patch_mends_any_mangling_of_lines_and_their_endings() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..40 {
        let mut source = source("3");
        for bytes in source.files.values_mut() {
            let mut text = ["", "\u{feff}"][rng.random_range(0..2)].to_owned();
            for line in str::from_utf8(bytes).unwrap().lines() {
                for _ in 0..[0, 1, 1, 1, 1, 1, 1, 2][rng.random_range(0..8)] {
                    text += line;
                    text += ["\n", "\r\n"][rng.random_range(0..2)];
                }
            }
            *bytes = if rng.random() { text.trim_end() } else { &text }.into();
        }
        catch_up(
            hand_in(&source).path(),
            ["0", "2", "4"][rng.random_range(0..3)],
        );
    }
}

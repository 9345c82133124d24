//! `cargo course diff` and `list`.

mod common;

use std::path::Path;
use std::process::Command;

use common::tiny::shared;
use common::{assert_has, edited, hand_in};
use course::{Diff, Source};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use testkit::run;

fn source(point: &str) -> Source {
    shared().source(point)
}

fn diff(arguments: &[&str]) -> String {
    shared()
        .run(&shared().0, &[&["diff"], arguments].concat())
        .succeeds()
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
    assert_eq!(diff(&["1.2"]), diff(&["1.1", "1.2"]));
    assert_eq!(diff(&["1.1"]), diff(&["0", "1.1"]));
    assert_eq!(diff(&["Top-Hat"]), diff(&["hat", "top-hat"]));
    assert_eq!(diff(&["1.2", "1"]), "");
}

#[test]
fn a_piped_diff_is_a_plain_patch() {
    let patch = diff(&["1.2"]);
    assert!(
        patch.starts_with("--- a/src/lib.rs\n+++ b/src/lib.rs\n@@ -13,6 +13,7 @@\n"),
        "{patch}"
    );
    assert_has(&patch, "\n+        game.velocities.insert(id, 2.0);\n");
}

#[test]
fn a_challenges_diff_is_its_file_and_its_wiring() {
    let patch = diff(&["hat"]);
    assert_has(
        &patch,
        "--- /dev/null\n+++ b/src/hat.rs\n@@ -0,0 +1 @@\n+pub const HEIGHT",
    );
    assert_has(&patch, "\n+pub mod hat;\n");
}

#[test]
fn for_a_person_each_hunk_names_its_function_and_added_lines_are_green() {
    let between = |from, to| Diff::between(&source(from), &source(to)).unwrap();
    assert_has(&between("1.1", "1.2").annotated(false), " @@ fn new\n");
    assert_has(&between("1", "2").annotated(false), " @@ fn update\n");
    assert_has(
        &between("1", "2").annotated(false),
        " @@ fn movement_system\n",
    );
    assert_has(
        &between("1", "2").annotated(true),
        "\x1b[32m+pub mod systems;\x1b[0m\n",
    );
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs git and script"]
fn on_a_terminal_a_diff_has_its_title_and_goes_through_gits_pager() {
    let mut terminal = shared().on_a_terminal(".", "diff 1.2");
    let screen = run(terminal.env("GIT_PAGER", "sed s/^/paged:/")).succeeds();
    assert_has(
        &screen,
        &format!(
            "paged:step 1.2, \"{}\"",
            common::tiny::title("the game has velocities")
        ),
    );
    assert_has(&screen, " fn new\r\n");
}

#[test]
fn stat_counts_the_lines_of_each_file() {
    let expected = "src/lib.rs           +5   -1\nsrc/systems.rs       +5   -0\n\
                    total               +10   -1\n";
    assert_eq!(diff(&["2", "--stat"]), expected);
}

#[test]
fn line_endings_alone_are_no_difference() {
    let folder = hand_in(&from_windows(source("2")));
    let folder = folder.path().to_str().unwrap();
    assert_eq!(diff(&[folder, "2"]), "");
    assert_eq!(diff(&["2", folder]), "");
    assert_eq!(diff(&["1", folder]), diff(&["2"]));
}

#[test]
fn a_bad_point_or_folder_is_named() {
    for (arguments, message) in [
        ("diff 5", "there is no unit 5: the units are 1 to 2"),
        ("diff 0", "there is no unit 0"),
        ("diff 1.6", "unit 1 has steps 1.1 to 1.2"),
        ("diff 1.0 2", "there is no step 1.0"),
        ("diff two", "`two` is not a unit, a step, a challenge"),
        ("diff tools 2", "there is no game in tools"),
        ("check 2 absent", "there is no game in absent"),
        ("check 0 unit1-dot", "there is no unit 0"),
        ("check 2 --with cap", "there is no challenge `cap`"),
        ("marks 2 tools --with cap", "there is no challenge `cap`"),
        ("watch tools", "there is no game in tools"),
        ("play 9", "there is no unit 9"),
    ] {
        let arguments: Vec<&str> = arguments.split(' ').collect();
        shared().run(&shared().0, &arguments).fails_with(message);
    }
}

#[test]
fn list_has_a_command_for_every_unit_step_and_challenge() {
    let list = shared().run(&shared().0, &["list"]).succeeds();
    for command in ["run -p unit1-dot", "course play 1.2", "course play top-hat"] {
        assert_has(&list, &format!(" cargo {command}\n"));
    }
}

/// Pipes `cargo course diff . <point>` to `git apply` in `folder`, and sees that it arrived.
fn catch_up(folder: &Path, point: &str) {
    let difference = || shared().run(folder, &["diff", ".", point]).succeeds();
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
    let mut own = edited(source("1.1"), "1.0", "7.0");
    own.files
        .insert("src/my notes.rs".to_owned(), b"// mine\n".to_vec());

    for source in [own.clone(), from_windows(own)] {
        catch_up(hand_in(&source).path(), "2");

        let repository = tempfile::tempdir().unwrap();
        run(Command::new("git").arg("init").current_dir(&repository)).succeeds();
        let attributes = ".gitattributes";
        std::fs::copy(
            shared().0.join(attributes),
            repository.path().join(attributes),
        )
        .unwrap();
        let folder = repository.path().join("class/my game");
        source.write(&folder).unwrap();
        catch_up(&folder, "2");
    }
}

#[test]
#[ignore = "needs git"]
fn a_patch_applies_after_any_change_to_lines_and_their_endings() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    for _ in 0..40 {
        let mut source = source("2");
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
            ["0", "1", "top-hat"][rng.random_range(0..3)],
        );
    }
}

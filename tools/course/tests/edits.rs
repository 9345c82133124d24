//! What each form of hunk does to a game's files.

use course::{Edit, Source};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const TWO_FUNCTIONS: &str = "fn a() {\n    1\n}\nfn b() {\n    2\n}\n";

fn source(files: &[(&str, &str)]) -> Source {
    let files = files.iter().map(|&(name, text)| (name.into(), text.into()));
    Source {
        files: files.collect(),
    }
}

/// Applies `diff` to a game whose one file, `src/a.rs`, holds `text`.
fn apply(text: &str, diff: &str) -> anyhow::Result<Source> {
    let mut game = source(&[("src/a.rs", text)]);
    for edit in Edit::parse_all(diff, 1)? {
        edit.apply(&mut game)?;
    }
    Ok(game)
}

#[test]
fn an_edit_keeps_its_signs_and_the_words_of_its_header() {
    let edits = Edit::parse_all("@@ src/a.rs: in new: at the end @@\n a\n\n-b\n+c", 7).unwrap();
    let [
        Edit {
            file,
            place,
            line: 7,
            lines,
        },
    ] = &edits[..]
    else {
        panic!("{edits:?}");
    };
    assert_eq!((&**file, &**place), ("src/a.rs", "in new: at the end"));
    let expected = [(' ', "a"), (' ', ""), ('-', "b"), ('+', "c")];
    assert_eq!(*lines, expected.map(|(sign, code)| (sign, code.to_owned())));
}

#[test]
fn three_dots_stand_for_the_lines_between_or_up_to_an_end_of_the_file() {
    for (hunk, left) in [
        ("-fn a() {\n-...\n-}", "fn b() {\n    2\n}\n"),
        (
            " fn b() {\n-...\n+    3\n }",
            "fn a() {\n    1\n}\nfn b() {\n    3\n}\n",
        ),
        ("-fn b() {\n-...", "fn a() {\n    1\n}\n"),
        ("-...\n fn b() {", "fn b() {\n    2\n}\n"),
    ] {
        let game = apply(TWO_FUNCTIONS, &format!("@@ src/a.rs @@\n{hunk}"));
        assert_eq!(game.unwrap(), source(&[("src/a.rs", left)]), "{hunk}");
    }
}

#[test]
fn a_shortened_removal_does_what_the_whole_one_does() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let text: String = (0..12).map(|line| format!("line {line}\n")).collect();
    for _ in 0..200 {
        let first = rng.random_range(0..11);
        let last = rng.random_range(first + 1..12);
        let whole: String = (first..=last).map(|it| format!("-line {it}\n")).collect();
        let short = format!("-line {first}\n-...\n-line {last}\n");
        let [whole, short] =
            [whole, short].map(|it| apply(&text, &format!("@@ src/a.rs @@\n{it}")));
        assert_eq!(whole.unwrap(), short.unwrap());
    }
}

#[test]
fn a_file_with_no_lines_left_is_deleted() {
    for hunk in ["-a\n-b", "-a\n-...", "-..."] {
        let game = apply("a\nb\n", &format!("@@ src/a.rs @@\n{hunk}"));
        assert_eq!(game.unwrap(), source(&[]), "{hunk}");
    }
}

#[test]
fn a_file_can_be_made_in_a_folder_or_moved_into_one() {
    let diff = "@@ src/a.rs: move to src/a/mod.rs @@\n-a\n+mod b;\n@@ src/a/b.rs @@\n+b";
    let expected = source(&[("src/a/mod.rs", "mod b;\nz\n"), ("src/a/b.rs", "b\n")]);
    assert_eq!(apply("a\nz\n", diff).unwrap(), expected);
}

#[test]
fn an_edit_that_has_no_single_place_says_why() {
    for (diff, message) in [
        ("@@ src/a.rs @@\n-}", "are there 2 times"),
        ("@@ src/a.rs @@\n-}\n-...", "are there 2 times"),
        ("@@ src/b.rs @@\n-...", "are there 0 times"),
        (
            "@@ src/a.rs @@\n-fn b() {\n-...\n-    1",
            "are not in the rest of src/a.rs",
        ),
        (
            "@@ src/b.rs: move to src/c.rs @@",
            "to move src/b.rs, it must exist",
        ),
        (
            "@@ src/b.rs @@\n+b\n@@ src/a.rs: move to src/b.rs @@",
            "src/b.rs must not",
        ),
        (
            "@@ src/a.rs: move to src/../a.rs @@",
            "line 1: a diff changes a file in src/",
        ),
    ] {
        let error = apply(TWO_FUNCTIONS, diff).unwrap_err().to_string();
        assert!(error.contains(message), "{diff}\n{error}");
    }
}

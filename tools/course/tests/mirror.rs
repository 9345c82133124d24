//! A verdict depends on the game alone: not on what was checked before, and not on any date.

mod common;

use std::fs::{self, File};
use std::path::Path;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use common::tiny::{WALLS, shared};
use common::{edited, finished_game, scratch};
use course::check::{Request, Verdict, check};
use course::{Course, Source};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use walkdir::WalkDir;

/// A hand-in, and its verdict. `None` means that the check ends with an error.
type HandIn = (&'static str, Source, Option<Verdict>);

const CLAMP: &str = "clamp_player_system(&mut self.world);";

/// A game that is right if `condition` is true. It has these extra files and dependencies.
fn game(condition: &str, libraries: &str, files: &[(&str, &str)]) -> Source {
    let mut game = edited(
        finished_game(),
        CLAMP,
        &format!("if {condition} {{ {CLAMP} }}"),
    );
    let manifest = format!(
        "[package]\nname = \"my-game\"\nedition = \"2024\"\n[dependencies]\n\
         dodge-engine.path = \"engine\"\nrand.workspace = true\nslotmap.workspace = true\n{libraries}"
    );
    for (name, text) in [("Cargo.toml", &*manifest)].iter().chain(files) {
        game.files
            .entry(name.to_string())
            .or_default()
            .extend(text.bytes());
    }
    game
}

fn hand_ins() -> Vec<HandIn> {
    let (pass, fail) = (Some(Verdict::Pass), Some(Verdict::Fail));
    let (yes, no) = ("pub const ON: bool = true ;", "pub const ON: bool = false;");
    let module = |name, text| {
        game(
            "target::ON",
            "",
            &[("src/lib.rs", "mod target;"), (name, text)],
        )
    };
    let helper = |text| {
        let manifest = (
            "../own/Cargo.toml",
            "[package]\nname = \"own\"\nedition = \"2024\"",
        );
        game(
            "own::ON",
            "own.path = \"../own\"",
            &[manifest, ("../own/src/lib.rs", text)],
        )
    };
    let script = |text| {
        game(
            "include!(concat!(env!(\"OUT_DIR\"), \"/on\"))",
            "",
            &[("build.rs", text)],
        )
    };
    let writes = r#"fn main() { std::fs::write(std::env::var("OUT_DIR").unwrap() + "/on", "true").unwrap() }"#;
    let fails = writes.replace("unwrap() }", "unwrap(); panic!() }");
    let copies =
        r#"fn main() { let _ = std::fs::copy("on", std::env::var("OUT_DIR").unwrap() + "/on"); }"#;
    let mut with_data = script(copies);
    with_data.files.insert("on".to_owned(), "true".into());
    let saves = "std::fs::write(\"saved\", \"\").is_ok()";
    let private = edited(game("true", "", &[]), "pub world:", "world:");
    vec![
        ("right", game("true ", "", &[]), pass),
        ("wrong", game("false", "", &[]), fail),
        ("private", private, Some(Verdict::Incomplete)),
        (
            "not Rust",
            game("true ", "", &[("src/lib.rs", "this is not Rust")]),
            fail,
        ),
        ("module folder", module("src/target/mod.rs", yes), pass),
        ("module file", module("src/target.rs", "broken"), fail),
        (
            "conflict",
            game("true ", "", &[("Cargo.lock", "<<<<<<< HEAD")]),
            None,
        ),
        ("right helper", helper(yes), pass),
        ("wrong helper", helper(no), fail),
        ("script that writes", script(writes), pass),
        ("script that does not", script("fn main() {}"), fail),
        ("script that writes, then fails", script(&fails), None),
        ("script that does nothing", script("fn main() {}"), fail),
        ("script that copies a file", with_data, pass),
        ("script with no file to copy", script(copies), fail),
        ("saves a file", game(saves, "", &[]), pass),
        (
            "needs that file",
            game("std::fs::exists(\"saved\").unwrap()", "", &[]),
            fail,
        ),
    ]
}

/// The tiny course, with a target folder that no other test uses.
fn course(name: &str) -> Course {
    let mut course = shared().course();
    course.target = scratch(name);
    course
}

fn set_dates(folder: &Path, date: SystemTime, wanted: impl Fn(&str) -> bool) {
    for entry in WalkDir::new(folder).into_iter().flatten() {
        let name = entry.path().strip_prefix(folder).unwrap().to_str().unwrap();
        if entry.file_type().is_file() && wanted(name) {
            let file = File::options().append(true).open(entry.path());
            file.unwrap().set_modified(date).unwrap();
        }
    }
}

/// Checks `game` in place of whatever `home` held, with the old dates of an unpacked archive.
fn verdict(course: &Course, home: &Path, game: &Source) -> Option<Verdict> {
    let _ = fs::remove_dir_all(home);
    game.write(&home.join("game")).unwrap();
    set_dates(home, UNIX_EPOCH, |_| true);
    let request = Request {
        folder: home.join("game"),
        point: course.point(WALLS).unwrap(),
        with: Vec::new(),
    };
    check(course, &request).ok().map(|it| it.verdict())
}

#[test]
#[ignore = "compiles games"]
fn in_any_order_each_hand_in_gets_its_own_verdict_even_if_the_clock_goes_back() {
    let (course, home) = (course("any order"), tempfile::tempdir().unwrap());
    let all = hand_ins();
    // The list itself has each trap right after its bait. Then they come twice each, shuffled.
    let mut shuffled = Vec::from_iter(all.iter().chain(&all));
    shuffled.shuffle(&mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(16));
    let mut before = "nothing";
    for (name, game, expected) in all.iter().chain(shuffled) {
        let got = verdict(&course, home.path(), game);
        assert_eq!(got, *expected, "`{name}` after `{before}`");
        let is_the_games = |path: &str| {
            ["check-0", "check_0", "my_game", "own-"]
                .iter()
                .any(|it| path.contains(it))
        };
        let later = SystemTime::now() + Duration::from_secs(3600);
        set_dates(&course.target, later, is_the_games);
        before = name;
    }
}

#[test]
#[ignore = "compiles games"]
fn the_target_folder_does_not_grow_with_the_number_of_games() {
    let (course, home) = (course("bounded"), tempfile::tempdir().unwrap());
    let sizes = [0, 1, 2, 3, 4].map(|number| {
        let library = format!("game_{number}");
        let game = game("true", &format!("[lib]\nname = \"{library}\""), &[]);
        let game = edited(game, "my_game", &library);
        let folder = home.path().join(library);
        assert_eq!(verdict(&course, &folder, &game), Some(Verdict::Pass));
        let files = WalkDir::new(&course.target).into_iter().flatten();
        files.map(|it| it.metadata().unwrap().len()).sum::<u64>()
    });
    assert!(sizes[4] < sizes[0] + (1 << 20), "{sizes:?}");
}

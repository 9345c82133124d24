//! `cargo course check`, `watch` and `marks`: how a game is built, reported on and kept in bounds.

mod common;

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};

use common::tiny::{END, WALLS, fresh, shared};
use common::{assert_has, edited, finished_game, hand_in, read, replace, write};
use course::Source;

/// The finished game, with `code` at the top of `update`.
fn game_that(code: &str) -> Source {
    let start = "fn update(&mut self, input: &Input, dt: f32) {";
    edited(finished_game(), start, &format!("{start} {code}"))
}

fn failure(name: &str, game: &Source, point: &str) -> String {
    let checked = shared().check(name, game, &[point]);
    assert_eq!(checked.code, Some(1), "{checked:?}");
    checked.stdout
}

/// A child process that does not outlive its test.
struct Running(Child);

impl Running {
    fn start(folder: &Path, arguments: &[&str]) -> Running {
        let mut command = shared().command(folder, arguments);
        Running(
            command
                .stdin(Stdio::piped())
                .stdout(Stdio::piped())
                .spawn()
                .unwrap(),
        )
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

#[test]
#[ignore = "compiles games"]
fn a_game_that_stops_is_told_how_and_what_it_printed_last() {
    for (code, message) in [
        ("if dt > 0.0 { std::process::exit(0); }", "exited by itself"),
        (
            "assert!(dt > 1.0, \"too soon\");",
            "the game panicked at src/lib.rs:",
        ),
        (
            "if dt > 0.0 { self.update(input, dt); }",
            "the game crashed",
        ),
        ("while dt > 0.0 {}", "was stuck for 5 seconds"),
        (
            "let mut all = Vec::new(); while dt > 0.0 { all.push([1_u8; 4096]); }",
            "more than 256 MiB",
        ),
    ] {
        let report = failure(
            "stops",
            &game_that(&format!("println!(\"last \\x1b[2Jwords\"); {code}")),
            WALLS,
        );
        assert_has(&report, message);
        assert_eq!(report.matches("expected:").count(), 1, "{report}");
        assert!(
            report.contains("the game printed: last  [2Jwords\n") || message.contains("crashed"),
            "{report}"
        );
    }
}

#[test]
#[ignore = "compiles a game, and takes 30 seconds"]
fn a_game_that_sleeps_meets_the_total_time_limit() {
    let game = game_that("std::thread::sleep(std::time::Duration::from_millis(16));");
    assert_has(&failure("sleeps", &game, END), "time limit of 30 seconds");
}

#[test]
#[ignore = "compiles a game"]
fn a_report_leads_with_the_first_cause_folds_its_effects_and_shows_the_warnings() {
    let game = edited(
        finished_game(),
        "        input_system(&mut self.world, input);",
        "let idle = 1;",
    );
    let report = failure("report", &game, END);
    assert!(
        report.starts_with("Checking . up to 2\n\nFAILED  2.5  an arrow moves"),
        "{report}"
    );
    assert_eq!(report.matches("expected:").count(), 1, "{report}");
    assert_has(&report, " more rules with the same cause, in 2.5, 2.6, ");
    assert_has(&report, "warning: unused variable: `idle`");
}

#[test]
#[ignore = "compiles a game"]
fn a_check_changes_no_file_and_prints_a_command_that_replays_the_fault() {
    let game = edited(
        finished_game(),
        "        cleanup_system(&mut self.world);",
        "",
    );
    let folder = hand_in(&game);
    let report = shared().run(&folder, &["check", END, "."]).stdout;
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);

    let y = report
        .split_once("still there at y = ")
        .unwrap()
        .1
        .split('.')
        .next()
        .unwrap();
    let command = report
        .split_once("  cargo course ")
        .unwrap()
        .1
        .lines()
        .next()
        .unwrap();
    let (before, rest) = command.split_once(" --replay ").unwrap();
    let (replay, from) = rest.split_once(" --from ").unwrap();
    assert_eq!(before, "play .");
    let arguments = [
        "play",
        ".",
        "--replay",
        replay.trim_matches('"'),
        "--from",
        from,
        "--dump",
    ];
    assert_has(
        &shared().run(&folder, &arguments).succeeds(),
        &format!(", y: {y}."),
    );
}

#[test]
#[ignore = "compiles games"]
fn a_game_is_built_as_its_owner_builds_it_and_src_alone_is_told_what_it_lacks() {
    let home = tempfile::tempdir().unwrap();
    shared().run(&home, &["start", "2"]).succeeds();
    let folder = home.path().join("my-game");
    let code = "assert_eq!((libm::sqrtf(4.0), own::TWO, include_str!(\"../name.txt\")), (2.0, 2, \"Rocks\"));";
    let game = game_that(code);
    game.write(&folder).unwrap();
    write(folder.join("name.txt"), "Rocks");
    write(
        folder.join("own/Cargo.toml"),
        "[package]\nname = \"own\"\nedition = \"2021\"",
    );
    write(folder.join("own/src/lib.rs"), "pub const TWO: u8 = 2;");
    let added = "[dependencies]\nlibm = \"0.2\"\nown = { path = \"own\" }\n";
    replace(folder.join("Cargo.toml"), "[dependencies]\n", added);
    shared().run(&home, &["check", END]).succeeds();

    for code in ["libm::sqrtf(4.0);", "include_str!(\"../name.txt\");"] {
        assert_has(
            &failure("alone", &game_that(code), END),
            "The hand-in has only src/",
        );
    }
}

#[test]
#[ignore = "compiles a game"]
fn a_printed_command_does_not_take_a_folder_for_the_challenge_of_its_name() {
    let home = tempfile::tempdir().unwrap();
    let game = edited(finished_game(), "clamp_player_system(&mut self.world);", "");
    game.write(&home.path().join("hat")).unwrap();
    let report = shared().run(&home, &["check", WALLS, "./hat"]).stdout;
    assert_has(&report, "cargo course play ./hat --replay ");
    assert_has(&report, "cargo course diff ./hat ");
}

#[test]
fn a_game_past_the_size_limit_is_refused_before_it_is_built() {
    let folder = hand_in(&shared().source("1"));
    let huge = std::fs::File::create(folder.path().join("src/huge.rs")).unwrap();
    huge.set_len(129 << 20).unwrap();
    shared()
        .run(&folder, &["check", "1", "."])
        .fails_with("over the limit of 128 MiB");
}

#[test]
#[ignore = "compiles a game"]
fn a_step_with_no_rule_cannot_be_checked() {
    let (_home, course) = fresh();
    replace(
        course.0.join("unit1-dot/README.md"),
        "## Things to try",
        "## Step 1.3: Fuel",
    );
    course
        .check("no rule", &course.source("1"), &["1"])
        .fails_with("under \"Fuel\"");
    course
        .run(common::scratch("no rule"), &["marks", "1", "."])
        .fails_with("under \"Fuel\"");
}

#[test]
#[ignore = "compiles a game"]
fn checks_of_one_folder_at_once_all_pass_while_it_is_being_played() {
    let wait = "if std::env::args().any(|it| it == \"--dump\") { println!(\"playing\"); \
                let _ = std::io::stdin().read_line(&mut String::new()); } engine::run";
    let folder = hand_in(&edited(finished_game(), "engine::run", wait));
    let mut playing = Running::start(folder.path(), &["play", ".", "--dump"]);
    let mut output = BufReader::new(playing.0.stdout.take().unwrap()).lines();
    assert_eq!(output.next().unwrap().unwrap(), "playing");
    let checks =
        [END, WALLS, END, WALLS].map(|point| Running::start(folder.path(), &["check", point, "."]));
    for mut check in checks {
        assert!(check.0.wait().unwrap().success());
    }
    assert!(playing.0.try_wait().unwrap().is_none());
}

/// Starts a check of a game with code for its first update and for every one. Returns its process id.
#[cfg(target_os = "linux")]
fn check_in_progress(folder: &Path, first: &str, always: &str) -> (Running, String) {
    shared()
        .check("warm", &finished_game(), &[WALLS])
        .succeeds();
    let file = folder.join(".id");
    let tell = format!("std::fs::write({file:?}, std::process::id().to_string()).unwrap();");
    let game = game_that(&format!(
        "if !std::fs::exists({file:?}).unwrap() {{ {tell} {first} }} {always}"
    ));
    game.write(folder).unwrap();
    let check = Running::start(folder, &["check", WALLS, "."]);
    while !std::fs::read(&file).is_ok_and(|id| !id.is_empty()) {
        std::thread::sleep(std::time::Duration::from_millis(5));
        assert!(
            Path::new(&format!("/proc/{}/fd/1", check.0.id())).exists(),
            "the check ended"
        );
    }
    (check, read(file))
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles a game"]
fn a_killed_check_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    // Each call returns, so the watchdog would never end it.
    let slow = "std::thread::sleep(std::time::Duration::from_secs(1));";
    let (check, game) = check_in_progress(folder.path(), "", slow);
    drop(check);
    testkit::desktop::wait_until("the game has ended", || {
        !std::fs::read_to_string(format!("/proc/{game}/stat")).is_ok_and(|it| !it.contains(") Z "))
    });
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles a game"]
fn a_right_game_passes_on_a_machine_that_stalls() {
    use std::time::Duration;
    let folder = tempfile::tempdir().unwrap();
    let pause = "std::thread::sleep(std::time::Duration::from_secs(2));";
    let (mut check, game) = check_in_progress(folder.path(), pause, "");
    for (signal, wait) in [("STOP", 6), ("CONT", 0)] {
        let mut kill = std::process::Command::new("kill");
        testkit::run(kill.args(["-s", signal, &game])).succeeds();
        std::thread::sleep(Duration::from_secs(wait));
    }
    assert!(check.0.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles a game, and needs script"]
fn on_a_terminal_a_slow_build_is_not_silent() {
    let folder = hand_in(&shared().source("1"));
    let slow = "fn main() { std::thread::sleep(std::time::Duration::from_secs(3)); }";
    write(folder.path().join("build.rs"), slow);
    let screen = testkit::run(&mut shared().on_a_terminal(&folder, "check .")).succeeds();
    assert_has(&screen, "\rBuilding: 1 s\rBuilding: 2 s");
}

#[test]
#[ignore = "compiles games"]
fn watch_moves_on_by_itself_and_keeps_its_place_through_an_error() {
    let folder = hand_in(&shared().source("0"));
    let mut watching = Running::start(folder.path(), &["watch", "."]);
    let mut lines = BufReader::new(watching.0.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap);
    let mut wait_for = |part: &str| loop {
        let screen: Vec<String> = lines
            .by_ref()
            .take_while(|it| !it.starts_with("Watching"))
            .collect();
        assert!(!screen.is_empty(), "watch ended");
        if screen.join("\n").contains(part) {
            break screen.join("\n");
        }
    };
    assert_has(
        &wait_for("Done: no step yet\nNext: step 1.1"),
        "README.md:3\n\nTO DO   1.1",
    );
    shared().source("1.1").write(folder.path()).unwrap();
    wait_for("Done: 1.1\nNext: step 1.2");
    replace(folder.path().join("src/lib.rs"), "1.0", "one");
    assert_has(&wait_for("cannot find value `one`"), "Next: step 1.2");
    shared().source("1.2").write(folder.path()).unwrap();
    wait_for("Done: 1.1 1.2");
}

#[test]
#[ignore = "compiles games"]
fn marks_gives_each_hand_in_a_row_whatever_it_holds() {
    let home = tempfile::tempdir().unwrap();
    let (class, right) = (home.path().join("class"), finished_game());
    for (folder, game) in [
        ("=1+1", edited(right.clone(), "vx", "dx")),
        ("b, Zoë/week 4/my-game", right.clone()),
        ("b, Zoë/week 4/my-game/kept/1", game_that("panic!();")),
        ("b, Zoë/other", game_that("panic!();")),
        ("crash", game_that("if dt > 0.0 { std::process::abort(); }")),
        ("crate", game_that("libm::sqrtf(4.0);")),
        ("manifest", right.clone()),
        ("two/a", right.clone()),
        ("two/b", right.clone()),
        ("wrong", edited(right, "just_pressed", "is_down")),
    ] {
        game.write(&class.join(folder)).unwrap();
    }
    for file in [
        "empty/notes.txt",
        "manifest/Cargo.toml",
        "packed.zip",
        "marks.csv",
    ] {
        write(class.join(file), "not TOML");
    }
    let marked = shared().run(&home, &["marks", END, "class/*", "typo"]);
    assert_has(&marked.stderr, "[9/10] wrong: fail\n");
    let table = marked.succeeds();
    let rows = [
        (
            "\u{feff}name,verdict,passed,failed,unchecked,first_failure,",
            "steps_passed,steps,challenges",
        ),
        ("'=1+1,incomplete,", "needs `vx`"),
        ("\"b, Zoë\",pass,", ",0,0,,17,17,"),
        ("crash,fail,", "the game crashed"),
        ("crate,fail,0,0,0,does not compile from src/ alone", "libm"),
        ("empty,error,0,0,0,it has no src/lib.rs", ""),
        ("manifest,error,", "Cargo.toml"),
        ("packed.zip,error,", "unpack it first"),
        ("two,error,", "more than one game"),
        ("wrong,fail,", ",16,17,"),
        ("typo,error,", "typo does not exist"),
    ];
    assert_eq!(table.lines().count(), rows.len(), "{table}");
    for (row, (start, part)) in table.lines().zip(rows) {
        assert!(row.starts_with(start) && row.contains(part), "{row}");
    }
}

#[test]
#[ignore = "compiles games"]
fn marks_writes_a_report_for_each_student_under_a_plain_name_and_overwrites_nothing() {
    let home = tempfile::tempdir().unwrap();
    let wrong = edited(finished_game(), "clamp_player_system(&mut self.world);", "");
    wrong.write(&home.path().join("Zoë O'Neil")).unwrap();
    let odd = ["a/x", "b/../b/x", "A_X", "con", "what?"];
    let arguments = [&["marks", WALLS, "Zoë O'Neil", "--output", "out"][..], &odd].concat();
    assert_has(
        &shared().run(&home, &arguments).succeeds(),
        "Wrote marks.csv",
    );

    let out = home.path().join("out");
    let written = course::files::read_all(&out, "").unwrap();
    let names = [
        "A_X (2).txt",
        "Zoë O'Neil.txt",
        "_con.txt",
        "a_x.txt",
        "b_.._b_x.txt",
        "marks.csv",
        "what.txt",
    ];
    assert!(written.keys().eq(names), "{:?}", written.keys());
    assert_has(&read(out.join("marks.csv")), "\nZoë O'Neil,fail,");
    let report = read(out.join("Zoë O'Neil.txt"));
    assert_has(&report, "Zoë O'Neil: fail\n\nChecking your game up to 2.6");
    assert_has(&report, "likely cause: ");
    assert!(!report.contains("cargo course"), "{report}");

    let again = shared().run(&home, &["marks", WALLS, "other", "--output", "out"]);
    again.fails_with("marks.csv already exists");
    assert_eq!(course::files::read_all(&out, "").unwrap(), written);
    let missing = shared().run(&home, &["marks", WALLS, "nowhere/*"]);
    missing.fails_with("the folder nowhere does not exist");
}

#[test]
#[ignore = "compiles games"]
fn a_kept_challenge_is_named_by_check_and_marks_with_no_flag() {
    let real = common::Checkout::real();
    let with = ["second-player".to_owned()];
    let folder = hand_in(&real.course().after_with(&real.point("2"), &with).unwrap());
    let report = real.run(&folder, &["check", "2", "."]).succeeds();
    assert_has(&report, "Challenges done: second-player\n");
    let table = real.run(&folder, &["marks", "2", "."]).succeeds();
    assert!(
        table.contains(",pass,") && table.ends_with(",second-player\n"),
        "{table}"
    );
}

#[test]
#[ignore = "compiles a game"]
fn a_game_with_unchecked_rules_is_incomplete_but_is_still_guided() {
    let game = edited(finished_game(), "pub world:", "world:");
    let report = failure("private", &game, END);
    assert_has(&report, "\nINCOMPLETE  no rule failed");
    assert_has(&report, "The unchecked rules need `world`.\n");
    let guided = shared().check("private", &game, &[]).succeeds();
    assert_has(&guided, "That is every step");
    assert_has(&guided, "\nINCOMPLETE  ");
}

#[test]
#[ignore = "compiles games"]
fn a_beginners_compile_errors_get_a_hint() {
    let import = "hint: add `Key` to `use engine::{...};` at the top of src/lib.rs.\n";
    let random = "hint: the course leaves out `rand::rng()`";
    for (code, hint) in [
        ("let _ = Key::Up;", import),
        ("let _ = WIDTH;", "hint: add `WIDTH` to"),
        ("let _ = picture!(\"a.png\");", "hint: add `picture` to"),
        ("let _ = rand::rng();", random),
        ("let _: f32 = rand::random();", random),
        ("let _ = rand::random_range(0..2);", random),
        ("let _ = rand::thread_rng();", random),
        ("use rand::rng;", random),
        ("let _: Color;", "hint: add `Color` to"),
        ("let _ = Keys::Up;", ""),
        ("let _ = canvas;", ""),
        ("let _ = rng();", ""),
    ] {
        let empty = format!("_dt: f32) {{ {code} }}");
        let game = edited(shared().source("0"), "_dt: f32) {}", &empty);
        let report = failure("hints", &game, "1");
        assert_has(&report, hint);
        assert_eq!(report.contains("hint: "), !hint.is_empty(), "{report}");
    }
}

#[test]
#[ignore = "compiles a game and an engine"]
fn play_uses_the_folders_own_engine_and_check_says_that_it_does_not() {
    let home = tempfile::tempdir().unwrap();
    shared().run(&home, &["start", "2"]).succeeds();
    let folder = home.path().join("my-game");
    let game = game_that("println!(\"{}\", engine::MINE);");
    game.write(&folder).unwrap();
    let note = "copy of the engine differs from the course's";
    assert!(!shared().run(&home, &["check", END]).stdout.contains(note));

    let root = folder.join("engine/src/lib.rs");
    write(
        &root,
        &(read(&root) + "/// Mine.\npub const MINE: &str = \"my engine\";"),
    );
    let played = shared().run(&folder, &["play", ".", "--frames", "1", "--dump"]);
    assert_has(&played.succeeds(), "my engine");
    assert_has(&shared().run(&home, &["check", END]).stdout, note);
    let table = shared().run(&home, &["marks", END, "my-game"]).succeeds();
    assert_has(&table, "on the course's engine, which differs from its own");
}

#[test]
#[ignore = "compiles games"]
fn watch_sees_a_save_in_a_helper_crate_even_with_the_same_size_and_date() {
    let home = tempfile::tempdir().unwrap();
    shared().run(&home, &["start", "2"]).succeeds();
    let (folder, helper) = (
        home.path().join("my-game"),
        home.path().join("own/src/lib.rs"),
    );
    write(
        home.path().join("own/Cargo.toml"),
        "[package]\nname = \"own\"\nedition = \"2024\"",
    );
    let added = "[dependencies]\nown = { path = \"../own\" }\n";
    replace(folder.join("Cargo.toml"), "[dependencies]\n", added);
    let save = |word: &str| {
        let beside = home.path().join("beside");
        write(&beside, &format!("compile_error!(\"{word}\");"));
        let file = std::fs::File::options().write(true).open(&beside).unwrap();
        file.set_modified(std::time::UNIX_EPOCH).unwrap();
        std::fs::rename(beside, &helper).unwrap();
    };
    write(&helper, "");
    save("one");
    let mut watching = Running::start(&folder, &["watch", "."]);
    let mut lines = BufReader::new(watching.0.stdout.take().unwrap()).lines();
    assert!(lines.any(|it| it.unwrap() == "error: one"));
    save("two");
    assert!(lines.any(|it| it.unwrap() == "error: two"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "compiles a game, and needs script"]
fn watch_fits_its_verdict_on_a_small_terminal() {
    let unused = format!("let ({}) = ({});", "a,b,c,d,e,f,g,h,", "\n1,".repeat(8));
    let long = format!(
        "let _: u8 = ({});",
        "\n\"a line that is longer than a narrow terminal\",".repeat(9)
    );
    for (code, verdict) in [(unused, "Done: 1.1 1.2"), (long, "FAILED")] {
        let game = edited(
            shared().source("1"),
            "_dt: f32) {}",
            &format!("_dt: f32) {{ {code} }}"),
        );
        let folder = hand_in(&game);
        for (columns, rows) in [(80, 24), (40, 10)] {
            let mut script = shared().on_a_terminal(&folder, "watch .");
            script.env("TERMINAL", format!("cols {columns} rows {rows}"));
            let mut watching = Running(
                script
                    .stdin(Stdio::piped())
                    .stdout(Stdio::piped())
                    .spawn()
                    .unwrap(),
            );
            let mut output = BufReader::new(watching.0.stdout.take().unwrap());
            let mut sent = Vec::new();
            while !String::from_utf8_lossy(&sent)
                .replace("\r\n", "")
                .ends_with("to stop.")
            {
                assert_ne!(output.read_until(b'.', &mut sent).unwrap(), 0);
            }
            let sent = String::from_utf8(sent).unwrap();
            let screen = sent.split_once("\x1b[2J").unwrap().1;
            assert!(screen.starts_with(verdict), "{screen}");
            let used = screen.lines().map(|it| it.len().div_ceil(columns).max(1));
            assert!(used.sum::<usize>() <= rows, "{screen}");
        }
    }
}

#[test]
#[ignore = "compiles games"]
fn an_assignment_is_a_point_and_a_right_game_passes_every_step() {
    let (real, home) = (common::Checkout::real(), tempfile::tempdir().unwrap());
    real.run(&home, &["start", "dash"]).succeeds();
    let report = real.run(&home, &["check", "dash"]).stdout;
    assert_has(&report, "reread: the assignment dash");
    assert!(!report.contains("cargo course diff"), "{report}");

    // Later units replace some rules, and a step that has none left must still count.
    real.run(&home, &["reset", "end"]).succeeds();
    let steps = real.course().steps.len();
    let table = real.run(&home, &["marks", "end", "my-game"]).succeeds();
    assert_has(&table, &format!(",0,0,,{steps},{steps},"));
}

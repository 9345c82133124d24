//! Living in a learner's folder, with the real cargo.

mod common;

use std::fs;
use std::process::Command;

use common::tiny::{END, fresh};
use common::{Checkout, assert_has, cargo, cargo_with, copy, git, read, released, replace, write};
use course::Purpose;
use testkit::run;

#[test]
#[ignore = "compiles a course and games, and needs git"]
fn a_game_outlives_a_copy_a_clone_and_a_renamed_course() {
    let (home, course) = fresh();
    course.run(&course.0, &["sync"]).succeeds();
    cargo(&course.0, "course start 2 ../Zoë's").succeeds();
    let (game, aside) = (home.path().join("Zoë's"), home.path().join("aside"));
    let dump = |folder| cargo(folder, "run --locked -- --dump");
    let first = dump(&game);
    assert!(!first.stderr.contains("warning"), "{}", first.stderr);
    assert_has(&first.succeeds(), " 2.0\n");

    // Copied aside, edited and run, and then the copy is moved back.
    copy(&game, &aside);
    replace(game.join("src/lib.rs"), "id, 2.0", "id, 7.0");
    assert_has(&dump(&game).succeeds(), " 7.0\n");
    fs::remove_dir_all(&game).unwrap();
    fs::rename(&aside, &game).unwrap();
    assert_has(&dump(&game).succeeds(), " 2.0\n");

    // Neither a reset nor its undoing leaves cargo with the game before.
    cargo(&game, "course reset 1").succeeds();
    assert_has(&dump(&game).succeeds(), "positions (0)");
    cargo(game.join("src"), "course reset ../kept/1").succeeds();
    assert_has(&dump(&game).succeeds(), " 2.0\n");

    // A folder inside another is a game of its own.
    cargo(&game, "course start 1.2 inner").succeeds();
    assert_has(
        &cargo(game.join("inner/src"), "course check").succeeds(),
        "Next: step 1.2",
    );
    assert_has(&cargo(&game, "course check").succeeds(), "Done: 1.1 1.2");
    fs::remove_dir_all(game.join("inner")).unwrap();

    // Renamed and cloned, with no course where it was.
    replace(game.join("Cargo.toml"), "my-game", "pong");
    cargo(&game, "check").succeeds();
    git(&game, "add .");
    git(&game, "commit --quiet --message first");
    git(&home, "clone --quiet Zoë's clone");
    let (clone, moved) = (home.path().join("clone"), home.path().join("the course"));
    fs::rename(&course.0, &moved).unwrap();
    assert_has(&dump(&clone).succeeds(), " 2.0\n");
    cargo(&clone, "test --locked").succeeds();
    cargo(&moved, "course update ../clone").succeeds();
    assert_has(&cargo(&clone, "course check").succeeds(), "Done: 1.1 1.2");
    assert_eq!(git(&clone, "status --short"), "");
}

#[test]
#[ignore = "compiles a course and games"]
fn a_folder_of_each_earlier_version_runs_and_is_checked_before_and_after_update() {
    let (_home, course) = fresh();
    course.run(&course.0, &["sync"]).succeeds();
    for make in [released::make, released::make_second] {
        let game = tempfile::tempdir_in(&course.0).unwrap();
        make(&course, game.path());
        let played = || {
            let checked = cargo(&game, &format!("course check {END}"));
            assert_has(&checked.succeeds(), " rules passed.\n");
            cargo(&game, "run -- --frames 600 --dump").succeeds()
        };
        let before = played();
        cargo(&game, "course update").succeeds();
        assert_eq!(played(), before);
        assert!(game.path().join("target/debug").exists());
    }
}

#[test]
#[ignore = "compiles games"]
fn games_that_share_a_target_folder_each_run_their_own_code() {
    let home = tempfile::tempdir().unwrap();
    let folders = ["a", "b", "copy", "clone-a", "clone-b"].map(|name| home.path().join(name));
    for name in ["a", "b"] {
        common::tiny::shared()
            .run(&home, &["start", "2", name])
            .succeeds();
    }
    for (from, to) in [(0, 2), (0, 3), (1, 4)] {
        copy(&folders[from], &folders[to]);
    }
    for (number, folder) in folders.iter().enumerate() {
        replace(
            folder.join("src/lib.rs"),
            "id, 2.0",
            &format!("id, {number}.5"),
        );
        if number > 2 {
            fs::remove_dir_all(folder.join(".cargo")).unwrap();
        }
    }
    let shared = home.path().join("shared");
    let settings =
        ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR"].map(|it| (it, shared.to_str().unwrap()));
    for (number, folder) in folders.iter().enumerate() {
        let played = cargo_with(folder, "run -- --dump", &settings);
        assert_has(&played.succeeds(), &format!(" {number}.5\n"));
    }
}

#[test]
#[ignore = "compiles a course and a game"]
fn a_global_build_target_and_processor_flags_break_no_command() {
    let (_home, course) = fresh();
    course.run(&course.0, &["sync"]).succeeds();
    let version = cargo(&course.0, "-vV").succeeds();
    let host = version.lines().find_map(|it| it.strip_prefix("host: "));
    let settings = [
        ("CARGO_BUILD_TARGET", host.unwrap()),
        ("CARGO_BUILD_RUSTFLAGS", "-Ctarget-cpu=native"),
    ];
    cargo_with(&course.0, "course start 2", &settings).succeeds();
    for (command, result) in [
        ("check", "Done: 1.1 1.2"),
        ("play . --dump", " 2.0\n"),
        ("update", ""),
    ] {
        let done = cargo_with(
            course.0.join("my-game"),
            &format!("course {command}"),
            &settings,
        );
        assert!(
            !done.stderr.contains("Compiling") && !done.stdout.contains("wrote"),
            "{done:?}"
        );
        assert_has(&done.succeeds(), result);
    }
}

#[test]
#[ignore = "compiles a game"]
fn sound_stays_on_through_an_update_and_a_check_needs_neither_it_nor_the_assets() {
    let (real, home) = (Checkout::real(), tempfile::tempdir().unwrap());
    real.run(&home, &["start", "6"]).succeeds();
    let game = home.path().join("my-game");
    let crates = || cargo(&game, "tree").succeeds().lines().count();
    let silent = crates();
    cargo(&game, "add dodge-engine --features sound").succeeds();
    real.run(&home, &["update"]).succeeds();
    assert!(crates() > silent);

    real.source("6").write(&game).unwrap();
    let mirror = course::Mirror::claim(&real.course(), "silent").unwrap();
    let project = course::Project::read(&real.course(), &game).unwrap();
    for (purpose, has_sound) in [(Purpose::Play, true), (Purpose::Check, false)] {
        mirror.write(&real.course(), &project, purpose).unwrap();
        let tree = cargo(
            &mirror.folder,
            "tree --format {f} --package dodge-engine --depth 0",
        );
        assert_eq!(tree.succeeds().contains("sound"), has_sound);
    }
    assert!(mirror.build().unwrap().program.is_some());
}

/// The first Rust block of a page.
fn example(page: &str) -> String {
    let text = read(Checkout::real().0.join(page));
    let (_, rest) = text.split_once("```rust\n").unwrap();
    rest.split_once("```").unwrap().0.to_owned()
}

#[test]
#[ignore = "compiles a game, and needs gdb"]
fn the_docs_tests_and_a_debugger_work_in_a_started_folder() {
    let home = tempfile::tempdir().unwrap();
    Checkout::real().run(&home, &["start", "3"]).succeeds();
    let game = home.path().join("my-game");
    write(game.join("tests/ship.rs"), &example("docs/your-game.md"));
    write(
        game.join("tests/snapshots.rs"),
        &example("docs/snapshots.md"),
    );
    assert_ne!(cargo(&game, "test").code, Some(0));
    cargo(&game, "accept-frames").succeeds();
    assert_has(&cargo(&game, "test").succeeds(), "1 passed");
    assert!(game.join("tests/snapshots/left-wall.snap.png").exists());

    let mut gdb = Command::new("gdb");
    for command in [
        "break my_game::systems::movement_system",
        "run",
        "info args",
        "print world.positions",
    ] {
        gdb.args(["-ex", command]);
    }
    gdb.args("-batch -nx --args target/debug/my-game --frames 1 --dump".split(' '));
    let shown = run(gdb.current_dir(&game)).succeeds();
    assert_has(&shown, "dt = 0.01666");
    assert_has(&shown, "num_elems: 1");
}

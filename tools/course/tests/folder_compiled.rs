//! Living in a learner's folder, with the real cargo.

mod common;

use std::fs;
use std::process::Command;

use common::tiny::{END, fresh};
use common::{Checkout, assert_has, cargo, copy, git, read, released, replace, write};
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
    cargo(&clone, "course check 1").succeeds();
    assert_eq!(git(&clone, "status --short"), "");
}

#[test]
#[ignore = "compiles a course and games"]
fn a_released_folder_runs_and_is_checked_before_and_after_update() {
    let (_home, course) = fresh();
    course.run(&course.0, &["sync"]).succeeds();
    let game = course.0.join("my-game");
    released::make(&course, &game);
    let played = || {
        assert_has(
            &cargo(&game, &format!("course check {END}")).succeeds(),
            " rules passed.\n",
        );
        cargo(&game, "run -- --frames 600 --dump").succeeds()
    };
    let before = played();
    cargo(&game, "course update").succeeds();
    assert_eq!(played(), before);
    assert!(game.join("target/debug").exists());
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

//! `cargo course check`, on games that are not quite the lesson's.

mod common;

use std::fs::{self, File};
use std::time::SystemTime;

use common::{cargo_course, check, edited, hand_in, source};
use course::{Point, Source};

#[test]
#[ignore = "compiles a game"]
fn different_code_that_follows_the_rules_passes() {
    let mut game = source("4");
    for (from, to) in [
        ("0x33cc66", "0xff66cc"),
        ("Xoshiro256PlusPlus", "Xoshiro128PlusPlus"),
        (
            "ASTEROID_COLOR;",
            "Color(rng.random_range(0x404040..0xfffffe));",
        ),
        (
            "spawner.timer -= SPAWN_INTERVAL;",
            "spawner.timer = 0.0; eprintln!(\"one more\");",
        ),
        ("updates: 0,", "updates: 1,"),
        ("Lives: ", "Ships left: "),
        (
            "pub vx: f32,\n    pub vy: f32,",
            "pub vy: f32, pub vx: f32,",
        ),
        (
            "render_system(&self",
            "canvas.rect(0.0, 0.0, 800.0, 600.0, Color(0x101030)); render_system(&self",
        ),
        (
            "sprite.color);",
            "sprite.color); canvas.rect(position.x + 5.0, position.y + 5.0, 6.0, 6.0, Color(9));",
        ),
        (
            "        spawner_system(&mut self.world, &mut self.spawner, dt);\n",
            "",
        ),
        (
            "        input_system(",
            "spawner_system(&mut self.world, &mut self.spawner, dt);input_system(",
        ),
    ] {
        game = edited(game, from, to);
    }
    game.files
        .insert("src/bin/doodle.rs".to_owned(), b"not Rust".to_vec());
    let (passed, report) = check("different", Point::unit(4), &game);
    assert!(passed, "{report}");
}

#[test]
#[ignore = "compiles games"]
fn a_compile_error_a_panic_an_endless_loop_and_a_crash_are_each_reported_as_such() {
    for (code, message) in [
        ("if dt > 0.0 { std::process::exit(0); }", "exited by itself"),
        ("let x: u8 = \"\";", "the game does not compile"),
        (
            "assert!(dt > 1.0, \"too soon\");",
            "the game panicked at src/lib.rs:",
        ),
        ("while dt > 0.0 { println!(\"again\"); }", "an endless loop"),
        (
            "if dt > 0.0 { self.update(input, dt); }",
            "the game crashed",
        ),
    ] {
        let call = "movement_system(&mut self.world, dt);";
        let game = edited(source("2"), call, &format!("{code} {call}"));
        let (passed, report) = check("broken", Point::unit(2), &game);
        assert!(!passed && report.contains(message), "{report}");
    }
}

#[test]
#[ignore = "compiles games"]
fn a_leftover_experiment_or_a_quiet_mistake_is_recognised() {
    for (from, to, advice) in [
        (
            "INTERVAL: f32 = 0.5",
            "INTERVAL: f32 = 0.25",
            "yours appear every 0.25 s",
        ),
        (
            "INTERVAL: f32 = 0.5",
            "INTERVAL: f32 = 0.0002",
            "SPAWN_INTERVAL is left over",
        ),
        (
            "LIVES: u32 = 3",
            "LIVES: u32 = 9",
            "your game has 9 lives; the lesson's has 3",
        ),
        (
            "&mut spawner.rng",
            "&mut spawner.rng.clone()",
            "all fall in one column",
        ),
        (
            "..=ASTEROID_MAX_SIZE",
            "..ASTEROID_MAX_SIZE",
            "yours run from 20 to 48",
        ),
        (
            "Input) {\n    for id in world.players",
            "Input) { for id in world.entities",
            "has vx = -400",
        ),
        (
            "rect(position.x,",
            "rect(380.0,",
            "smaller, or somewhere else",
        ),
        (
            "size = sprite.size;",
            "size = sprite.size + 1.0;",
            "drawn larger",
        ),
        (
            "self.spawner.rng.random()",
            "0",
            "restart passes a fixed number",
        ),
        (
            "hitbox(world, asteroid)",
            "hitbox(world, id)",
            "compares the wrong two boxes",
        ),
        (
            ".min(WIDTH - sprite.size).max(0.0)",
            ".max(WIDTH - sprite.size).min(0.0)",
            "wrong way round",
        ),
        (
            "entities.remove(id);",
            "",
            "does not remove the id from `entities`",
        ),
        (
            "destroy_entity(asteroid)",
            "destroy_entity(player)",
            "the ship was destroyed",
        ),
        (", round.lives)", ", round.lives + 1)", "it shows [3]"),
        (", round.score())", ", round.updates)", "it shows [70]"),
        (
            "self.spawner.rng.random()",
            "std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64",
            "would not repeat",
        ),
    ] {
        let (passed, report) = check("leftover", Point::unit(4), &edited(source("4"), from, to));
        assert!(!passed && report.contains(advice), "{report}");
    }
}

#[test]
#[ignore = "compiles a game"]
fn a_failure_exits_with_1_changes_no_file_and_prints_a_command_that_replays_it() {
    let game = source("2.4");
    let folder = hand_in(&game);
    let checked = cargo_course(&folder, &["check", "2", "."]);
    assert_eq!(checked.code, Some(1));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(Source::read(folder.path()).unwrap(), game);

    let (advice, rest) = checked
        .stdout
        .split_once("watch it: cargo course ")
        .unwrap();
    assert!(
        advice.contains("happened: the ship is at x = -206.7\n"),
        "{advice}"
    );
    let words = shlex::split(rest.lines().next().unwrap()).unwrap();
    let words: Vec<&str> = words.iter().map(String::as_str).chain(["--dump"]).collect();
    let replayed = cargo_course(&folder, &words).succeeds();
    assert!(replayed.contains("Position { x: -206.6"), "{replayed}");
}

#[test]
#[ignore = "compiles games"]
fn hand_ins_checked_back_to_back_each_get_their_own_verdict() {
    let (right, wrong) = (source("2"), source("2.4"));
    let folders = [hand_in(&right), hand_in(&wrong)];
    let verdict = |index: usize| cargo_course(&folders[index], &["check", "2", "."]).code;
    assert_eq!([0, 1, 0].map(verdict), [Some(0), Some(1), Some(0)]);

    // Another hand-in unzipped over the first, with its old dates.
    wrong.write(folders[0].path()).unwrap();
    for name in wrong.files.keys() {
        let file = File::options()
            .write(true)
            .open(folders[0].path().join(name));
        file.unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
    }
    assert_eq!(verdict(0), Some(1));
}

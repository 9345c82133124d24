//! The binary, with whatever features it was built with. `.ci/run` runs this once for no feature,
//! each feature alone and all of them, naming in `EXPECTED_FLAGS` those that must then be on.

use std::process::Command;

use challenges::AsteroidDodge;
use challenges::flags::{Challenge, FLAGS, switched_on};
use testkit::{Picture, play_with, run, run_replay};

/// At the end of this, the ship is moving, Space is held, and a power-up has just dropped.
const REPLAY: &str = "seed 7;600;10 up d click 700 300;5 space right";

fn outcome(on: &[Challenge]) -> (String, Picture) {
    let session = play_with(|seed| AsteroidDodge::with(on, seed), REPLAY);
    let frame = session.frame();
    (session.report().to_string(), Picture::from(&frame))
}

#[test]
fn the_binary_plays_the_challenges_that_its_features_name() {
    let on = match std::env::var("EXPECTED_FLAGS") {
        Ok(names) => names.split_terminator(',').map(named).collect(),
        Err(_) => switched_on(),
    };
    assert!(on.iter().all(|it| switched_on().contains(it)), "{on:?}");
    let (ended, frame) = run_replay(env!("CARGO_BIN_EXE_challenges").as_ref(), REPLAY);
    let offered = FLAGS.iter().all(|(_, name, _)| ended.stderr.contains(name));
    assert_eq!(offered, on.is_empty());
    assert_eq!((ended.stdout, frame), outcome(&on));
}

#[test]
fn a_recording_names_the_features_that_it_needs() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Command::new(env!("CARGO_BIN_EXE_challenges"));
    run(game.args(["--dump", "--record", "r"]).current_dir(&folder)).succeeds();
    let recording = std::fs::read_to_string(folder.path().join("r")).unwrap();
    assert_eq!(recording.contains("no challenge"), switched_on().is_empty());
    for (_, name, on) in FLAGS {
        assert_eq!(recording.contains(name), on, "{name} in {recording}");
    }
}

/// By the variant's own spelling, so that a mistake in `FLAGS` cannot hide itself.
fn named(feature: &str) -> Challenge {
    let spelled =
        |it: &Challenge| format!("{it:?}").eq_ignore_ascii_case(&feature.replace('-', ""));
    let mut all = FLAGS.into_iter().map(|(challenge, _, _)| challenge);
    all.find(spelled).expect("a challenge of that name")
}

//! Recorded games still end with the same lives, score and positions.
//!
//! `recorded/NAME.txt` says how `recorded/NAME.replay` ends, with a line for each set of features.

use std::fs;

use challenges::AsteroidDodge;
use challenges::flags::FLAGS;

fn ending(features: &str, replay: &str) -> String {
    let chosen = FLAGS.iter().filter(|(_, name, _)| features.contains(name));
    let on: Vec<_> = chosen.map(|&(challenge, _, _)| challenge).collect();
    let game = testkit::play_with(|seed| AsteroidDodge::with(&on, seed), replay).game;
    let (lives, score) = (game.round.lives, game.round.score());
    let mut line = format!("{features}: lives {lives}, score {score},");
    for position in game.world.positions.values() {
        line += &format!(" ({:.2}, {:.2})", position.x, position.y);
    }
    line + "\n"
}

fn assert_ends_as_recorded(name: &str) {
    let read = |extension| fs::read_to_string(format!("tests/recorded/{name}.{extension}"));
    let (replay, endings) = (read("replay").unwrap(), read("txt").unwrap());
    let sets = endings.lines().map(|line| line.split_once(':').unwrap().0);
    let found: String = sets.map(|features| ending(features, &replay)).collect();
    assert!(
        !found.is_empty() && found.lines().eq(endings.lines()),
        "{name}.replay ends differently. If you meant to change the game, put this in \
         tests/recorded/{name}.txt:\n{found}"
    );
}

#[test]
fn a_game_without_steering_ends_as_recorded() {
    assert_ends_as_recorded("standing");
}

#[test]
fn a_steered_game_ends_as_recorded() {
    assert_ends_as_recorded("steering");
}

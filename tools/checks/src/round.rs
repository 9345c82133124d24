//! Unit 4: lives, score, game over and restart.

use engine::{Canvas, Key};

use crate::advice::require;
use crate::asteroids::wait_for_asteroids;
use crate::collisions::{chase, crash, require_chase_works};
use crate::probe::{Probe, near};
use crate::ship::ship;
use crate::sight::{Pixels, read_numbers};
use crate::{NewGame, Verdict};

const MIDDLE: usize = Canvas::COLUMNS / 2;
/// The rows in which the lives and the score are written.
const TOP: std::ops::Range<usize> = 0..50;

pub fn each_hit_costs_one_of_three_lives(game: NewGame) -> Verdict {
    lose(game, 0, &[]).map(drop)
}

pub fn lives_stop_at_0(game: NewGame) -> Verdict {
    let mut probe = lose(game, 0, &[])?;
    for _ in 0..10 * 60 {
        probe.update(chase(&probe, &[])?)?;
        let lives = probe.value("lives", "4.2")?;
        require!(lives == 0, "4.2",
            expected: "lives to stay at 0",
            happened: "they went on to {lives}",
            cause: "hits are subtracted without saturating_sub, or the game restarts by itself",
        );
    }
    Ok(())
}

pub fn the_lives_show_at_the_top_left(game: NewGame) -> Verdict {
    require_chase_works(game)?;
    let mut probe = Probe::start(game, 0);
    let before = probe.text_in(0..MIDDLE, TOP);
    crash(&mut probe, &[])?;
    let after = probe.text_in(0..MIDDLE, TOP);
    require!(!before.is_empty() && before != after, "4.2",
        expected: "text at the top left that changes after a hit",
        happened: "there is none, or it stays the same",
        cause: "`draw` does not call draw_round, or the lives are not written there",
    );
    require_shown(&probe, &after, "lives", "4.2")
}

pub fn the_score_is_whole_seconds_survived(game: NewGame) -> Verdict {
    let mut probe = Probe::start(game, 0);
    while probe.updates < 20 * 60 && !probe.is_over() {
        let (score, updates) = (probe.value("score", "4.3")?, i64::from(probe.updates));
        let seconds = updates / 60;
        require!(((updates - 1) / 60..=(updates + 1) / 60).contains(&score), "4.3",
            expected: "a score of {seconds} after {updates} updates",
            happened: "it is {score}",
            cause: "the score is not the count of updates divided by UPDATES_PER_SECOND",
        );
        probe.hold(&[], 1)?;
    }
    Ok(())
}

pub fn the_score_shows_at_the_top_right(game: NewGame) -> Verdict {
    the_score_is_whole_seconds_survived(game)?;
    let mut probe = Probe::start(game, 0);
    let before = probe.text_in(MIDDLE..Canvas::COLUMNS, TOP);
    probe.hold(&[], 70)?;
    let after = probe.text_in(MIDDLE..Canvas::COLUMNS, TOP);
    require!(!before.is_empty() && before != after, "4.3",
        expected: "text at the top right that changes after a second",
        happened: "there is none, or it stays the same",
        cause: "draw_round does not write the score, or it runs off the canvas: use right_aligned",
    );
    require_shown(&probe, &after, "score", "4.3")
}

pub fn the_world_freezes_at_0_lives(game: NewGame) -> Verdict {
    frozen(game, 0).map(drop)
}

pub fn game_over_shows_in_the_middle(game: NewGame) -> Verdict {
    let middle = |probe: Probe| probe.text_in(200..600, 150..450).len();
    let over = middle(frozen(game, 0)?);
    let playing = middle(Probe::start(game, 0));
    require!(playing == 0 && over > 0, "4.4",
        expected: "text in the middle of the canvas at 0 lives, and only then",
        happened: "{playing} pixels of text at the start, and {over} at 0 lives",
        cause: "draw_round does not test for Phase::GameOver before it writes the message",
    );
    Ok(())
}

pub fn space_restarts_everything(game: NewGame) -> Verdict {
    let mut probe = frozen(game, 0)?;
    probe.hold(&[Key::Space], 1)?;
    let lives = probe.value("lives", "4.2")?;
    require!(lives == 3, "4.5",
        expected: "3 lives after Space at game over",
        happened: "there are {lives}",
        cause: "`update` does not call restart before its early return, or restart keeps the round",
    );
    let (score, ship) = (probe.value("score", "4.3")?, ship(&probe)?);
    let (x, asteroids) = (ship.x, probe.bucket("asteroids", "3.1")?.len);
    require!(score == 0 && asteroids == 0 && near(x, 380.0) && near(ship.y, 540.0), "4.5",
        expected: "score 0, no asteroids and the ship at x = 380 after a restart",
        happened: "score {score}, {asteroids} asteroids and the ship at x = {x:.1}",
        cause: "restart resets only part of the game",
    );
    let restarted = probe.updates;
    wait_for_asteroids(&mut probe)?;
    let gap = probe.updates - restarted;
    require!(gap.abs_diff(30) <= 1, "4.5",
        expected: "the first asteroid 30 updates after a restart",
        happened: "it came after {gap}",
        cause: "restart does not reset the spawner's timer",
    );
    Ok(())
}

pub fn a_restarted_game_still_follows_from_the_seed(game: NewGame) -> Verdict {
    space_restarts_everything(game)?;
    let second_round = |seed| {
        let mut probe = frozen(game, seed)?;
        probe.hold(&[Key::Space], 100)?;
        Ok(probe.bodies())
    };
    require!(second_round(1)? == second_round(1)?, "4.5",
        expected: "the same second round from the same seed and keys",
        happened: "two such games differ, so a replay would not repeat",
        cause: "restart does not take its seed from the spawner's generator",
    );
    require!(second_round(1)? != second_round(2)?, "4.5",
        expected: "different second rounds from different seeds",
        happened: "every restart gives the same asteroids",
        cause: "restart passes a fixed number to `new`",
    );
    Ok(())
}

pub fn space_held_from_play_does_not_restart(game: NewGame) -> Verdict {
    space_restarts_everything(game)?;
    let mut probe = Probe::start(game, 0);
    probe.hold(&[], 70)?;
    let score = probe.value("score", "4.3")?;
    probe.hold(&[Key::Space], 1)?;
    require!(probe.value("score", "4.3")? >= score, "4.5",
        expected: "Space to leave a game in play alone",
        happened: "the score was reset",
        cause: "the test for Space is outside the `if` for Phase::GameOver",
    );

    let mut probe = lose(game, 0, &[Key::Space])?;
    probe.hold(&[Key::Space], 10)?;
    require!(probe.is_over(), "4.5",
        expected: "the game to stay over while Space is still held from play",
        happened: "it restarted at once",
        cause: "`update` asks is_down, which is true while a key is held; it needs just_pressed",
    );
    Ok(())
}

/// If `text` has one number, it is the value called `name`. It need not: lives can be drawn as
/// little ships.
fn require_shown(probe: &Probe, text: &Pixels, name: &str, step: &'static str) -> Verdict {
    let (value, shown) = (probe.value(name, step)?, read_numbers(text));
    require!(shown.len() != 1 || shown == [value], step,
        expected: "the canvas to show {value} for the {name}",
        happened: "it shows {shown:?}",
        cause: "draw_round writes another number than the one that `inspect` reports",
    );
    Ok(())
}

/// A game steered into asteroids, with `also` held, until it has no lives.
fn lose(game: NewGame, seed: u64, also: &[Key]) -> Verdict<Probe> {
    require_chase_works(game)?;
    let mut probe = Probe::start(game, seed);
    let mut lives = probe.value("lives", "4.2")?;
    require!(lives == 3, "4.2",
        expected: "3 lives at the start",
        happened: "there are {lives}",
        cause: "your game has {lives} lives; the lesson's has 3",
    );
    while lives > 0 {
        let left = (lives - crash(&mut probe, also)?).max(0);
        let found = probe.value("lives", "4.2")?;
        require!(found == left, "4.2",
            expected: "a hit to take the lives from {lives} to {left}",
            happened: "there are {found}",
            cause: "`update` does not pass the hits to the round, or a hit does not cost one life",
        );
        lives = left;
    }
    Ok(probe)
}

/// A game that is over, and has been seen to stand still.
fn frozen(game: NewGame, seed: u64) -> Verdict<Probe> {
    let mut probe = lose(game, seed, &[])?;
    let state = |probe: &Probe| {
        let score = probe.value("score", "4.3")?;
        Ok((probe.report.places.clone(), score))
    };
    probe.hold(&[], 1)?;
    let before = state(&probe)?;
    probe.hold(&[Key::Left], 70)?;
    require!(state(&probe)? == before, "4.4",
        expected: "nothing to move or count once the lives are 0",
        happened: "the ship, the asteroids or the score went on",
        cause: "the phase never becomes GameOver, or `update` does not return early when it is",
    );
    Ok(probe)
}

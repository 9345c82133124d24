//! Unit 4: lives, score and game over.

use engine::{Canvas, Color, UPDATES_PER_SECOND};

use super::collisions::{
    Pilot, a_hit_destroys_the_asteroid, strike, two_asteroids_can_hit_in_one_update,
};
use super::prelude::*;
use crate::sight::{Pixels, Region, read_numbers};

const MIDDLE: usize = Canvas::COLUMNS / 2;
/// The lives and the score are written above this row.
const TOP: usize = 50;

pub fn each_hit_costs_one_life(game: &Subject) -> Verdict {
    game.require(a_hit_destroys_the_asteroid)?;
    lose(game, 0).map(drop)
}

pub fn hits_in_one_update_each_cost_a_life(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    game.require(two_asteroids_can_hit_in_one_update)?;
    let mut probe = Probe::start(game, 0);
    strike(&mut probe, 2)?;
    let (lives, left) = (probe.value("lives")?, (LIVES - 2).max(0));
    require!(lives == left,
        expected: "two hits in one update to take the lives from {LIVES} to {left}",
        happened: "they went to {lives}",
        cause: "the round takes one life for an update with hits; it must count them",
    );
    Ok(())
}

pub fn lives_stop_at_0(game: &Subject) -> Verdict {
    game.require(hits_in_one_update_each_cost_a_life)?;
    let mut probe = Probe::start(game, 0);
    let lives = survive(|| strike(&mut probe, LIVES + 1).and_then(|_| probe.value("lives")))?;
    let happened = lives.map_or("the game panicked".to_owned(), |it| {
        format!("they went to {it}")
    });
    require!(lives == Some(0),
        expected: "0 lives after more hits in one update than there are lives",
        happened: "{happened}",
        cause: "hits are subtracted with - or -=; lives need saturating_sub",
    );
    Ok(())
}

pub fn one_asteroid_costs_at_most_one_life(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let mut probe = Probe::start(game, 0);
    let twin = probe.add_ship()?;
    probe.place(twin, PLAYER_START.0, PLAYER_START.1)?;
    strike(&mut probe, 1)?;
    let lost = LIVES - probe.value("lives")?;
    require!(lost == 1,
        expected: "one asteroid that is on two ships at once to cost one life",
        happened: "it cost {lost}",
        cause: "collision_system must destroy an asteroid before it tests the next player",
    );
    Ok(())
}

pub fn the_lives_show_at_the_top_left(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let mut pilot = Pilot::start(game, 0)?;
    let before = text_in(&pilot.probe, (0..MIDDLE, 0..TOP));
    pilot.crash()?;
    let after = text_along_the_top(&mut pilot.probe, 0..MIDDLE)?;
    require!(!before.0.is_empty() && before != after,
        expected: "text at the top left that changes after a hit",
        happened: "there is none, or it stays the same",
        cause: "`draw` does not call draw_round, or the lives are not written there",
    );
    require_shown(&pilot.probe, &after.0, "lives")
}

pub fn the_score_is_whole_seconds_survived(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let second = i64::from(UPDATES_PER_SECOND);
    // A sum of dt in an f32 has slipped an update within this long. Most games last that long.
    for seed in 0..5 {
        let (mut probe, mut first_point) = (Probe::start(game, seed), None);
        while probe.updates < updates_in(12.0) && !probe.is_over() {
            let (score, updates) = (probe.value("score")?, i64::from(probe.updates));
            let seconds = updates / second;
            require!(((updates - 1) / second..=(updates + 1) / second).contains(&score),
                expected: "a score of {seconds} after {updates} updates",
                happened: "it is {score}",
                cause: "the score is not the count of updates divided by UPDATES_PER_SECOND",
            );
            first_point = first_point.or((score == 1).then_some(updates));
            require!(first_point.is_none_or(|first| score == 1 + (updates - first) / second),
                expected: "every point to take exactly {second} updates",
                happened: "the score has slipped by update {updates}",
                cause: "the score sums dt in an f32, which drifts; count updates, and divide",
            );
            probe.hold(&[], 1)?;
        }
        if !probe.is_over() {
            break;
        }
    }
    Ok(())
}

pub fn the_score_shows_at_the_top_right(game: &Subject) -> Verdict {
    game.require(the_score_is_whole_seconds_survived)?;
    let mut probe = Probe::start(game, 0);
    let before = text_in(&probe, (MIDDLE..Canvas::COLUMNS, 0..TOP));
    probe.hold(&[], updates_in(1.0) + 2)?;
    let after = text_along_the_top(&mut probe, MIDDLE..Canvas::COLUMNS)?;
    require!(!before.0.is_empty() && before != after,
        expected: "text at the top right that changes after a second",
        happened: "there is none, or it stays the same",
        cause: "draw_round does not write the score, or it runs off the canvas: use right_aligned",
    );
    require_shown(&probe, &after.0, "score")?;

    // A second digit is what pushes left-aligned text off the canvas.
    probe.hold(&[], updates_in(10.0))?;
    let (text, _) = text_along_the_top(&mut probe, MIDDLE..Canvas::COLUMNS)?;
    require_shown(&probe, &text, "score")
}

pub fn the_world_freezes_at_0_lives(game: &Subject) -> Verdict {
    game.require(the_score_is_whole_seconds_survived)?;
    let mut probe = lose(game, 0)?;
    probe.hold(&[], 2)?;
    let before = (probe.bodies.clone(), probe.value("score")?);
    for _ in 0..updates_in(1.0) + 2 {
        probe.hold(&[Key::Left], 1)?;
        require!((probe.bodies.clone(), probe.value("score")?) == before && probe.is_over(),
            expected: "nothing to move or count once the lives are 0",
            happened: "the ship, the asteroids or the score went on",
            cause: "the phase never becomes GameOver, or `update` does not return early when it is",
        );
    }
    Ok(())
}

pub fn game_over_shows_in_the_middle(game: &Subject) -> Verdict {
    game.require(the_world_freezes_at_0_lives)?;
    let middle = |probe: &Probe| text_in(probe, (200..600, 150..450)).0.len();
    let playing = middle(&Probe::start(game, 0));
    let mut probe = lose(game, 0)?;
    probe.hold(&[], 1)?;
    let over = middle(&probe);
    require!(over > 2 * playing,
        expected: "text in the middle of the canvas at 0 lives, and only then",
        happened: "{playing} pixels of text at the start, and {over} at 0 lives",
        cause: "draw_round does not test for Phase::GameOver before it writes the message",
    );
    Ok(())
}

/// A game steered into asteroids until it has no lives.
pub fn lose(game: &Subject, seed: u64) -> Verdict<Probe<'_>> {
    let mut pilot = Pilot::start(game, seed)?;
    let mut lives = pilot.probe.value("lives")?;
    require!(lives == LIVES,
        expected: "{LIVES} lives at the start",
        happened: "there are {lives}",
        cause: "your game has {lives} lives; the lesson's has {LIVES}",
    );
    while lives > 0 {
        let left = (lives - pilot.crash()?).max(0);
        let found = pilot.probe.value("lives")?;
        let shielded = pilot.probe.rows("shields") > 0 && pilot.probe.updates < updates_in(300.0);
        require!(found == left || shielded,
            expected: "a hit to take the lives from {lives} to {left}",
            happened: "there are {found}",
            cause: "`update` does not pass the hits to the round, or a hit does not cost one life",
        );
        lives = found;
    }
    Ok(pilot.probe)
}

/// `None` if the game panics, where a rule knows the likely reason.
fn survive<T>(play: impl FnOnce() -> Verdict<T>) -> Verdict<Option<T>> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(play))
        .ok()
        .transpose()
}

/// Pixels, and the colour of each.
type Writing = (Pixels, Vec<Option<Color>>);

/// The marks in a region that no entity accounts for: in this game, text.
fn text_in(probe: &Probe, area: Region) -> Writing {
    let sight = probe.sight();
    let mut marks = sight.marks(area);
    for body in &probe.bodies {
        let (columns, rows) = region(body.x, body.y, body.size, body.size);
        marks.retain(|(x, y)| !(columns.contains(x) && rows.contains(y)));
    }
    let colors = marks.iter().map(|&(x, y)| sight.at(x, y)).collect();
    (marks, colors)
}

/// Waits for the asteroids to fall clear of the text, and reads it.
fn text_along_the_top(probe: &mut Probe, columns: std::ops::Range<usize>) -> Verdict<Writing> {
    let in_the_way = |it: &Body| {
        let (own, rows) = region(it.x, it.y, it.size, it.size);
        !rows.is_empty() && rows.start < TOP && own.start < columns.end && columns.start < own.end
    };
    for _ in 0..updates_in(5.0) {
        if probe.bodies.iter().any(in_the_way) {
            probe.hold(&[], 1)?;
        }
    }
    Ok(text_in(probe, (columns, 0..TOP)))
}

/// If `text` has one number, it is the value called `name`. It need not: lives can be drawn as
/// little ships.
fn require_shown(probe: &Probe, text: &Pixels, name: &str) -> Verdict {
    let (value, shown) = (probe.value(name)?, read_numbers(text));
    require!(shown.len() != 1 || shown == [value],
        expected: "the canvas to show {value} for the {name}",
        happened: "it shows {shown:?}",
        cause: "draw_round writes another number than the one that `inspect` reports, or part of \
                it is off the canvas",
    );
    Ok(())
}

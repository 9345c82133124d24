//! Unit 4: lives, score and game over.

use std::panic::{AssertUnwindSafe, catch_unwind};

use engine::UPDATES_PER_SECOND;

use super::collisions::*;
use super::drift::require_drawn;
use super::prelude::*;
use crate::drawing::Mark;

pub const TOP_LEFT: Area = Area::new(0.0, 0.0, WIDTH / 2.0, HEIGHT / 6.0);
pub const TOP_RIGHT: Area = Area::new(WIDTH / 2.0, 0.0, WIDTH / 2.0, HEIGHT / 6.0);

pub fn each_hit_costs_one_life(game: &Subject) -> Verdict {
    lose(Probe::after(game, a_hit_destroys_the_asteroid)?).map(drop)
}

pub fn hits_in_one_update_each_cost_a_life(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let (mut probe, ship) = Probe::with_ship(game, two_asteroids_can_hit_in_one_update)?;
    strike(&mut probe, ship, 2)?;
    let (lives, left) = (probe.value("lives")?, (LIVES - 2).max(0));
    require!(lives == left,
        expected: "two hits in one update to take the lives from {LIVES} to {left}",
        happened: "they went to {lives}",
        cause: "the round subtracts only one life in an update with several hits; it must subtract \
                one for each hit",
    )
}

pub fn lives_stop_at_0(game: &Subject) -> Verdict {
    let (mut probe, ship) = Probe::with_ship(game, hits_in_one_update_each_cost_a_life)?;
    let play = || strike(&mut probe, ship, LIVES + 1).and_then(|_| probe.value("lives"));
    let lives = catch_unwind(AssertUnwindSafe(play)).ok().transpose()?;
    let happened = lives.map(|it| format!("they went to {it}"));
    let happened = happened.as_deref().unwrap_or("the game panicked");
    require!(lives == Some(0),
        expected: "0 lives after more hits in one update than there are lives",
        happened: "{happened}",
        cause: "hits are subtracted with - or -=; lives need saturating_sub",
    )
}

pub fn one_asteroid_costs_at_most_one_life(game: &Subject) -> Verdict {
    let (mut probe, ship) = Probe::with_ship(game, each_hit_costs_one_life)?;
    let second = probe.add_ship()?;
    probe.place(second, PLAYER_START.0, PLAYER_START.1)?;
    strike(&mut probe, ship, 1)?;
    let lost = LIVES - probe.value("lives")?;
    require!(lost == 1,
        expected: "one asteroid that is on two ships at once to cost one life",
        happened: "it cost {lost}",
        cause: "collision_system must destroy an asteroid before it tests the next player",
    )
}

/// The lives may be a number, or a picture that changes, such as a row of little ships.
pub fn the_lives_show_at_the_top_left(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let (mut probe, mut seen) = (Probe::start(game, 0), Vec::new());
    while let lives @ 1.. = probe.value("lives")? {
        let is_entity = |it: &Mark| probe.bodies.iter().any(|b| b.area().contains(it.area));
        let corner = probe.drawing().inside(TOP_LEFT.grown(4.0));
        let corner = corner.keep(|it| it.words().is_some() || !is_entity(it));
        seen.push((lives, corner));
        crash(&mut probe, MISSED_HIT)?;
    }
    seen.dedup_by_key(|it| it.0);
    let letters = |it: &Mark| Some(it.words()?.replace(char::is_numeric, ""));
    let look_of = |it: &Mark| (it.color(), letters(it).ok_or(it.area.width().round()));
    let look = |corner: &Drawing| Vec::from_iter(corner.0.iter().map(look_of));
    let is_picture = seen.len() > 1 && seen.array_windows().all(|[a, b]| look(&a.1) != look(&b.1));
    for (lives, corner) in &seen {
        require!(is_picture || corner.0.iter().any(|it| it.shows(*lives)),
            expected: "the top left of the canvas to show {lives} for the lives",
            happened: "it shows {corner}",
            cause if corner.text().0.is_empty() =>
                "`draw` does not write the lives there, or they are hidden or off the canvas",
            cause: "draw_round writes a different number from the one that `inspect` reports",
        )?;
    }
    Ok(())
}

pub fn the_score_is_whole_seconds_survived(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let second = i64::from(UPDATES_PER_SECOND);
    let require_seconds = |probe: &Probe, cause: &str| {
        let (score, updates) = (probe.value("score")?, i64::from(probe.updates));
        let seconds = updates / second;
        require!(((updates - 1) / second..=(updates + 1) / second).contains(&score),
            expected: "a score of {seconds} after {updates} updates",
            happened: "it is {score}",
            cause: "{cause}",
        )?;
        Ok((score, updates))
    };
    // A sum of dt in an f32 has slipped an update within this long. Most games last that long.
    for seed in 0..5 {
        let (mut probe, mut first_point) = (Probe::start(game, seed), None);
        while probe.updates < updates_in(12.0) && !probe.is_over() {
            let cause = "the score is not the count of updates divided by UPDATES_PER_SECOND";
            let (score, updates) = require_seconds(&probe, cause)?;
            first_point = first_point.or((score == 1).then_some(updates));
            require!(first_point.is_none_or(|first| score == 1 + (updates - first) / second),
                expected: "every point to take exactly {second} updates",
                happened: "the score is wrong by update {updates}",
                cause: "the score adds up dt in an f32, so rounding errors grow; or some updates \
                        are not counted",
            )?;
            probe.hold(&[], 1)?;
        }
        if !probe.is_over() {
            break;
        }
    }
    let lost = lose(Probe::start(game, 0))?;
    require_seconds(&lost, "a hit or a key changes the score").map(drop)
}

pub fn the_score_shows_at_the_top_right(game: &Subject) -> Verdict {
    game.require(the_score_is_whole_seconds_survived)?;
    let (mut probe, mut last_edge) = (Probe::start(game, 0), WIDTH);
    // A second digit shows which way the text grows. A third must still fit.
    for seconds in [0.1, 1.0, 9.0] {
        probe.skip(updates_in(seconds))?;
        let (score, text) = (probe.value("score")?, probe.drawing().text());
        let corner = text.keep(|it| it.area.overlaps(TOP_RIGHT));
        let Mark { area, .. } = require_some!(corner.0.iter().find(|it| it.shows(score)),
            expected: "the top right of the canvas to show {score} for the score",
            happened: "it shows {corner}",
            cause if corner.0.is_empty() =>
                "draw_round does not write the score there, or it is hidden or off the canvas",
            cause: "draw_round writes a different number from the one that `inspect` reports",
        )?;
        let most_growth = if score >= 10 { 10.0 } else { 0.0 };
        let growth = (area.right - last_edge).clamp(0.0, most_growth);
        require!(CANVAS.grown(4.0).contains(*area) && area.right + growth <= WIDTH,
            expected: "the score to stay on the canvas as it grows",
            happened: "at a score of {score}, its text covers {area}",
            cause: "the text runs off the canvas: use right_aligned, so that it grows to the left",
        )?;
        last_edge = area.right;
    }
    Ok(())
}

pub fn the_world_freezes_at_0_lives(game: &Subject) -> Verdict {
    game.require(the_score_is_whole_seconds_survived)?;
    let mut probe = game_over(Probe::start(game, 0))?;
    let (bodies, score) = (probe.bodies.clone(), probe.value("score")?);
    for controls in script("25 left;25 right;9 up a;9 down d") {
        probe.update(controls)?;
        rule_out!(expected: "all movement and the score to stop when the lives reach 0",
            if !probe.is_over() =>
                happened: "a new round began",
                cause: "the restart does not wait for Space",
            if probe.bodies != bodies =>
                happened: "the ship or the asteroids kept moving",
                cause: "the phase never becomes GameOver, or `update` does not return early when it is",
            if probe.value("score")? != score =>
                happened: "the score kept rising",
                cause: "the round still counts updates when the phase is GameOver",
        )?;
    }
    Ok(())
}

pub fn the_frozen_world_is_still_drawn(game: &Subject) -> Verdict {
    game.require(the_world_freezes_at_0_lives)?;
    game.require(super::sprites::every_sprite_is_drawn_at_its_place)?;
    let probe = game_over(Probe::start(game, 0))?;
    let is_drawn = require_drawn(&probe, &probe.bodies_in("sprites")).is_ok();
    require!(is_drawn && probe.rows("asteroids") > 0,
        expected: "the ship and the asteroids to still be drawn where they stopped, behind the \
                   message",
        happened: "they vanish at game over",
        cause: "`draw` must still call render_system at game over, and nothing may cover or \
                destroy the entities",
    )
}

pub fn game_over_shows_in_the_middle(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_world_freezes_at_0_lives)?;
    while probe.value("lives")? > 1 {
        crash(&mut probe, MISSED_HIT)?;
    }
    let mut playing = Probe::start(game, 0).drawing().0;
    if !probe.is_over() {
        playing.extend(probe.drawing().0);
    }
    let text = game_over(Probe::start(game, 0))?.drawing().text();
    let message = text.keep(|it| !playing.contains(it));
    require_on_canvas(&message, "at game over")?;
    let middle = Area::new(WIDTH / 4.0, HEIGHT / 4.0, WIDTH / 2.0, HEIGHT / 2.0);
    let shown = text.keep(|it| it.area.overlaps(middle));
    require!(message.0.iter().any(|it| it.area.overlaps(middle)),
        expected: "a message in the middle of the canvas at 0 lives, and only then",
        happened: "at 0 lives the middle shows {shown}",
        cause if shown.0.is_empty() =>
            "draw_round does not write the message there when the phase is GameOver",
        cause: "the message shows during play too, so draw_round does not test for Phase::GameOver",
    )
}

pub fn require_on_canvas(text: &Drawing, when: &str) -> Verdict {
    for Mark { area, .. } in &text.0 {
        require!(CANVAS.grown(4.0).contains(*area),
            expected: "all the text {when} to be on the canvas",
            happened: "one text line covers {area}",
            cause: "the text's x or y is wrong: to put `centered` text in the middle, use x = \
                    WIDTH / 2.0",
        )?;
    }
    Ok(())
}

/// Steers a new round into asteroids until it has no lives.
pub fn lose(mut probe: Probe<'_>) -> Verdict<Probe<'_>> {
    let (mut lives, limit) = (probe.value("lives")?, probe.updates + updates_in(300.0));
    require!(lives == LIVES,
        expected: "{LIVES} lives at the start",
        happened: "there are {lives}",
        cause: "your game has {lives} lives; the lesson's has {LIVES}",
    )?;
    while lives > 0 {
        let left = (lives - crash(&mut probe, MISSED_HIT)?).max(0);
        let found = probe.value("lives")?;
        require!(found == left || (probe.rows("shields") > 0 && probe.updates < limit),
            expected: "a hit to take the lives from {lives} to {left}",
            happened: "there are {found}",
            cause if found == LIVES =>
                "`update` does not pass the hits to the round, or the round ignores them",
            cause: "the round does not take exactly one life for each hit",
        )?;
        lives = found;
    }
    Ok(probe)
}

/// Loses a round, and gives the game two updates to notice.
pub fn game_over(probe: Probe<'_>) -> Verdict<Probe<'_>> {
    let mut probe = lose(probe)?;
    probe.hold(&[], 2).map(|()| probe)
}

//! `title-screen`. For this assignment, `Probe::start` presses Space to get past the title screen.

use super::require_lessons_asteroids;
use crate::rules::prelude::*;
use crate::rules::restart::space_restarts_everything;
use crate::rules::round::{game_over, require_on_canvas};

pub fn nothing_moves_until_space_is_pressed(game: &Subject) -> Verdict {
    game.require(space_restarts_everything)?;
    let mut probe = Probe::open(game, 0);
    let start = probe.bodies.clone();
    for controls in script("40 left;40 right;20 up down a d;20 click 400 300") {
        probe.update(controls)?;
        let happened = if probe.bodies == start {
            "the score counts"
        } else {
            "entities move or appear"
        };
        require!(probe.bodies == start && probe.number("score").unwrap_or(0) == 0,
            expected: "no movement and no change in the score before Space is pressed",
            happened: "{happened}",
            cause: "the game does not open on the title screen, or `update` does not return early there",
        )?;
    }
    Ok(())
}

pub fn the_title_screen_is_a_phase_with_text_of_its_own(game: &Subject) -> Verdict {
    game.require(nothing_moves_until_space_is_pressed)?;
    let (title, playing) = (Probe::open(game, 0), Probe::start(game, 0));
    let over = game_over(Probe::start(game, 0))?;
    let phases = [&title, &playing, &over].map(|it| it.value_text("phase").unwrap_or("nothing"));
    require!(phases[0] != phases[1] && phases[0] != phases[2],
        expected: "a `phase` of its own on the title screen",
        happened: "on the title screen, in play and at game over, `inspect` reports {phases:?}",
        cause: "the title screen is not a third Phase",
    )?;
    let (text, later) = (title.drawing().text(), [playing.drawing(), over.drawing()]);
    require_on_canvas(&text, "on the title screen")?;
    let is_shown = |words, drawing: &Drawing| drawing.0.iter().any(|it| it.words() == words);
    require!(text.0.iter().any(|it| !later.iter().any(|later| is_shown(it.words(), later))),
        expected: "text on the title screen that no other phase shows",
        happened: "the title screen shows {text}",
        cause: "`draw` must write a title when the phase is the title screen, and must not write \
                it in any other phase",
    )
}

pub fn the_first_round_has_the_seeds_old_asteroids(game: &Subject) -> Verdict {
    game.require(nothing_moves_until_space_is_pressed)?;
    for (seed, wait) in [(7, 0), (8, 100)] {
        let mut probe = Probe::open(game, seed);
        probe.skip(wait)?;
        probe.hold(&[Key::Space], 1)?;
        probe.hold(&[], updates_in(SPAWN_INTERVAL) - 3)?;
        require!(probe.rows("asteroids") == 0 && probe.value("score")? == 0,
            expected: "the round's timers to start when Space is pressed",
            happened: "after a wait of {wait} updates, an asteroid or a point came early",
            cause: "the spawner's timer or the round's count of updates keeps running on the title \
                    screen",
        )?;
        let cause = "leaving the title screen makes a new game with a new seed, as a restart does";
        require_lessons_asteroids(&mut probe, seed, cause)?;
    }
    Ok(())
}

pub fn the_best_score_is_kept_and_shown(game: &Subject) -> Verdict {
    game.require(nothing_moves_until_space_is_pressed)?;
    let (mut probe, mut best) = (Probe::start(game, 0), 0);
    // Rounds that begin with this many safe seconds: a good one, a poor one, a better one, a poor one.
    for (round, safe) in (1..).zip([40.0, 0.0, 90.0, 0.0]) {
        probe.hold_without_asteroids(&[], 2)?;
        let found = probe.value("best")?;
        require!(found == best,
            expected: "`best` to be {best} as round {round} begins",
            happened: "it is {found}",
            cause if round == 1 => "the best score must start at 0",
            cause: "the restart replaces the whole game; carry the best score over to the new one",
        )?;
        let text = probe.drawing().text().inside(CANVAS.grown(4.0));
        require!(text.0.iter().any(|it| it.shows(best)),
            expected: "the canvas to show the best score, {best}, during round {round}",
            happened: "it shows {text}",
            cause: "`draw` does not write the best score during play, or it is off the canvas",
        )?;
        probe.hold_without_asteroids(&[], updates_in(safe))?;
        probe = game_over(probe)?;
        let (score, found) = (probe.value("score")?, probe.value("best")?);
        let cause = match found < score {
            true => "the best score must be updated as soon as the round is over",
            false => "the best score must be the larger of its old value and the score",
        };
        best = best.max(score);
        require!(found == best,
            expected: "`best` to be {best} after round {round} has ended with a score of {score}",
            happened: "it is {found}",
            cause: "{cause}",
        )?;
        probe.hold(&[Key::Space], 1)?;
    }
    Ok(())
}

//! `mouse`.

use super::{end_of, path};
use crate::rules::prelude::*;

pub fn a_click_steers_the_ship_there_without_overshoot(game: &Subject) -> Verdict {
    for offset in [103.0, -97.0] {
        let goal = PLAYER_START.0 + offset;
        let (click, updates) = (goal + PLAYER_SIZE / 2.0, updates_to_cover(offset.abs()));
        let path = path(game, &format!("{updates} click {click:.0} 50"))?;
        let found = path[2].velocity();
        require!(path[2].moves_at(PLAYER_SPEED.copysign(offset), 0.0),
            expected: "the ship to steer at {PLAYER_SPEED} for a click at x = {click}",
            happened: "soon after the click it moves at {found}",
            cause: "a click lasts one update, so a component must remember it, and the steering \
                    must run after input_system has reset vx",
        );
        let x = path[path.len() - 1].x;
        let cause = match near(x, click) {
            true => "x is the ship's left edge, so its goal is the click less half its size",
            false => "the last step is a full one; shorten it to the distance that is left",
        };
        require!((x - goal).abs() < 1.0 && path.iter().all(|it| (it.x - goal) * offset.signum() < 1.0),
            expected: "the ship to stop at x = {goal}, with its centre under the click",
            happened: "it went past, or ended at x = {x:.1}",
            cause: "{cause}",
        );
    }
    Ok(())
}

pub fn an_arrow_cancels_the_steering(game: &Subject) -> Verdict {
    game.require(a_click_steers_the_ship_there_without_overshoot)?;
    require!(end_of(game, "3 click 799 0;3 left;2")?.moves_at(0.0, 0.0),
        expected: "the ship to rest once an arrow has been pressed and released",
        happened: "it steers for the click again",
        cause: "an arrow key does not remove the target",
    );
    Ok(())
}

pub fn a_wall_ends_the_steering(game: &Subject) -> Verdict {
    game.require(a_click_steers_the_ship_there_without_overshoot)?;
    let x = end_of(
        game,
        &format!("{} click 0 0", updates_to_cover(PLAYER_START.0)),
    )?
    .x;
    require!(near(x, 0.0),
        expected: "the ship at x = 0 after a click on the left edge",
        happened: "it is at x = {x:.1}",
        cause: "the steering moves the ship itself, after the clamp; it must only set vx",
    );
    Ok(())
}

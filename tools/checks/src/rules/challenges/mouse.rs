//! `mouse`.

use crate::rules::prelude::*;
use crate::rules::ship::{end_of, path};

pub fn a_click_steers_the_ship_there_without_overshoot(game: &Subject) -> Verdict {
    let mut clicks = [503.0, 303.0, 403.0].into_iter();
    clicks.try_for_each(|x| require_steering(game, "", x))
}

pub fn each_click_replaces_the_last(game: &Subject) -> Verdict {
    game.require(a_click_steers_the_ship_there_without_overshoot)?;
    require_steering(game, "5 click 700 50;", 333.0)?;
    require_steering(game, "20 click 350 50;5 left;", 461.0)
}

pub fn an_arrow_cancels_the_steering(game: &Subject) -> Verdict {
    game.require(a_click_steers_the_ship_there_without_overshoot)?;
    for (key, sign) in ARROWS {
        for click in [0, 799] {
            let path = path(game, &format!("3 click {click} 0;3 {key:?};2"))?;
            let (held, released) = (path[5].velocity(), path[7].velocity());
            require!(path[5].moves_at(sign * PLAYER_SPEED, 0.0) && path[7].moves_at(0.0, 0.0),
                expected: "{key:?} to cancel the move towards a click, and the ship to stop when \
                           the key is released",
                happened: "it moves at {held} while {key:?} is held, and then at {released}",
                cause: "{key:?} does not remove the target",
            )?;
        }
    }
    Ok(())
}

pub fn a_wall_ends_the_steering(game: &Subject) -> Verdict {
    game.require(a_click_steers_the_ship_there_without_overshoot)?;
    require_steering(game, "", 0.0)?;
    require_steering(game, "", WIDTH - 1.0)
}

/// After the replay `before`, a click must take the ship to its x at full speed, and stop it there.
fn require_steering(game: &Subject, before: &str, click: f32) -> Verdict {
    let start = end_of(game, &format!("1;{before}"))?.x;
    let goal = (click - PLAYER_SIZE / 2.0).clamp(0.0, RIGHT_WALL);
    let updates = updates_to_cover((goal - start).abs());
    let sign = (goal - start).signum();
    let path = path(game, &format!("1;{before}{updates} click {click} 50"))?;
    // The steering may begin one update after the click.
    for (ship, update) in path[script(before).len() + 2..].iter().zip(2..) {
        let (left, found) = ((goal - ship.x) * sign, ship.velocity());
        let is_on_its_way = left > 0.0 && ship.moves_at(sign * PLAYER_SPEED, 0.0);
        require!(is_on_its_way || (left.abs() < 1.0 && near(ship.y, PLAYER_START.1)),
            expected: "a click at x = {click} to steer the ship at {PLAYER_SPEED} until its x is {goal}",
            happened: "{update} updates after the click it is at {ship}, and moves at {found}",
            cause if !(0.0..=RIGHT_WALL).contains(&ship.x) =>
                "the mouse steering changes the ship's position after the clamp; it must only set \
                 vx",
            cause if left < -1.0 && near(path[path.len() - 1].x, click) =>
                "x is the ship's left edge, so the target x is the click's x minus half of the \
                 ship's size",
            cause if left.abs() < STRIDE =>
                "the ship moves past the target. In the last update, move it only by the remaining \
                 distance",
            cause if update == 2 && !before.is_empty() =>
                "the first click works, but a later click does not replace the target",
            cause if update == 2 && ship.dx == 0.0 =>
                "a click lasts one update, so a component must remember it, and the steering must \
                 run after input_system has reset vx",
            cause: "the steering must set vx so that the ship moves at PLAYER_SPEED towards the \
                    click's x minus half of the ship's size",
        )?;
    }
    Ok(())
}

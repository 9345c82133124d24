//! `fly`.

use crate::rules::prelude::*;
use crate::rules::ship::end_of;

pub fn up_and_down_move_the_ship(game: &Subject) -> Verdict {
    let unset = "Up must subtract PLAYER_SPEED from vy and Down add it, before movement_system";
    let not_reset = "vy must start from 0 in every update, and each key needs an `if` of its own";
    let no_diagonal = "Left and Right cancel each other, so the ship must not move diagonally";
    for (lines, vy, cause) in [
        ("1 up", -PLAYER_SPEED, unset),
        ("6 up", -PLAYER_SPEED, not_reset),
        ("6 up;2 down", PLAYER_SPEED, unset),
        ("2 up;1", 0.0, not_reset),
        ("6 up;1 down;1", 0.0, not_reset),
        ("2 up;1 up down", 0.0, not_reset),
        ("2 up left right", -PLAYER_SPEED, no_diagonal),
    ] {
        let ship = end_of(game, lines)?;
        let found = ship.velocity();
        require!(ship.moves_at(0.0, vy),
            expected: "a velocity of (0, {vy}) at the end of `{lines}`",
            happened: "it is {found}",
            cause: "{cause}",
        )?;
    }
    Ok(())
}

pub fn a_diagonal_is_no_faster(game: &Subject) -> Verdict {
    game.require(up_and_down_move_the_ship)?;
    let each = PLAYER_SPEED / 2.0_f32.sqrt();
    for (vertical, vy) in [("up", -each), ("down", each)] {
        for (key, sign) in ARROWS {
            let ship = end_of(game, &format!("9 up;2 {vertical} {key:?}"))?;
            let (found, speed) = (ship.velocity(), ship.dx.hypot(ship.dy) / DT);
            require!(ship.moves_at(sign * each, vy),
                expected: "a speed of {PLAYER_SPEED} diagonally while {key:?} and {vertical} are held",
                happened: "it is {speed:.0}, with a velocity of {found}",
                cause if (vertical, key) == ("up", Key::Left) =>
                    "the direction is not normalised: multiply both vx and vy by PLAYER_SPEED / speed",
                cause: "another diagonal has the correct speed, so your code normalises only for \
                        some signs of vx and vy",
            )?;
        }
    }
    Ok(())
}

pub fn the_ship_stops_at_the_top_and_the_bottom(game: &Subject) -> Verdict {
    game.require(up_and_down_move_the_ship)?;
    let bottom = HEIGHT - PLAYER_SIZE;
    for (key, edge, back) in [("up", 0.0, "down"), ("down", bottom, "up")] {
        let updates = updates_to_cover((edge - PLAYER_START.1).abs() + PLAYER_SIZE);
        for (then, y) in [(0, edge), (1, (edge - STRIDE).abs())] {
            let lines = format!("{updates} {key};{then} {back}");
            let found = end_of(game, &lines)?.y;
            require!(near(found, y),
                expected: "the ship at y = {y:.1} at the end of `{lines}`",
                happened: "it is at y = {found:.1}",
                cause: "y must be clamped between 0 and HEIGHT - size, after movement_system has \
                        run",
            )?;
        }
    }
    Ok(())
}

//! `fly`.

use super::end_of;
use crate::rules::prelude::*;

pub fn up_and_down_move_the_ship(game: &Subject) -> Verdict {
    for (lines, vy) in [
        ("2 up", -PLAYER_SPEED),
        ("6 up;2 down", PLAYER_SPEED),
        ("2 up;1", 0.0),
        ("2 up;1 up down", 0.0),
    ] {
        let ship = end_of(game, lines)?;
        let found = ship.velocity();
        require!(ship.moves_at(0.0, vy),
            expected: "a velocity of (0, {vy}) at the end of `{lines}`",
            happened: "it is {found}",
            cause: "vy must start from 0 in every update, before movement_system; Up subtracts, \
                    Down adds, and a speed of 0 must not be divided by",
        );
    }
    Ok(())
}

pub fn a_diagonal_is_no_faster(game: &Subject) -> Verdict {
    game.require(up_and_down_move_the_ship)?;
    let ship = end_of(game, "2 up left")?;
    let (each, speed) = (-PLAYER_SPEED / 2.0_f32.sqrt(), ship.dx.hypot(ship.dy) / DT);
    require!(ship.moves_at(each, each),
        expected: "a speed of {PLAYER_SPEED} along a diagonal",
        happened: "it is {speed:.0}",
        cause: "the direction is not normalised: multiply both vx and vy by PLAYER_SPEED / speed",
    );
    Ok(())
}

pub fn the_ship_stops_at_the_top_and_the_bottom(game: &Subject) -> Verdict {
    game.require(up_and_down_move_the_ship)?;
    for (key, edge) in [("up", 0.0), ("down", HEIGHT - PLAYER_SIZE)] {
        let updates = updates_to_cover((edge - PLAYER_START.1).abs() + PLAYER_SIZE);
        let y = end_of(game, &format!("{updates} {key}"))?.y;
        require!(near(y, edge),
            expected: "the ship to stop at y = {edge} while {key} is held",
            happened: "it is at y = {y:.1}",
            cause: "y is not held within 0 and HEIGHT - size, after movement_system",
        );
    }
    Ok(())
}

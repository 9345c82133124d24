//! `split-controls`.

use super::second_player::{a_second_ship_starts_at_its_own_place, second_ship};
use crate::rules::prelude::*;
use crate::rules::ship::{follow, ship};

pub fn each_ship_has_its_own_keys(game: &Subject) -> Verdict {
    game.require(a_second_ship_starts_at_its_own_place)?;
    let mut probe = Probe::start(game, 0);
    let ids = [ship(&probe)?.id, second_ship(&probe)?.id];
    for (keys, directions) in [
        (&[Key::D][..], [0.0, 1.0]),
        (&[], [0.0, 0.0]),
        (&[Key::Right], [1.0, 0.0]),
        (&[Key::A, Key::Right], [1.0, -1.0]),
        (&[Key::A, Key::D, Key::Left], [-1.0, 0.0]),
    ] {
        probe.hold(keys, 2)?;
        for ((id, direction), which) in ids.into_iter().zip(directions).zip(["first", "second"]) {
            let (ship, vx) = (follow(&probe, id)?, direction * PLAYER_SPEED);
            let found = ship.velocity();
            require!(ship.moves_at(vx, 0.0),
                expected: "the {which} ship to move at ({vx}, 0) while {keys:?} are held",
                happened: "it moves at {found}",
                cause: "the second ship's keys must be read after the arrows, from a vx of 0, \
                        and only for the ship that has them",
            );
        }
    }
    Ok(())
}

pub fn the_second_ship_keeps_its_walls(game: &Subject) -> Verdict {
    game.require(each_ship_has_its_own_keys)?;
    let mut probe = Probe::start(game, 0);
    let id = second_ship(&probe)?.id;
    probe.hold(&[Key::A], updates_to_cover(SECOND_PLAYER_START.0))?;
    let x = follow(&probe, id)?.x;
    require!(near(x, 0.0),
        expected: "the second ship to stop at x = 0",
        happened: "it is at x = {x:.1}",
        cause: "it is moved after clamp_player_system; set its velocity, before movement_system",
    );
    Ok(())
}

//! `split-controls`.

use engine::Key::{A, D, Left, Right};

use super::second_player::{require_moves, second_ship};
use crate::rules::prelude::*;

pub fn each_ship_has_its_own_keys(game: &Subject) -> Verdict {
    let moves = [
        (&[D][..], [0.0, 1.0]),
        (&[], [0.0, 0.0]),
        (&[Right], [1.0, 0.0]),
        (&[A], [0.0, -1.0]),
        (&[Left], [-1.0, 0.0]),
        (&[A, Right], [1.0, -1.0]),
        (&[D, Left], [-1.0, 1.0]),
        (&[A, D, Left], [-1.0, 0.0]),
    ];
    let cause = "each ship's vx must start from 0, and then follow that ship's two keys alone";
    require_moves(game, &moves, cause)
}

pub fn the_second_ship_keeps_its_walls(game: &Subject) -> Verdict {
    for (key, wall) in [(A, 0.0), (D, RIGHT_WALL)] {
        let mut probe = Probe::after(game, each_ship_has_its_own_keys)?;
        let Body { id, x, .. } = second_ship(&probe)?;
        probe.hold(&[key], updates_to_cover((wall - x).abs()))?;
        let x = probe.follow(id)?.x;
        require!(near(x, wall),
            expected: "the second ship to stop at x = {wall}",
            happened: "it is at x = {x:.1}",
            cause: "the second ship is moved after clamp_player_system; set only its velocity, and \
                    do that before movement_system",
        )?;
    }
    Ok(())
}

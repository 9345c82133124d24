//! `second-player`.

use crate::rules::prelude::*;
use crate::rules::ship::an_arrow_moves_the_ship_at_its_speed;

pub fn a_second_ship_starts_at_its_own_place(game: &Subject) -> Verdict {
    second_ship(&Probe::after(game, an_arrow_moves_the_ship_at_its_speed)?).map(drop)
}

pub fn the_arrows_move_the_second_ship_too(game: &Subject) -> Verdict {
    let cause = "the second ship has no Velocity, or input_system does not steer every player in \
                 the same way";
    let moves = [
        (&[Key::Right][..], [1.0; 2]),
        (&[Key::Left], [-1.0; 2]),
        (&[], [0.0; 2]),
    ];
    require_moves(game, &moves, cause)
}

/// Holds each set of keys in turn. The two ships must move in the directions given.
pub fn require_moves(game: &Subject, moves: &[(&[Key], [f32; 2])], cause: &str) -> Verdict {
    let (mut probe, first) = Probe::with_ship(game, a_second_ship_starts_at_its_own_place)?;
    let ships = [("first", first), ("second", second_ship(&probe)?.id)];
    for (keys, directions) in moves {
        probe.hold(keys, 2)?;
        for ((which, id), direction) in ships.into_iter().zip(directions) {
            let (ship, vx) = (probe.follow(id)?, direction * PLAYER_SPEED);
            let found = ship.velocity();
            require!(ship.moves_at(vx, 0.0),
                expected: "the {which} ship to move at ({vx}, 0) while the held keys are {keys:?}",
                happened: "it moves at {found}",
                cause: "{cause}",
            )?;
        }
    }
    Ok(())
}

pub fn second_ship(probe: &Probe) -> Verdict<Body> {
    let ships = probe.bodies_in("players");
    let is_second = |it: &&Body| it.is_at(SECOND_PLAYER_START) && near(it.size, PLAYER_SIZE);
    require_some!(ships.iter().find(is_second).copied(),
        expected: "a second player of size {PLAYER_SIZE} at {SECOND_PLAYER_START:?}",
        happened: "there is none there",
        cause if ships.len() == 1 =>
            "`new` does not spawn it, or it lacks the Player marker or a Sprite",
        cause: "there is a second player, but its recipe gives it another place or size",
    )
}

//! `second-player`.

use crate::rules::prelude::*;
use crate::rules::ship::{an_arrow_moves_the_ship_at_its_speed, follow};

pub fn a_second_ship_starts_at_its_own_place(game: &Subject) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    second_ship(&Probe::start(game, 0)).map(drop)
}

pub fn the_arrows_move_the_second_ship_too(game: &Subject) -> Verdict {
    game.require(a_second_ship_starts_at_its_own_place)?;
    let mut probe = Probe::start(game, 0);
    let id = second_ship(&probe)?.id;
    probe.hold(&[Key::Right], 2)?;
    let ship = follow(&probe, id)?;
    let found = ship.velocity();
    require!(ship.moves_at(PLAYER_SPEED, 0.0),
        expected: "Right to move the second ship at {PLAYER_SPEED}",
        happened: "it moves at {found}",
        cause: "it has no Velocity; or input_system moves only one player",
    );
    Ok(())
}

pub fn second_ship(probe: &Probe) -> Verdict<Body> {
    let mut ships = probe.bodies_in("players").into_iter();
    let found = ships.find(|it| it.is_at(SECOND_PLAYER_START) && near(it.size, PLAYER_SIZE));
    let Some(ship) = found else {
        fail!(
            expected: "a second player of size {PLAYER_SIZE} at {SECOND_PLAYER_START:?}",
            happened: "there is none",
            cause: "`new` does not spawn it there, or it lacks the Player marker or a Sprite",
        );
    };
    Ok(ship)
}

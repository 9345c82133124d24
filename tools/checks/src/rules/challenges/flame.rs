//! `flame`.

use crate::rules::prelude::*;
use crate::rules::ship::{an_arrow_moves_the_ship_at_its_speed, ship};

pub fn a_flame_burns_under_a_moving_ship(game: &Subject) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    for key in [Key::Left, Key::Right] {
        let (Body { x, y, size, .. }, lit) = under_the_ship(game, &[key])?;
        let (columns, rows) = region(x + size / 4.0, y + size, size / 2.0, FLAME_HEIGHT);
        let flame = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        let cause = match lit.is_empty() {
            true => "`draw` does not call flame_system, or it does not draw for every vx but 0",
            false => "the flame starts a quarter of the size in from the ship's bottom-left corner",
        };
        require!(flame.eq(lit),
            expected: "a flame half the ship's width and {FLAME_HEIGHT} high while {key:?} is held",
            happened: "there is none, or it has another size or place",
            cause: "{cause}",
        );
    }
    Ok(())
}

pub fn a_ship_at_rest_has_no_flame(game: &Subject) -> Verdict {
    game.require(a_flame_burns_under_a_moving_ship)?;
    for keys in [&[][..], &[Key::Left, Key::Right]] {
        require!(under_the_ship(game, keys)?.1.is_empty(),
            expected: "no flame while the ship is at rest",
            happened: "there is one while {keys:?} are held",
            cause: "flame_system must ask whether vx is 0, and not ask the keyboard",
        );
    }
    Ok(())
}

/// The ship, and the lit pixels below it, after it has moved and then had `keys` held.
fn under_the_ship(game: &Subject, keys: &[Key]) -> Verdict<(Body, Vec<(usize, usize)>)> {
    let mut probe = Probe::start(game, 0);
    probe.hold(&[Key::Right], 1)?;
    probe.hold(keys, 2)?;
    let ship @ Body { x, y, size, .. } = ship(&probe)?;
    Ok((
        ship,
        probe
            .sight()
            .lit(region(x, y + size, size, FLAME_HEIGHT + 1.0)),
    ))
}

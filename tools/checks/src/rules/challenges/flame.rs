//! `flame`.

use crate::rules::prelude::*;
use crate::rules::ship::an_arrow_moves_the_ship_at_its_speed;

pub fn a_flame_burns_under_a_moving_ship(game: &Subject) -> Verdict {
    let (mut probe, id) = Probe::with_ship(game, an_arrow_moves_the_ship_at_its_speed)?;
    let mut seen = Vec::new();
    for (key, _) in ARROWS {
        probe.hold(&[key], 7 + 9 * seen.len() as u32)?;
        seen.push((key, probe.follow(id)?, probe.drawing()));
    }
    let burns_one_way = seen.iter().any(|it| it.2.spans(flame_of(&it.1)));
    for (key, ship, drawing) in seen {
        let flame = flame_of(&ship);
        let nearby = drawing.inside(flame.grown(2.0 * PLAYER_SIZE));
        let outside = nearby.keep(|it| !ship.area().contains(it.area));
        let nearest = outside.nearest(flame);
        let found = nearest.map_or("nothing".to_owned(), |it| format!("a shape of {it}"));
        require!(drawing.spans(flame),
            expected: "a flame of {flame} while {key:?} is held",
            happened: "there is {found}",
            cause if burns_one_way =>
                "the flame appears in only one direction; flame_system must test vx != 0",
            cause if nearest.is_some() =>
                "the flame must start at the ship's bottom edge, a quarter of the ship's size to \
                 the right of its left edge",
            cause: "`draw` does not call flame_system, or the flame is not drawn at the ship's \
                    position",
        )?;
    }
    Ok(())
}

pub fn a_ship_at_rest_has_no_flame(game: &Subject) -> Verdict {
    for lines in ["1", "2 right;2", "2 left;2", "2 right;2 left right", "2 up"] {
        let (mut probe, id) = Probe::with_ship(game, a_flame_burns_under_a_moving_ship)?;
        for controls in script(lines) {
            probe.update(controls)?;
        }
        require!(!probe.drawing().spans(flame_of(&probe.follow(id)?)),
            expected: "no flame unless the ship moves sideways",
            happened: "there is one at the end of `{lines}`",
            cause: "flame_system must draw a flame only while the ship's vx is not 0",
        )?;
    }
    Ok(())
}

fn flame_of(&Body { x, y, size, .. }: &Body) -> Area {
    Area::new(x + size / 4.0, y + size, size / 2.0, FLAME_HEIGHT)
}

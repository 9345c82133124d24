//! `dash`.

use super::has_new_row;
use crate::rules::prelude::*;
use crate::rules::ship::{end_of, path};
use crate::rules::walls::the_ship_stops_at_each_wall;

const TANK_SECONDS: f32 = 1.0;
const REFILL_SECONDS: f32 = 3.0;

pub fn space_doubles_the_speed(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let unset =
        "no system doubles vx while Space is held, between input_system and movement_system";
    let uneven =
        "the dash must multiply the vx that input_system has set, and only while Space is held";
    for (lines, factor, cause) in [
        ("1 left space", -2.0, unset),
        ("9 left space", -2.0, uneven),
        ("9 right space", 2.0, uneven),
        ("9 space", 0.0, uneven),
        ("9 left right space", 0.0, uneven),
        ("9 right space;1 right", 1.0, uneven),
    ] {
        let (ship, vx) = (end_of(game, lines)?, factor * PLAYER_SPEED);
        let found = ship.velocity();
        require!(ship.moves_at(vx, 0.0),
            expected: "a velocity of ({vx}, 0) at the end of `{lines}`",
            happened: "it is {found}",
            cause: "{cause}",
        )?;
    }
    Ok(())
}

pub fn a_full_tank_lasts_one_second(game: &Subject) -> Verdict {
    game.require(space_doubles_the_speed)?;
    let cause = "the tank must start full, lose dt in each update of a dash, and not refill while \
                 Space is held";
    require_fuel(game, "0", 1.0, cause)?;
    require_fuel(
        game,
        "30 space",
        0.5,
        "fuel must burn while Space is held, even at rest",
    )
}

pub fn the_tank_refills_in_three_seconds(game: &Subject) -> Verdict {
    game.require(a_full_tank_lasts_one_second)?;
    let (burn, half) = (updates_in(TANK_SECONDS), updates_in(REFILL_SECONDS / 2.0));
    let rate = "the tank must gain a third of dt in each update without Space";
    let (long, quarter) = (4 * half, half / 2);
    for (lines, share, cause) in [
        (format!("{burn} space;{half}"), 0.5, rate),
        (
            format!("{burn} space;{quarter} left;{quarter} right"),
            0.5,
            "the tank must also refill while the ship is moving",
        ),
        (
            format!("{long} space;{half}"),
            0.5,
            "the fuel must stay at 0 while Space is held on an empty tank",
        ),
        (
            format!("{burn} space;{long}"),
            1.0,
            "the refill must stop when the tank is full",
        ),
        (
            format!("{burn} space;{long};{burn} space;{quarter}"),
            0.25,
            "the tank refills only the first time",
        ),
    ] {
        require_fuel(game, &lines, share, cause)?;
    }
    Ok(())
}

pub fn the_walls_hold_a_dashing_ship(game: &Subject) -> Verdict {
    game.require(space_doubles_the_speed)?;
    for (key, wall) in WALLS {
        let x = end_of(game, &format!("45 {key:?} space"))?.x;
        require!(near(x, wall),
            expected: "a dashing ship to stop at x = {wall}",
            happened: "it is at x = {x:.1}",
            cause: "the dash moves the ship after clamp_player_system; it must only change vx",
        )?;
    }
    Ok(())
}

pub fn the_fuel_is_a_component(game: &Subject) -> Verdict {
    let (probe, ship) = Probe::with_ship(game, space_doubles_the_speed)?;
    let buckets = probe.buckets_of(ship);
    require!(has_new_row(&probe, ship),
        expected: "the ship to have a row in a new bucket",
        happened: "it has rows only in {buckets:?}",
        cause: "the fuel is not a component, or `inspect` does not report its bucket",
    )
}

pub fn a_bar_above_the_ship_shows_the_fuel(game: &Subject) -> Verdict {
    // What is drawn above the ship at the end of a replay.
    let above = |lines: &str| {
        let (mut probe, id) = Probe::with_ship(game, the_tank_refills_in_three_seconds)?;
        script(lines)
            .into_iter()
            .try_for_each(|it| probe.update(it))?;
        let Body { x, y, size, .. } = probe.follow(id)?;
        Ok(probe
            .drawing()
            .seen_from(Area::new(x - 100.0, y - 60.0, size + 200.0, 60.0)))
    };
    for (key, _) in ARROWS {
        let mut levels: Vec<Drawing> = Vec::new();
        for burnt in [0, 25, 50] {
            levels.push(above(&format!("40 {key:?};{burnt} space;1"))?);
        }
        let (happened, cause) = match levels.iter().all(|it| it.0.is_empty()) {
            true => (
                "nothing is drawn there",
                "`draw` does not draw the bar, or not from the ship's position",
            ),
            false => (
                "it looks the same at two levels",
                "the length of the bar does not depend on the fuel",
            ),
        };
        let areas = |it: &Drawing| it.0.iter().map(|it| it.area).collect::<Vec<Area>>();
        require!(levels.array_windows().all(|[a, b]| areas(a) != areas(b)),
            expected: "a bar just above the ship, which changes as the tank empties",
            happened: "{happened}",
            cause: "{cause}",
        )?;
        // The part that changes is the fuel, unless it is a cover that is drawn over a longer bar.
        let extent = |it: &Drawing| it.0.iter().map(|it| it.area.width()).fold(0.0, f32::max);
        require!(levels.array_windows().all(|[a, b]| extent(a) + 1.0 >= extent(b)),
            expected: "the bar to get shorter as the tank empties",
            happened: "it gets longer",
            cause: "the bar shows the fuel that has been burnt, and not the fuel that is left",
        )?;
    }
    Ok(())
}

/// After the replay `before`, a dash must last for this share of a full tank, and then end.
fn require_fuel(game: &Subject, before: &str, share: f32, cause: &str) -> Verdict {
    // The ship goes to and fro, so that it meets no wall.
    let dash = "10 left space;10 right space;".repeat(8);
    let path = path(game, &format!("{before};{dash}"))?;
    let is_fast = |it: &&Body| it.dx.abs() > 1.5 * STRIDE;
    let found = path[script(before).len()..].iter().filter(is_fast).count() as u32;
    let expected = updates_in(share * TANK_SECONDS);
    let when = if before == "0" {
        "at the start".to_owned()
    } else {
        format!("after `{before}`")
    };
    require!(found.abs_diff(expected) <= 2,
        expected: "fuel for {expected} updates of dashing {when}",
        happened: "the ship dashed in {found} of the next 160 updates",
        cause: "{cause}",
    )
}

//! Unit 3: asteroids are destroyed.

use super::asteroids::an_asteroid_starts_above_the_canvas_and_falls_straight;
use super::prelude::*;

pub fn an_asteroid_is_destroyed_once_it_is_out_of_sight(game: &Subject) -> Verdict {
    game.require(an_asteroid_starts_above_the_canvas_and_falls_straight)?;
    watch_falls(game, |probe, gone| {
        let ships = probe.bodies_in("players");
        for asteroid @ &Body { id, y, .. } in gone {
            // Level with a ship, or in its column, it may be a hit. Unit 4's rules judge those.
            let mut depths = ships.iter().map(|ship| asteroid.depths_in(ship));
            let maybe_hit = y < HEIGHT && depths.any(|(x, y)| x.max(y) > -TOLERANCE);
            require!(maybe_hit || y > CLEANUP_Y - TOLERANCE,
                expected: "an asteroid to last until y > {CLEANUP_Y}",
                happened: "asteroid {id} vanished at {asteroid}",
                cause if y < HEIGHT && probe.number("lives").is_some() =>
                    "a miss counts as a hit, or cleanup_system destroys too early",
                cause: "cleanup_system destroys too early: it must compare y with CLEANUP_Y, \
                        without adding anything to y",
            )?;
        }
        for Body { id, y, dy, .. } in probe.bodies_in("asteroids") {
            require!(y <= CLEANUP_Y + dy + TOLERANCE || probe.is_over(),
                expected: "an asteroid to be destroyed once y > {CLEANUP_Y}",
                happened: "asteroid {id} is still there at y = {y:.1}",
                cause: "no cleanup: `update` does not call cleanup_system, or its limit is not \
                        {CLEANUP_Y}, or it does not call destroy_entity",
            )?;
        }
        Ok(())
    })
}

pub fn a_destroyed_asteroid_leaves_no_row(game: &Subject) -> Verdict {
    game.require(an_asteroid_is_destroyed_once_it_is_out_of_sight)?;
    watch_falls(game, |probe, gone| {
        gone.iter().try_for_each(|it| require_no_row(probe, it.id))
    })
}

pub fn a_destroyed_asteroid_gives_up_its_id(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, a_destroyed_asteroid_leaves_no_row)?;
    probe.skip(longest_fall())?;
    require_no_spare_id(&mut probe)
}

pub fn only_an_asteroid_is_cleaned_up(game: &Subject) -> Verdict {
    let (mut probe, id) = Probe::with_ship(game, an_asteroid_is_destroyed_once_it_is_out_of_sight)?;
    probe.remove_player_marker(id)?;
    probe.place(id, PLAYER_START.0, CLEANUP_Y + 100.0)?;
    probe.hold(&[], 1)?;
    // Stars are destroyed where asteroids are, and one loop over all positions can do both.
    require!(probe.body(id).is_some() || game.has("stars"),
        expected: "an entity without the Asteroid marker to last, even below y = {CLEANUP_Y}",
        happened: "it was destroyed",
        cause: "cleanup_system loops over a bucket other than `asteroids`",
    )
}

pub fn require_no_row(probe: &Probe, id: Id) -> Verdict {
    let left = probe.buckets_of(id).join(", ");
    require!(left.is_empty(),
        expected: "a destroyed entity to leave no row",
        happened: "entity {id} has lost some rows, but is still in {left}",
        cause: "a row is removed without destroy_entity, or destroy_entity skips a bucket",
    )
}

pub fn require_no_spare_id(probe: &mut Probe) -> Verdict {
    let (ids, rows) = (probe.count_entities()?, probe.rows("positions"));
    require!(ids == rows,
        expected: "as many ids in `entities` as there are positions",
        happened: "there are {ids} ids and {rows} positions",
        cause: "a system removes an entity's rows itself, and does not call destroy_entity",
    )
}

/// The updates until even the slowest first asteroid has gone.
fn longest_fall() -> u32 {
    updates_in(SPAWN_INTERVAL + (CLEANUP_Y + ASTEROID_SIZES.end()) / ASTEROID_SPEEDS.start()) + 5
}

/// Plays with no key held, and shows `judge` each update and the asteroids that it removed.
fn watch_falls(game: &Subject, judge: impl Fn(&Probe, &[Body]) -> Verdict) -> Verdict {
    let mut fallen = 0;
    // One game is enough, unless its asteroids happen to hit the ship.
    for seed in 0..5 {
        let mut probe = Probe::start(game, seed);
        for _ in 0..longest_fall() {
            let gone = probe.gone_after("asteroids", &[])?;
            fallen += gone.iter().filter(|it| it.y > HEIGHT).count();
            judge(&probe, &gone)?;
        }
        if fallen >= 3 {
            break;
        }
    }
    Ok(())
}

//! `shield`.

use crate::rules::asteroids::a_long_update_drops_several_asteroids;
use crate::rules::cleanup::require_no_row;
use crate::rules::collisions::strike;
use crate::rules::prelude::*;
use crate::rules::round::each_hit_costs_one_life;
use crate::rules::ship::ship;

pub fn the_game_starts_with_no_power_up_and_no_shield(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let probe = Probe::start(game, 0);
    require!(probe.bucket("power_ups")?.len + probe.bucket("shields")?.len == 0,
        expected: "`power_ups` and `shields` to start empty",
        happened: "one has a row",
        cause: "every ship has a Shield from the start; insert the row only on a catch",
    );
    Ok(())
}

pub fn a_power_up_falls_at_every_interval(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_no_power_up_and_no_shield)?;
    let mut probe = Probe::start(game, 0);
    for _ in 0..2 {
        let Body { id, size, .. } = next_power_up(&mut probe)?;
        wait_in_peace(&mut probe, 1)?;
        require!(near(size, POWER_UP_SIZE) && probe.body(id).is_some_and(|it| it.moves_at(0.0, POWER_UP_SPEED)),
            expected: "a power-up of size {POWER_UP_SIZE} that falls at {POWER_UP_SPEED}",
            happened: "it has another size or speed",
            cause: "its recipe lacks a Velocity, or its numbers are not the brief's",
        );
    }
    Ok(())
}

/// Long updates change which asteroid a power-up comes after, and that must make no difference.
pub fn power_ups_do_not_change_a_seeds_asteroids(game: &Subject) -> Verdict {
    game.require(a_power_up_falls_at_every_interval)?;
    game.require(a_long_update_drops_several_asteroids)?;
    let count = 3 * (DROP_INTERVAL / SPAWN_INTERVAL / 3.0) as usize + 9;
    let asteroids = |seconds: f32| {
        let (mut probe, mut seen) = (Probe::start(game, 0), Vec::new());
        while seen.len() < count && probe.updates < updates_in(3.0 * DROP_INTERVAL) {
            probe.stretch(&[], seconds)?;
            for Body { id, x, .. } in probe.bodies_in("asteroids") {
                seen.push(x.to_bits());
                probe.destroy(id)?;
            }
        }
        seen.sort_unstable();
        Ok(seen)
    };
    require!(asteroids(DT)? == asteroids(3.001 * SPAWN_INTERVAL)?,
        expected: "the same asteroids from a seed, whenever the power-ups come",
        happened: "they differ after the first power-up",
        cause: "a power-up takes its x from the spawner's generator; give it one of its own",
    );
    Ok(())
}

pub fn a_missed_power_up_is_cleaned_up(game: &Subject) -> Verdict {
    game.require(a_power_up_falls_at_every_interval)?;
    let mut probe = Probe::start(game, 0);
    let id = next_power_up(&mut probe)?.id;
    probe.place(id, WIDTH - POWER_UP_SIZE, CLEANUP_Y + 1.0)?;
    wait_in_peace(&mut probe, 2)?;
    require!(probe.bodies_in("power_ups").is_empty(),
        expected: "a power-up to be destroyed once y > {CLEANUP_Y}",
        happened: "it is still there",
        cause: "a leak: cleanup_system loops `asteroids`, so a missed power-up needs its own",
    );
    require_no_row(&probe, id)
}

pub fn a_caught_power_up_becomes_a_shield_that_is_drawn(game: &Subject) -> Verdict {
    game.require(a_power_up_falls_at_every_interval)?;
    let around = |probe: &Probe| {
        let ((x, y), side) = (PLAYER_START, PLAYER_SIZE + 40.0);
        probe
            .sight()
            .lit(region(x - 20.0, y - 20.0, side, side))
            .len()
    };
    let bare = around(&Probe::start(game, 0));
    require!(around(&shielded(game)?) > bare,
        expected: "the shield to be drawn round the ship",
        happened: "nothing is",
        cause: "`draw` does not call a system that loops `shields`",
    );
    Ok(())
}

pub fn a_shield_absorbs_hits_until_its_time_is_up(game: &Subject) -> Verdict {
    game.require(a_caught_power_up_becomes_a_shield_that_is_drawn)?;
    let mut probe = shielded(game)?;
    let (caught, life) = (probe.updates, updates_in(SHIELD_SECONDS));
    let asteroid = strike(&mut probe, 1)?[0];
    require!(probe.value("lives")? == LIVES && probe.body(asteroid).is_none(),
        expected: "a hit on a shielded ship to destroy the asteroid, and cost no life",
        happened: "a life was lost, or the asteroid is still there",
        cause: "the hits on shielded ships must be dropped between collision_system and the round",
    );
    while probe.rows("shields") > 0 && probe.updates < caught + life + 3 {
        wait_in_peace(&mut probe, 1)?;
    }
    require!((probe.updates - caught).abs_diff(life) <= 2,
        expected: "the row in `shields` to go after {SHIELD_SECONDS} seconds",
        happened: "it went sooner, or is still there",
        cause: "no system takes dt off `remaining` once an update and removes the row at 0",
    );
    strike(&mut probe, 1)?;
    require!(probe.value("lives")? == LIVES - 1,
        expected: "a hit to cost a life again once the shield has gone",
        happened: "it did not",
        cause: "something other than the row in `shields` says that the ship is shielded",
    );
    Ok(())
}

/// A game whose ship has just caught a power-up.
fn shielded(game: &Subject) -> Verdict<Probe<'_>> {
    let mut probe = Probe::start(game, 0);
    let id = next_power_up(&mut probe)?.id;
    let ship = ship(&probe)?;
    probe.place(id, ship.x + 5.0, ship.y + 5.0)?;
    wait_in_peace(&mut probe, 1)?;
    require!(probe.buckets_of(ship.id).contains(&"shields") && probe.rows("shields") == 1,
        expected: "a row in `shields` for the one ship that a power-up overlaps",
        happened: "it has none, or others have one too",
        cause: "no system tests the power-ups against the players, and inserts the Shield",
    );
    require!(probe.body(id).is_none(),
        expected: "a caught power-up to be destroyed",
        happened: "it is still there",
        cause: "the catch does not call destroy_entity",
    );
    require_no_row(&probe, id)?;
    Ok(probe)
}

fn next_power_up(probe: &mut Probe) -> Verdict<Body> {
    let (old, interval) = (probe.bodies_in("power_ups"), updates_in(DROP_INTERVAL));
    let due = (probe.updates / interval + 1 + u32::from(probe.updates % interval > interval / 2))
        * interval;
    while probe.updates < due + 3 {
        wait_in_peace(probe, 1)?;
        let mut all = probe.bodies_in("power_ups").into_iter();
        match all.find(|it| old.iter().all(|old| old.id != it.id)) {
            Some(new) if probe.updates + 3 >= due => return Ok(new),
            Some(_) => {
                let updates = probe.updates;
                fail!(
                    expected: "the next power-up in update {due}",
                    happened: "one came in update {updates}",
                    cause: "the interval is wrong, or a count of 0 is taken for a whole interval",
                );
            }
            None => {}
        }
    }
    fail!(
        expected: "one power-up every {DROP_INTERVAL} seconds",
        happened: "none came",
        cause: "`update` does not call the system that drops them, its interval is too long, or the \
                recipe leaves out a Position, a Sprite or the marker",
    );
}

/// Plays on, destroying each asteroid as it appears.
fn wait_in_peace(probe: &mut Probe, updates: u32) -> Verdict {
    for _ in 0..updates {
        for asteroid in probe.bodies_in("asteroids") {
            probe.destroy(asteroid.id)?;
        }
        probe.hold(&[], 1)?;
    }
    Ok(())
}

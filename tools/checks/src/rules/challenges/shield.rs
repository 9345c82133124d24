//! `shield`.

use crate::rules::asteroids::*;
use crate::rules::cleanup::require_no_row;
use crate::rules::collisions::{EDGES, is_taken_at, strike};
use crate::rules::prelude::*;
use crate::rules::round::each_hit_costs_one_life;

/// How far from the ship a rule looks for the shield.
const REACH: f32 = 50.0;

pub fn the_game_starts_with_no_power_up_and_no_shield(game: &Subject) -> Verdict {
    let probe = Probe::start(game, 0);
    for bucket in ["power_ups", "shields"] {
        require!(probe.bucket(bucket)?.len == 0,
            expected: "`{bucket}` to start empty",
            happened: "it has a row",
            cause: "`new` or a recipe inserts that row, but the row must be added only during play",
        )?;
    }
    game.require(each_hit_costs_one_life)
}

pub fn a_power_up_falls_at_every_interval(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_game_starts_with_no_power_up_and_no_shield)?;
    for _ in 0..3 {
        let Body { id, y, size, .. } = next_power_up(&mut probe)?;
        probe.hold(&[], 1)?;
        let now = probe.follow(id)?;
        let found = now.velocity();
        require!(near(size, POWER_UP_SIZE) && now.moves_at(0.0, POWER_UP_SPEED) && (-60.0..3.0).contains(&y),
            expected: "a power-up of size {POWER_UP_SIZE} that falls from above the canvas at {POWER_UP_SPEED}",
            happened: "one of size {size} starts at y = {y:.0}, and moves at {found}",
            cause: "the numbers in its recipe are not the brief's",
        )?;
    }
    Ok(())
}

pub fn power_ups_fall_anywhere_between_the_walls(game: &Subject) -> Verdict {
    game.require(a_power_up_falls_at_every_interval)?;
    // With no player there are no hits, so the round does not end.
    let (mut probe, mut all) = (Probe::start(game, 0), Vec::new());
    for ship in probe.bodies_in("players") {
        probe.remove_player_marker(ship.id)?;
    }
    probe.skip(10)?;
    for _ in 0..60 {
        probe.skip(updates_in(DROP_INTERVAL))?;
        for Body { id, x, size, .. } in probe.bodies_in("power_ups") {
            require_between_the_walls("power-up", x, size)?;
            all.push(x);
            probe.destroy(id)?;
        }
    }
    require_range("left edges", 0.0..=WIDTH - POWER_UP_SIZE, 0.3, all)
}

/// Long updates change which asteroid a power-up comes after, and that must make no difference.
pub fn power_ups_do_not_change_a_seeds_asteroids(game: &Subject) -> Verdict {
    game.require(a_power_up_falls_at_every_interval)?;
    game.require(a_long_update_spawns_several_asteroids)?;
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
        expected: "a seed to give the same asteroids, no matter when the power-ups appear",
        happened: "they differ after the first power-up",
        cause: "a power-up takes its x from the spawner's generator; give the power-ups their own \
                generator",
    )
}

pub fn a_missed_power_up_is_cleaned_up(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, a_power_up_falls_at_every_interval)?;
    let id = next_power_up(&mut probe)?.id;
    probe.place(id, WIDTH - POWER_UP_SIZE, HEIGHT - POWER_UP_SIZE - 9.0)?;
    probe.hold(&[], 2)?;
    probe.follow(id)?;
    probe.hold_without_asteroids(&[], updates_in(1.0))?;
    require!(probe.bodies_in("power_ups").is_empty(),
        expected: "a power-up to be destroyed once it has fallen out of sight",
        happened: "it is still there, far below the canvas",
        cause: "a leak: cleanup_system loops only over `asteroids`, so missed power-ups need their \
                own cleanup code",
    )?;
    require_no_row(&probe, id)
}

pub fn a_power_up_is_caught_from_any_side_every_time(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, a_power_up_falls_at_every_interval)?;
    EDGES.iter().try_for_each(|edge| catch(&mut probe, edge))
}

pub fn a_shield_lasts_its_time_and_is_drawn_until_then(game: &Subject) -> Verdict {
    let (mut probe, ship) = Probe::with_ship(game, a_power_up_is_caught_from_any_side_every_time)?;
    let around = |probe: &Probe| {
        let area = probe.follow(ship)?.area().grown(REACH);
        Ok(probe.drawing().seen_from(area))
    };
    let bare: Drawing = around(&probe)?;
    for (key, _) in ARROWS {
        catch(&mut probe, "top")?;
        let (caught, life) = (probe.updates, updates_in(SHIELD_SECONDS));
        probe.hold_without_asteroids(&[key], 17)?;
        probe.hold_without_asteroids(&[], 1)?;
        let shield = around(&probe)?.keep(|it| !bare.0.contains(it));
        for (edge, side) in halves_of_sides() {
            require!(shield.0.iter().any(|it| it.area.overlaps(side)),
                expected: "the shield to be drawn on every side of the ship",
                happened: "no shield is drawn along part of the ship's {edge} side",
                cause if shield.0.is_empty() =>
                    "`draw` does not call a system that draws a shield around each ship that has \
                     one",
                cause: "the shield's place or size is computed wrongly from the ship's hitbox",
            )?;
        }
        while probe.rows("shields") > 0 && probe.updates < caught + 2 * life {
            probe.hold_without_asteroids(&[], 1)?;
        }
        let seconds = (probe.updates - caught) as f32 * DT;
        rule_out!(expected: "the row in `shields` to be removed after {SHIELD_SECONDS} seconds",
            if probe.rows("shields") > 0 =>
                happened: "it is still there after {seconds:.1} seconds",
                cause: "a system must subtract dt from the shield's time, and remove the row when \
                        that time reaches 0",
            if (probe.updates - caught).abs_diff(life) > 2 =>
                happened: "it is gone after {seconds:.1} seconds",
                cause: "a new shield starts with the wrong time, or dt is not subtracted from that \
                        time exactly once in each update",
        )?;
        let now = around(&probe)?;
        require!(!shield.0.iter().all(|it| now.0.contains(it)),
            expected: "the shield not to be drawn once its row has gone",
            happened: "it is still drawn",
            cause: "the system that draws it does not loop over `shields`",
        )?;
    }
    Ok(())
}

pub fn a_shield_absorbs_the_hits_on_its_own_ship(game: &Subject) -> Verdict {
    let (mut probe, ship) =
        Probe::with_ship(game, a_shield_lasts_its_time_and_is_drawn_until_then)?;
    catch(&mut probe, "top")?;
    let end = probe.updates + updates_in(SHIELD_SECONDS);
    for count in [1, 2].into_iter().cycle() {
        if probe.updates + updates_in(2.0 * SPAWN_INTERVAL) + 5 >= end {
            break;
        }
        probe.destroy_asteroids()?;
        let asteroids = strike(&mut probe, ship, count)?;
        rule_out!(expected: "a hit on a shielded ship to destroy the asteroid, and to cost nothing",
            if asteroids.iter().any(|&id| probe.body(id).is_some()) =>
                happened: "the asteroid is still there",
                cause: "collision_system skips a shielded ship",
            if probe.rows("shields") == 0 =>
                happened: "the shield has gone",
                cause: "a hit removes the shield, or shortens its time",
            if probe.value("lives")? != LIVES =>
                happened: "a life was lost",
                cause: "every hit on a ship with a shield must be removed from the list before the \
                        round counts the hits",
        )?;
    }
    probe.hold_without_asteroids(&[], end + 3 - probe.updates)?;
    let require_cost = |probe: &mut Probe, ship, when: &str| {
        let lives = probe.value("lives")?;
        strike(probe, ship, 1)?;
        require!(probe.value("lives")? == lives - 1,
            expected: "a hit to cost a life {when}",
            happened: "it did not",
            cause: "ignore a hit only if the ship that was hit has a row in `shields`",
        )
    };
    require_cost(&mut probe, ship, "once the shield has gone")?;
    let other = probe.add_ship()?;
    probe.place(other, 600.0, PLAYER_START.1)?;
    catch(&mut probe, "top")?;
    require_cost(&mut probe, other, "when another ship has the shield")
}

/// Two areas beside each edge of a ship whose corner is at (`REACH`, `REACH`).
fn halves_of_sides() -> impl Iterator<Item = (&'static str, Area)> {
    let (far, length) = (REACH + PLAYER_SIZE, PLAYER_SIZE / 2.0 - 2.0);
    let halves = [REACH + 1.0, far - 1.0 - length].map(|start| {
        let [left, right] = [0.0, far].map(|x| Area::new(x, start, REACH, length));
        let [top, bottom] = [0.0, far].map(|y| Area::new(start, y, length, REACH));
        EDGES.into_iter().zip([left, right, top, bottom])
    });
    halves.into_iter().flatten()
}

/// Waits for a power-up, and lets the ship catch it at one edge.
fn catch(probe: &mut Probe, edge: &str) -> Verdict {
    let (id, lives) = (next_power_up(probe)?.id, probe.value("lives")?);
    let is_taken_early = is_taken_at(probe, id, edge, -1.0)?;
    let is_taken = is_taken_early || is_taken_at(probe, id, edge, 1.0)?;
    let is_shielded = probe.has_row("shields", probe.ship()?.id);
    rule_out!(expected: "the ship to get a row in `shields` when a power-up overlaps its {edge} \
                         edge",
        if is_taken_early =>
            happened: "it was caught while still one pixel away",
            cause: "the overlap test counts a near miss as a catch",
        if !is_taken && !is_shielded =>
            happened: "it was not caught",
            cause: "no system tests the power-up's whole hitbox against each player's hitbox",
        if !is_taken =>
            happened: "the power-up is still there",
            cause: "catching a power-up does not call destroy_entity on it",
        if !is_shielded =>
            happened: "the ship has no shield",
            cause: "the Shield is not inserted under the ship's id, or is removed at once",
        if probe.rows("shields") > 1 =>
            happened: "others have a shield too",
            cause: "one catch gives every player a shield",
        if probe.value("lives")? != lives =>
            happened: "the lives changed",
            cause: "a catch counts as a hit",
    )?;
    require_no_row(probe, id)
}

fn next_power_up(probe: &mut Probe) -> Verdict<Body> {
    let interval = updates_in(DROP_INTERVAL);
    let due = ((probe.updates + 3) / interval + 1) * interval;
    let (mut new, is_first) = (Vec::new(), due == interval);
    while new.is_empty() && probe.updates < due + 3 {
        probe.destroy_asteroids()?;
        new = probe.wait_for("power_ups", &[], 1)?;
    }
    let (count, updates) = (new.len(), probe.updates);
    require!(count == 1 && updates + 3 >= due,
        expected: "one new power-up in update {due}, since one comes every {DROP_INTERVAL} seconds",
        happened: "{count} had come by update {updates}",
        cause if !is_first =>
            "the first power-up came on time, so the timer or the count does not start again after \
             it",
        cause if count == 0 =>
            "`update` does not call the system that spawns them, its interval is too long, or the \
             recipe leaves out a Position, a Sprite or the marker",
        cause: "the interval is too short, or a power-up is spawned in the first update, when the \
                count is still 0",
    )?;
    Ok(new[0])
}

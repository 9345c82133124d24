//! Unit 4: hits. A rule steers into asteroids, or parks one where it wants it.

use super::asteroids::next_asteroid;
use super::cleanup::{an_asteroid_is_destroyed_once_it_is_out_of_sight, require_no_row};
use super::prelude::*;
use super::walls::the_ship_stops_at_each_wall;

pub fn a_hit_destroys_the_asteroid(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let mut probe = Probe::after(game, an_asteroid_is_destroyed_once_it_is_out_of_sight)?;
    crash(&mut probe, NO_HIT).map(drop)
}

pub fn a_graze_is_a_hit_and_a_near_miss_is_not(game: &Subject) -> Verdict {
    game.require(a_hit_destroys_the_asteroid)?;
    let gaps = [0.9 * STRIDE, -0.9 * STRIDE];
    for (seed, gap) in (1..=4).zip(gaps.into_iter().cycle()) {
        let mut probe = Probe::start(game, seed);
        for _ in 0..updates_in(5.0) {
            let keys = steer(&probe, |asteroid| match seed <= 2 {
                true => asteroid.x - PLAYER_SIZE - gap,
                false => asteroid.x + asteroid.size + gap,
            })?;
            count_hits(&mut probe, &keys, MISSED_HIT)?;
        }
    }
    Ok(())
}

pub fn boxes_overlap_only_past_each_others_edges(game: &Subject) -> Verdict {
    for edge in EDGES {
        let (mut probe, ship) = Probe::with_ship(game, a_graze_is_a_hit_and_a_near_miss_is_not)?;
        probe.place(ship, 200.0, PLAYER_START.1)?;
        let id = next_asteroid(&mut probe)?.id;
        require!(!is_taken_at(&mut probe, id, edge, 0.0)?,
            expected: "no hit from an asteroid that only touches the ship's {edge} edge",
            happened: "it was destroyed",
            cause: "`overlap` compares with <= or >=, but edges that touch do not overlap; or \
                    `hitbox` is larger than the sprite",
        )?;
        require!(is_taken_at(&mut probe, id, edge, 0.1)?,
            expected: "a hit from an asteroid that overlaps the ship's {edge} edge by a tenth of a \
                       pixel",
            happened: "it is still there",
            cause: "`hitbox` is smaller than the sprite, or `overlap` misses this side",
        )?;
    }
    Ok(())
}

pub fn a_hit_is_judged_where_the_ship_is_drawn(game: &Subject) -> Verdict {
    for ((key, wall), x) in WALLS.into_iter().zip([PLAYER_SIZE - 1.0, RIGHT_WALL + 1.0]) {
        let (mut probe, ship) = Probe::with_ship(game, boxes_overlap_only_past_each_others_edges)?;
        let Body { id, size, .. } = next_asteroid(&mut probe)?;
        probe.place(ship, wall, PLAYER_START.1)?;
        probe.park(id, if wall == 0.0 { x } else { x - size }, PLAYER_START.1)?;
        probe.hold(&[key], 1)?;
        require!(probe.body(id).is_none(),
            expected: "a hit from an asteroid that slightly overlaps the ship while the ship is \
                       steered into a wall",
            happened: "the asteroid is still there",
            cause: "collision_system runs before clamp_player_system, while the ship is in the wall",
        )?;
    }
    Ok(())
}

pub fn two_asteroids_can_hit_in_one_update(game: &Subject) -> Verdict {
    let (mut probe, ship) = Probe::with_ship(game, a_hit_destroys_the_asteroid)?;
    let ids = strike(&mut probe, ship, 2)?;
    require!(ids.iter().all(|&id| probe.body(id).is_none()),
        expected: "both asteroids to be destroyed when two overlap the ship in the same update",
        happened: "one is still there",
        cause: "collision_system stops at the first asteroid that it finds",
    )
}

pub fn every_player_can_be_hit(game: &Subject) -> Verdict {
    let (mut probe, first) = Probe::with_ship(game, a_hit_destroys_the_asteroid)?;
    let second = probe.add_ship()?;
    probe.place(second, 600.0, PLAYER_START.1)?;
    for ship in [first, second] {
        let asteroid = strike(&mut probe, ship, 1)?[0];
        require!(probe.body(asteroid).is_none(),
            expected: "an asteroid to hit either of two entities that have the Player marker",
            happened: "it passes through entity {ship}",
            cause: "collision_system tests one player, and does not loop over all `players`",
        )?;
    }
    Ok(())
}

pub const EDGES: [&str; 4] = ["left", "right", "top", "bottom"];

/// Parks an entity `depth` pixels over one edge of the ship. Does the next update destroy it?
pub fn is_taken_at(probe: &mut Probe, id: Id, edge: &str, depth: f32) -> Verdict<bool> {
    let (Body { x, y, .. }, size) = (probe.ship()?, probe.follow(id)?.size);
    let (x, y) = match edge {
        "left" => (x - size + depth, y),
        "right" => (x + PLAYER_SIZE - depth, y),
        "top" => (x, y - size + depth),
        _ => (x, y + PLAYER_SIZE - depth),
    };
    probe.park(id, x, y)?;
    probe.hold(&[], 1).map(|()| probe.body(id).is_none())
}

/// Gathers `count` new asteroids above the canvas, drops them on a ship, and runs one update.
pub fn strike(probe: &mut Probe, ship: Id, count: i64) -> Verdict<Vec<Id>> {
    let mut ids = Vec::new();
    for _ in 0..count {
        let Body { id, x, y, .. } = next_asteroid(probe)?;
        probe.park(id, x, y)?;
        ids.push(id);
    }
    let Body { x, y, .. } = probe.follow(ship)?;
    ids.iter()
        .try_for_each(|&id| probe.park(id, x + 5.0, y + 5.0))?;
    probe.hold(&[], 1).map(|()| ids)
}

/// Why an asteroid may pass through the ship, before any hit has been seen to work, and after.
const NO_HIT: &str = "`update` does not call collision_system, collision_system does not destroy \
                      the asteroid, or `hitbox` or `overlap` misses this case";
pub const MISSED_HIT: &str = "other hits work, so `hitbox` or `overlap` misses this case";

/// Chases asteroids until an update has hits, and returns how many.
pub fn crash(probe: &mut Probe, cause_of_miss: &str) -> Verdict<i64> {
    for _ in 0..updates_in(120.0 * SPAWN_INTERVAL) {
        let keys = steer(probe, |it| it.x + (it.size - PLAYER_SIZE) / 2.0)?;
        if let hits @ 1.. = count_hits(probe, &keys, cause_of_miss)? {
            return Ok(hits);
        }
    }
    fail!(
        expected: "a ship that chases asteroids to hit one",
        happened: "the ship hit no asteroid in the whole test",
        cause: "the world freezes while there are still lives left",
    )
}

/// The keys that take the ship to the x that `aim` picks for the next asteroid to arrive.
pub fn steer(probe: &Probe, aim: impl Fn(&Body) -> f32) -> Verdict<Vec<Key>> {
    let ship = probe.ship()?;
    let mut asteroids = probe.bodies_in("asteroids");
    asteroids.retain(|it| it.y < ship.y && it.dy > 0.0);
    let wait = |it: &Body| (ship.y - it.y) / it.dy;
    let next = asteroids.iter().min_by(|a, b| wait(a).total_cmp(&wait(b)));
    // The ship moves in strides, so it can always get within a little over half of one.
    Ok(match next.map(|it| (aim(it) - ship.x) / STRIDE) {
        Some(..-0.6) => vec![Key::Left],
        Some(0.6..) => vec![Key::Right],
        _ => Vec::new(),
    })
}

/// Runs one update and counts the asteroids that it destroyed against a ship.
fn count_hits(probe: &mut Probe, keys: &[Key], cause_of_miss: &str) -> Verdict<i64> {
    let (ship, lives) = (probe.ship()?.id, probe.number("lives"));
    let mut gone = probe.gone_after("asteroids", keys)?;
    gone.retain(|it| it.y <= CLEANUP_Y - TOLERANCE);
    probe.follow(ship)?;
    let ships = probe.bodies_in("players");
    let overlaps = |it: &Body, depth: f32| ships.iter().any(|ship| it.depth_in(ship) > depth);

    let mut asteroids = probe.bodies_in("asteroids").into_iter();
    if let Some(Body { id, .. }) = asteroids.find(|it| overlaps(it, TOLERANCE)) {
        probe.hold(&[], 1)?;
        return fail!(
            expected: "an asteroid to be destroyed in the update in which it overlaps the ship",
            happened: "asteroid {id} overlaps the ship and is still there",
            cause if probe.body(id).is_none() =>
                "collision_system runs before movement_system, so it sees a hit one update late; \
                 or `hitbox` is smaller than the sprite",
            cause if probe.number("lives") != lives =>
                "collision_system finds the hit, since a life is lost, but it does not destroy the \
                 asteroid",
            cause: "{cause_of_miss}",
        );
    }
    for asteroid @ &Body { id, .. } in &gone {
        require!(overlaps(asteroid, -TOLERANCE),
            expected: "an asteroid to last unless it overlaps the ship",
            happened: "asteroid {id} vanished at {asteroid}",
            cause: "a miss counts as a hit: `overlap` must compare all four edges, joined with &&, \
                    and `hitbox` must use each entity's own size",
        )?;
        require_no_row(probe, id)?;
    }
    Ok(gone.len() as i64)
}

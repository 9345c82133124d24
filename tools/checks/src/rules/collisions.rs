//! Unit 4: hits. A rule steers into asteroids, or parks one where it wants it.

use super::asteroids::{gone_after, next_asteroid};
use super::cleanup::{an_asteroid_is_destroyed_once_it_is_out_of_sight, require_no_row};
use super::prelude::*;
use super::ship::{follow, ship};
use super::walls::the_ship_stops_at_each_wall;

pub fn a_hit_destroys_the_asteroid(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    game.require(an_asteroid_is_destroyed_once_it_is_out_of_sight)?;
    let mut pilot = Pilot::start(game, 0)?;
    pilot.crash().map(drop)
}

pub fn a_graze_is_a_hit_and_a_near_miss_is_not(game: &Subject) -> Verdict {
    game.require(a_hit_destroys_the_asteroid)?;
    let margin = 0.9 * STRIDE;
    for (seed, gap, on_the_left) in [(1, margin, true), (2, margin, false), (3, -margin, true)] {
        let mut pilot = Pilot::start(game, seed)?;
        for _ in 0..updates_in(5.0) {
            let keys = pilot.steer(|asteroid| match on_the_left {
                true => asteroid.x - PLAYER_SIZE - gap,
                false => asteroid.x + asteroid.size + gap,
            })?;
            pilot.strikes(&keys)?;
        }
    }
    Ok(())
}

pub fn boxes_overlap_only_past_each_others_edges(game: &Subject) -> Verdict {
    game.require(a_graze_is_a_hit_and_a_near_miss_is_not)?;
    let (x, y) = PLAYER_START;
    for edge in ["left", "right", "top", "bottom"] {
        let mut probe = Probe::start(game, 0);
        let Body { id, size, .. } = next_asteroid(&mut probe)?;
        let mut survives = |depth: f32| {
            let (x, y) = match edge {
                "left" => (x - size + depth, y),
                "right" => (x + PLAYER_SIZE - depth, y),
                "top" => (x, y - size + depth),
                _ => (x, y + PLAYER_SIZE - depth),
            };
            probe.park(id, x, y)?;
            probe.hold(&[], 1).map(|()| probe.body(id).is_some())
        };
        require!(survives(0.0)?,
            expected: "an asteroid that only touches the ship's {edge} edge to be no hit",
            happened: "it was destroyed",
            cause: "`overlap` compares with <= or >=; edges that touch do not overlap",
        );
        require!(!survives(0.1)?,
            expected: "an asteroid a tenth of a pixel over the ship's {edge} edge to be a hit",
            happened: "it is still there",
            cause: "`hitbox` is smaller than the sprite, or `overlap` misses this side",
        );
    }
    Ok(())
}

pub fn a_hit_is_judged_where_the_ship_is_drawn(game: &Subject) -> Verdict {
    game.require(a_hit_destroys_the_asteroid)?;
    let mut probe = Probe::start(game, 0);
    let (id, y) = (next_asteroid(&mut probe)?.id, PLAYER_START.1);
    probe.place(ship(&probe)?.id, 0.0, y)?;
    probe.park(id, PLAYER_SIZE - STRIDE / 2.0, y)?;
    probe.hold(&[Key::Left], 1)?;
    require!(probe.body(id).is_none(),
        expected: "a hit from an asteroid that grazes a ship which is pushing at the left wall",
        happened: "the asteroid is still there",
        cause: "collision_system runs before clamp_player_system, while the ship is in the wall",
    );
    Ok(())
}

pub fn two_asteroids_can_hit_in_one_update(game: &Subject) -> Verdict {
    game.require(a_hit_destroys_the_asteroid)?;
    let mut probe = Probe::start(game, 0);
    let ids = strike(&mut probe, 2)?;
    require!(ids.iter().all(|&id| probe.body(id).is_none()),
        expected: "two asteroids that are on the ship at once both to be destroyed",
        happened: "one is still there",
        cause: "collision_system stops at the first asteroid that it finds",
    );
    Ok(())
}

/// Gathers `count` new asteroids above the canvas, drops them on the ship, and runs one update.
pub fn strike(probe: &mut Probe, count: i64) -> Verdict<Vec<Id>> {
    let mut ids = Vec::new();
    for _ in 0..count {
        let Body { id, x, y, .. } = next_asteroid(probe)?;
        probe.park(id, x, y)?;
        ids.push(id);
    }
    let Body { x, y, .. } = ship(probe)?;
    ids.iter()
        .try_for_each(|&id| probe.park(id, x + 5.0, y + 5.0))?;
    probe.hold(&[], 1)?;
    Ok(ids)
}

/// Steers the ship by watching the asteroids.
pub struct Pilot<'a> {
    pub probe: Probe<'a>,
    ship: Id,
}

impl<'a> Pilot<'a> {
    pub fn start(game: &'a Subject, seed: u64) -> Verdict<Pilot<'a>> {
        let probe = Probe::start(game, seed);
        let ship = ship(&probe)?.id;
        Ok(Pilot { probe, ship })
    }

    /// Chases asteroids until an update has hits, and returns how many.
    pub fn crash(&mut self) -> Verdict<i64> {
        for _ in 0..updates_in(120.0 * SPAWN_INTERVAL) {
            let keys = self.steer(|it| it.x + (it.size - PLAYER_SIZE) / 2.0)?;
            let hits = self.strikes(&keys)?;
            if hits > 0 {
                return Ok(hits);
            }
        }
        fail!(
            expected: "a ship that chases asteroids to hit one",
            happened: "it hit none, however long it tried",
            cause: "the world freezes while there are still lives left",
        );
    }

    /// The keys that take the ship to the x that `aim` picks for the next asteroid to arrive.
    pub fn steer(&self, aim: impl Fn(&Body) -> f32) -> Verdict<Vec<Key>> {
        let ship = follow(&self.probe, self.ship)?;
        let mut asteroids = self.probe.bodies_in("asteroids");
        asteroids.retain(|it| it.y < ship.y && it.dy > 0.0);
        let wait = |it: &Body| (ship.y - it.y) / it.dy;
        let next = asteroids.iter().min_by(|a, b| wait(a).total_cmp(&wait(b)));
        // The ship moves in strides, so it can always get within a little over half of one.
        Ok(
            match next.map(|asteroid| (aim(asteroid) - ship.x) / STRIDE) {
                Some(..-0.6) => vec![Key::Left],
                Some(0.6..) => vec![Key::Right],
                _ => Vec::new(),
            },
        )
    }

    /// Runs one update and counts the asteroids that it destroyed against a ship.
    fn strikes(&mut self, keys: &[Key]) -> Verdict<i64> {
        let probe = &mut self.probe;
        let mut gone = gone_after(probe, Controls::holding(keys))?;
        gone.retain(|it| it.y <= CLEANUP_Y - TOLERANCE);
        follow(probe, self.ship)?;
        let ships = probe.bodies_in("players");
        let depth = |it: &Body| {
            ships
                .iter()
                .map(|ship| it.depth_in(ship))
                .fold(f32::MIN, f32::max)
        };

        let mut asteroids = probe.bodies_in("asteroids").into_iter();
        if let Some(Body { id, .. }) = asteroids.find(|it| depth(it) > TOLERANCE) {
            probe.hold(&[], 1)?;
            let cause = match probe.body(id) {
                None => {
                    "collision_system runs before movement_system, so it sees a hit one update late; or \
 `hitbox` does not use the asteroid's own size"
                }
                Some(_) => {
                    "`update` does not call collision_system, it does not destroy the asteroid, \
                     or `hitbox` or `overlap` misses this case"
                }
            };
            fail!(
                expected: "an asteroid to be destroyed in the update in which it overlaps the ship",
                happened: "asteroid {id} overlaps the ship and is still there",
                cause: "{cause}",
            );
        }
        for asteroid @ &Body { id, x, y, .. } in &gone {
            require!(depth(asteroid) > -TOLERANCE,
                expected: "an asteroid to last unless it overlaps the ship",
                happened: "asteroid {id} vanished at ({x:.1}, {y:.1})",
                cause: "a miss counts as a hit: `overlap` must compare all four edges, joined with &&, \
                        and `hitbox` must use each entity's own size",
            );
            require_no_row(probe, id)?;
        }
        Ok(gone.len() as i64)
    }
}

//! Unit 2: the walls.

use super::prelude::*;
use super::ship::{end_of, require_path};

pub fn the_ship_stops_at_each_wall(game: &Subject) -> Verdict {
    let distance = |wall: f32| (wall - PLAYER_START.0).abs();
    let end = |(key, wall): (Key, f32)| {
        let updates = updates_to_cover(distance(wall) + PLAYER_SIZE);
        end_of(game, &format!("{updates} {key:?}")).map(|ship| ship.x)
    };
    for (side, (key, wall)) in WALLS.into_iter().enumerate() {
        let other = WALLS[1 - side];
        let (other_wall_holds, x) = (near(end(other)?, other.1), end((key, wall))?);
        if !(-PLAYER_SIZE..WIDTH).contains(&x) {
            // The replay ends while half of the ship can still be seen.
            (game.recording).end_at(((distance(wall) + PLAYER_SIZE / 2.0) / STRIDE) as u32);
        }
        require!(near(x, wall),
            expected: "the ship to stop at x = {wall} while {key:?} is held",
            happened: "it is at x = {x:.1}",
            cause if (0.0..=RIGHT_WALL).contains(&x) =>
                "clamp_player_system must let x take every value from 0 to WIDTH - size, and no \
                 value outside that range",
            cause if (x - wall).abs() <= STRIDE + TOLERANCE =>
                "clamp_player_system runs before movement_system, which then moves the ship past \
                 the wall again",
            cause if near(x, WIDTH) =>
                "the limit is WIDTH - size, because x is the ship's left edge",
            cause if other_wall_holds =>
                "the ship stops at the other wall, so the limit for this side in \
                 clamp_player_system is missing or wrong",
            cause: "`update` does not call clamp_player_system, its limits are wrong, or the \
                    result of `clamp` is not assigned",
        )?;
    }
    Ok(())
}

pub fn the_ship_leaves_a_wall_at_once(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let cause = "clamp_player_system must only limit x, and must not stop the ship from moving \
                 away from the wall";
    let updates = updates_to_cover(PLAYER_START.0);
    require_path(game, &format!("{updates} left;3 right;9 left"), cause)?;
    require_path(game, &format!("{updates} right;3 left;9 right"), cause)
}

pub fn the_ship_never_leaves_the_canvas(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_ship_stops_at_each_wall)?;
    for controls in script("120 up left;120 down right space;120 up right;120 down left space") {
        probe.update(controls)?;
        for ship @ Body { x, y, size, .. } in probe.bodies_in("players") {
            let within = |at: f32, side: f32| (-TOLERANCE..=side - size + TOLERANCE).contains(&at);
            // A jump's own rules say more about y.
            require!(within(x, WIDTH) && (within(y, HEIGHT) || game.has("jump")),
                expected: "every ship to stay on the canvas",
                happened: "one is at {ship}",
                cause if within(x, WIDTH) =>
                    "the code for moving up and down is left over from an experiment, and nothing \
                     clamps y",
                cause: "a system moves the ship after clamp_player_system has run",
            )?;
        }
    }
    Ok(())
}

pub fn only_a_player_is_clamped(game: &Subject) -> Verdict {
    let (mut probe, id) = Probe::with_ship(game, the_ship_stops_at_each_wall)?;
    probe.remove_player_marker(id)?;
    for x in [-50.0, WIDTH + 10.0] {
        probe.place(id, x, PLAYER_START.1)?;
        probe.hold(&[], 1)?;
        require!(near(probe.follow(id)?.x, x),
            expected: "an entity without the Player marker to stay outside the wall, at x = {x}",
            happened: "it was moved",
            cause: "clamp_player_system loops over a bucket other than `players`",
        )?;
    }
    Ok(())
}

pub fn every_player_is_clamped(game: &Subject) -> Verdict {
    let (mut probe, first) = Probe::with_ship(game, the_ship_stops_at_each_wall)?;
    let ids = [first, probe.add_ship()?];
    for ((key, wall), (_, sign)) in WALLS.into_iter().zip(ARROWS) {
        for id in ids {
            probe.place(id, wall + 50.0 * sign, PLAYER_START.1)?;
        }
        probe.hold(&[key], 1)?;
        for id in ids {
            require!(near(probe.follow(id)?.x, wall),
                expected: "the wall to stop both entities when two have the Player marker",
                happened: "entity {id} is outside it",
                cause: "clamp_player_system clamps only one entity, and does not loop over all \
                        `players`",
            )?;
        }
    }
    Ok(())
}

pub fn a_larger_ship_stops_earlier(game: &Subject) -> Verdict {
    let (mut probe, id) = Probe::with_ship(game, the_ship_stops_at_each_wall)?;
    let size = PLAYER_SIZE + 20.0;
    probe.resize(id, size)?;
    probe.place(id, WIDTH, PLAYER_START.1)?;
    probe.hold(&[], 1)?;
    let (x, limit) = (probe.follow(id)?.x, WIDTH - size);
    require!(near(x, limit),
        expected: "the right wall to stop a ship of size {size} at x = {limit}",
        happened: "it is at x = {x:.1}",
        cause: "clamp_player_system uses a fixed size, and not the size of the player's own sprite",
    )
}

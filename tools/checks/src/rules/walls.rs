//! Unit 2: the walls.

use super::prelude::*;
use super::ship::{an_arrow_moves_the_ship_at_its_speed, follow, require_path, ship};
use crate::random_play::random_replay;

pub fn the_ship_stops_at_each_wall(game: &Subject) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    for (key, wall) in [(Key::Left, 0.0), (Key::Right, RIGHT_WALL)] {
        let mut probe = Probe::start(game, 0);
        let id = ship(&probe)?.id;
        probe.hold(
            &[key],
            updates_to_cover((wall - PLAYER_START.0).abs() + PLAYER_SIZE),
        )?;
        let x = follow(&probe, id)?.x;
        if !(-PLAYER_SIZE..WIDTH).contains(&x) {
            // The replay ends while half of the ship can still be seen.
            let distance = (wall - PLAYER_START.0).abs() + PLAYER_SIZE / 2.0;
            probe.end_replay_at((distance / STRIDE) as u32);
        }
        let cause = if (0.0..=RIGHT_WALL).contains(&x) {
            "clamp_player_system must keep x within 0 and WIDTH - size, and no tighter"
        } else if (x - wall).abs() <= STRIDE + TOLERANCE {
            "clamp_player_system runs before movement_system, which then pushes the ship out again"
        } else if near(x, WIDTH) {
            "the limit is WIDTH - size, because x is the ship's left edge"
        } else {
            "`update` does not call clamp_player_system, it has no limit on this side, or the \
             result of `clamp` is not assigned"
        };
        require!(near(x, wall) || probe.is_over(),
            expected: "the ship to stop at x = {wall} while {key:?} is held",
            happened: "it is at x = {x:.1}",
            cause: "{cause}",
        );
    }
    Ok(())
}

pub fn the_ship_leaves_a_wall_at_once(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let lines = format!("{} left;3 right", updates_to_cover(PLAYER_START.0));
    require_path(
        game,
        &lines,
        "the wall must only hold x, and not keep the ship from turning back",
    )
}

pub fn the_ship_never_leaves_the_canvas(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let mut probe = Probe::start(game, 0);
    let edges = script("120 up left;120 down right");
    for controls in edges.into_iter().chain(random_replay(0, 300).controls()) {
        probe.update(controls)?;
        for Body { x, y, size, .. } in probe.bodies_in("players") {
            let within = |at: f32, side: f32| (-TOLERANCE..=side - size + TOLERANCE).contains(&at);
            // A jump's own rules say more about y.
            require!(within(x, WIDTH) && (within(y, HEIGHT) || game.has("jump")),
                expected: "every ship to stay on the canvas",
                happened: "one is at ({x:.1}, {y:.1})",
                cause: "moving up and down is left over from an experiment, or a system moves a \
                        ship after it has been clamped",
            );
        }
    }
    Ok(())
}

pub fn only_a_player_is_clamped(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let mut probe = Probe::start(game, 0);
    let Body { id, y, .. } = ship(&probe)?;
    probe.remove_player_marker(id)?;
    probe.place(id, -50.0, y)?;
    probe.hold(&[], 1)?;
    require!(near(follow(&probe, id)?.x, -50.0),
        expected: "an entity without the Player marker to be left outside the wall, at x = -50",
        happened: "it was moved",
        cause: "clamp_player_system loops over a bucket other than `players`",
    );
    Ok(())
}

pub fn every_player_is_clamped(game: &Subject) -> Verdict {
    game.require(the_ship_stops_at_each_wall)?;
    let mut probe = Probe::start(game, 0);
    let ids = [ship(&probe)?.id, probe.add_ship()?];
    for id in ids {
        probe.place(id, -50.0, PLAYER_START.1)?;
    }
    probe.hold(&[Key::Left], 1)?;
    for id in ids {
        require!(near(follow(&probe, id)?.x, 0.0),
            expected: "the wall to hold both of two entities that have the Player marker",
            happened: "entity {id} is outside it",
            cause: "clamp_player_system holds one remembered entity, and does not loop over `players`",
        );
    }
    Ok(())
}

//! Unit 2: the ship and its keys.

use super::drift::{require_destroyed_from, the_game_has_velocities};
use super::prelude::*;
use super::sprites::the_game_has_sprites;
use crate::advice::Fault;

pub fn the_player_marker_is_on_the_ship_alone(game: &Subject) -> Verdict {
    let probe = Probe::after(game, the_game_has_sprites)?;
    let count = probe.bucket("players")?.len;
    require!((1..=most_ships(game)).contains(&count),
        expected: "one row in `players`",
        happened: "it has {count}",
        cause if count == 0 => "the recipe does not insert the Player marker",
        cause: "two players: a second entity has the Player marker, so the arrows move both. If \
                you are doing the second-player challenge, run `cargo course check second-player` \
                to see what is missing",
    )?;
    probe.ship().map(drop)
}

pub fn destroy_entity_clears_every_bucket(game: &Subject) -> Verdict {
    game.require(the_player_marker_is_on_the_ship_alone)?;
    require_destroyed_from(game, |_| true)
}

pub fn the_ship_starts_alone_and_at_rest(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    let (mut probe, id) = Probe::with_ship(game, the_player_marker_is_on_the_ship_alone)?;
    let start @ Body { size, .. } = probe.follow(id)?;
    require!(start.is_at(PLAYER_START) && near(size, PLAYER_SIZE),
        expected: "a ship of size {PLAYER_SIZE} at {PLAYER_START:?}",
        happened: "one of size {size} is at {start}",
        cause: "spawn_player has not replaced spawn_square, or its numbers are not the lesson's",
    )?;
    let count = probe.bodies.len() - probe.bodies_in("stars").len();
    require!(count <= most_ships(game),
        expected: "the ship alone when the game starts",
        happened: "there are {count} entities",
        cause: "`new` still spawns the square, or an entity left over from an experiment",
    )?;
    probe.hold(&[], 2)?;
    let now = probe.follow(id)?;
    require!(now.is_at(PLAYER_START),
        expected: "the ship to rest while no key is held",
        happened: "after two updates it is at {now}",
        cause if near(now.x, 0.0) || near(now.x, RIGHT_WALL) =>
            "clamp_player_system has its lower and upper limits swapped",
        cause: "spawn_player gives the ship a velocity that is not 0, or a system moves it",
    )
}

/// Two updates of an arrow tell most steering mistakes apart.
pub fn an_arrow_moves_the_ship_at_its_speed(game: &Subject) -> Verdict {
    let strides = |(key, sign): (Key, f32)| {
        let (mut probe, id) = Probe::with_ship(game, the_ship_starts_alone_and_at_rest)?;
        let mut stride = || Ok(probe.hold(&[key], 1).and_then(|()| probe.follow(id))?.dx * sign);
        Ok((key, stride()?, stride()?))
    };
    let both: [(Key, f32, f32); 2] = [strides(ARROWS[0])?, strides(ARROWS[1])?];
    let never_moves = both.iter().all(|it| it.1 == 0.0 && it.2 == 0.0);
    for (key, first, second) in both {
        let [speed, next_speed] = [first, second].map(|it| (it / DT).round() + 0.0);
        require!(near(first, STRIDE) && near(second, STRIDE),
            expected: "a speed of {PLAYER_SPEED} in every update while {key:?} is held",
            happened: "the ship's speed was {speed} in the first update, and {next_speed} in the second",
            cause if never_moves && game.has("title-screen") =>
                "a press of Space does not leave the title screen",
            cause if never_moves => "`update` does not call both input_system and movement_system",
            cause if first == 0.0 && second == 0.0 =>
                "the other arrow works, so look at the `if` that asks for Key::{key:?}",
            cause if first == 0.0 => "`update` must call input_system before movement_system",
            cause if first < 0.0 =>
                "the direction is swapped: Left subtracts from vx, and Right adds",
            cause if first > 20.0 * STRIDE =>
                "movement_system does not multiply the velocity by dt",
            cause if second > first + TOLERANCE =>
                "vx is not reset to 0 first, so the speed adds up in every update",
            cause if second == 0.0 =>
                "input_system calls just_pressed, which is true for only one update; call is_down \
                 instead",
            cause: "your ship moves at {speed}; the lesson's is {PLAYER_SPEED}",
        )?;
    }
    Ok(())
}

pub fn the_ship_stops_when_the_arrow_is_released(game: &Subject) -> Verdict {
    let cause = "input_system does not reset vx to 0 when no arrow is held";
    require_path(game, "5 left;5;5 right;5", cause)
}

pub fn both_arrows_cancel_out(game: &Subject) -> Verdict {
    let cause = "one arrow overrules the other: use two separate `if`s, with -= and +=";
    require_path(game, "10 left right", cause)?;
    let cause = "input_system leaves vx as it was when both arrows are held; it must become 0";
    require_path(game, "2 left;2 left right;2 right;2 left right", cause)
}

pub fn only_a_player_is_steered(game: &Subject) -> Verdict {
    let (mut probe, id) = Probe::with_ship(game, an_arrow_moves_the_ship_at_its_speed)?;
    probe.remove_player_marker(id)?;
    for (key, _) in ARROWS {
        probe.hold(&[key], 2)?;
        require!(probe.follow(id)?.is_at(PLAYER_START),
            expected: "the arrow keys not to move a ship after its Player marker is removed",
            happened: "{key:?} still moved it",
            cause: "input_system loops over a bucket other than `players`, and never looks for \
                    the marker",
        )?;
    }
    Ok(())
}

pub fn the_arrows_set_the_velocity_and_not_the_position(game: &Subject) -> Verdict {
    for (key, sign) in ARROWS {
        let (mut probe, id) = Probe::with_ship(game, only_a_player_is_steered)?;
        probe.hold(&[key], 1)?;
        probe.remove_player_marker(id)?;
        probe.hold(&[], 1)?;
        require!(probe.follow(id)?.moves_at(sign * PLAYER_SPEED, 0.0),
            expected: "a moving ship to keep moving at the same velocity after its Player marker \
                       is removed",
            happened: "it stopped",
            cause: "input_system moves the position itself; it must set vx, which \
                    movement_system reads",
        )?;
    }
    Ok(())
}

pub fn every_player_is_steered(game: &Subject) -> Verdict {
    let (mut probe, first) = Probe::with_ship(game, an_arrow_moves_the_ship_at_its_speed)?;
    let second = probe.add_ship()?;
    for (key, sign) in ARROWS {
        probe.hold(&[key], 1)?;
        // The new ship has only the lessons' rows, and this game's steering may read another.
        if probe.buckets_of(first) != probe.buckets_of(second) && probe.follow(second)?.dx == 0.0 {
            let need = "the Player marker to be enough for the keys to steer a ship";
            return Err(Fault::Unchecked(need));
        }
        for id in [first, second] {
            require!(probe.follow(id)?.moves_at(sign * PLAYER_SPEED, 0.0),
                expected: "{key:?} to move both of two entities that have the Player marker",
                happened: "it did not move entity {id}",
                cause: "input_system steers one remembered entity, and does not loop over `players`",
            )?;
        }
    }
    Ok(())
}

/// The lessons' ship has no vy, so this rule makes an entity that has one.
pub fn any_entity_moves_by_its_velocity(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, only_a_player_is_steered)?;
    let id = probe.add_ship()?;
    probe.remove_player_marker(id)?;
    for (vx, vy) in [(60.0, -90.0), (-30.0, 120.0)] {
        probe.set_velocity(id, vx, vy)?;
        probe.hold(&[], 1)?;
        let found = probe.follow(id)?.velocity();
        require!(probe.follow(id)?.moves_at(vx, vy),
            expected: "an entity with a velocity of ({vx}, {vy}) and no marker to move at that \
                       velocity",
            happened: "it moves at {found}",
            cause: "movement_system must add vx * dt to x and vy * dt to y, for every velocity, \
                    and no other system may change an entity that has no marker",
        )?;
    }
    Ok(())
}

fn most_ships(game: &Subject) -> usize {
    1 + usize::from(game.has("second-player"))
}

/// The ship after each update of `lines`, a replay joined with `;`.
pub fn path(game: &Subject, lines: &str) -> Verdict<Vec<Body>> {
    let (mut probe, id) = Probe::with_ship(game, an_arrow_moves_the_ship_at_its_speed)?;
    let step = |controls| probe.update(controls).and_then(|()| probe.follow(id));
    script(lines).into_iter().map(step).collect()
}

/// The ship at the end of `lines`.
pub fn end_of(game: &Subject, lines: &str) -> Verdict<Body> {
    Ok(*path(game, lines)?.last().expect("the replay has an update"))
}

/// Plays `lines`, and compares the ship with where the arrows should have taken it.
pub fn require_path(game: &Subject, lines: &str, cause: &str) -> Verdict {
    let (mut x, y) = PLAYER_START;
    for ((found, controls), update) in path(game, lines)?.into_iter().zip(script(lines)).zip(1..) {
        x = steered(x, PLAYER_SPEED, controls);
        if !found.is_at((x, y)) {
            game.recording.end_at(update);
            return fail!(
                expected: "the ship at ({x:.1}, {y}) in update {update} of `{lines}`",
                happened: "it is at {found}",
                cause: "{cause}",
            );
        }
    }
    Ok(())
}

//! Unit 2: the ship and its keys.

use super::drift::{require_destroyed_from, the_game_has_velocities};
use super::prelude::*;
use super::sprites::the_game_has_sprites;
use crate::advice::Fault;

pub fn the_player_marker_is_on_the_ship_alone(game: &Subject) -> Verdict {
    game.require(the_game_has_sprites)?;
    let probe = Probe::start(game, 0);
    let count = probe.bucket("players")?.len;
    let cause = match count {
        0 => "the recipe does not insert the Player marker",
        _ => {
            "two players: a second entity has the Player marker, so the arrows move both. If that \
             is the challenge, `cargo course check second-player` says what it lacks"
        }
    };
    require!((1..=most_ships(game)).contains(&count),
        expected: "one row in `players`",
        happened: "it has {count}",
        cause: "{cause}",
    );
    ship(&probe).map(drop)
}

pub fn destroy_entity_clears_every_bucket(game: &Subject) -> Verdict {
    game.require(the_player_marker_is_on_the_ship_alone)?;
    require_destroyed_from(game, |_| true)
}

pub fn the_ship_starts_alone_and_at_rest(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    game.require(the_player_marker_is_on_the_ship_alone)?;
    let mut probe = Probe::start(game, 0);
    let start @ Body { id, x, y, size, .. } = ship(&probe)?;
    require!(start.is_at(PLAYER_START) && near(size, PLAYER_SIZE),
        expected: "a ship of size {PLAYER_SIZE} at {PLAYER_START:?}",
        happened: "one of size {size} is at ({x:.1}, {y:.1})",
        cause: "spawn_player has not replaced spawn_square, or its numbers are not the lesson's",
    );
    let count = probe.bodies.len();
    require!(count <= most_ships(game),
        expected: "the ship alone when the game starts",
        happened: "there are {count} entities",
        cause: "`new` still spawns the square, or an entity left over from an experiment",
    );
    probe.hold(&[], 1)?;
    let now @ Body { x, y, .. } = follow(&probe, id)?;
    let cause = match near(x, 0.0) || near(x, RIGHT_WALL) {
        true => "clamp_player_system has its limits the wrong way round",
        false => "spawn_player gives the ship a velocity that is not 0",
    };
    require!(now.is_at(PLAYER_START),
        expected: "the ship to rest while no key is held",
        happened: "after one update it is at ({x:.1}, {y:.1})",
        cause: "{cause}",
    );
    Ok(())
}

/// Two updates of an arrow tell most steering mistakes apart.
pub fn an_arrow_moves_the_ship_at_its_speed(game: &Subject) -> Verdict {
    game.require(the_ship_starts_alone_and_at_rest)?;
    for (key, sign) in [(Key::Left, -1.0), (Key::Right, 1.0)] {
        let mut probe = Probe::start(game, 0);
        let id = ship(&probe)?.id;
        let mut stride = || Ok(probe.hold(&[key], 1).and_then(|()| follow(&probe, id))?.dx * sign);
        let (first, second): (f32, f32) = (stride()?, stride()?);
        let [speed, next_speed] = [first, second].map(|it| (it / DT).round() + 0.0);
        let cause = if first == 0.0 && second == 0.0 {
            format!(
                "`update` does not call both input_system and movement_system, or not exactly \
                 one `if` asks for Key::{key:?}"
            )
        } else if first == 0.0 {
            "`update` must call input_system before movement_system".to_owned()
        } else if first < 0.0 {
            "Left and Right are swapped: Left subtracts from vx, and Right adds".to_owned()
        } else if first > 20.0 * STRIDE {
            "movement_system does not multiply the velocity by dt".to_owned()
        } else if second > first + TOLERANCE {
            "vx is not reset to 0 first, so the speed adds up in every update".to_owned()
        } else if second == 0.0 {
            "input_system asks just_pressed, which is true only once; it needs is_down".to_owned()
        } else {
            format!("your ship moves at {speed}; the lesson's is {PLAYER_SPEED}")
        };
        require!(near(first, STRIDE) && near(second, STRIDE),
            expected: "a speed of {PLAYER_SPEED} in every update while {key:?} is held",
            happened: "it was {speed}, and then {next_speed}",
            cause: "{cause}",
        );
    }
    Ok(())
}

pub fn both_arrows_cancel_out(game: &Subject) -> Verdict {
    let cause = "one arrow overrules the other: use two separate `if`s, with -= and +=";
    require_path(game, "10 left right", cause)
}

pub fn the_ship_stops_when_the_arrow_is_released(game: &Subject) -> Verdict {
    let cause = "input_system does not reset vx to 0 when no arrow is held";
    require_path(game, "5 left;5;5 right;5", cause)
}

pub fn only_a_player_is_steered(game: &Subject) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    let mut probe = Probe::start(game, 0);
    let id = ship(&probe)?.id;
    probe.remove_player_marker(id)?;
    probe.hold(&[Key::Left], 2)?;
    require!(follow(&probe, id)?.is_at(PLAYER_START),
        expected: "the arrows to leave a ship alone once its Player marker is taken away",
        happened: "Left still moved it",
        cause: "input_system loops over a bucket other than `players`, and never looks for the marker",
    );
    Ok(())
}

pub fn the_arrows_set_the_velocity_and_not_the_position(game: &Subject) -> Verdict {
    game.require(only_a_player_is_steered)?;
    let mut probe = Probe::start(game, 0);
    let id = ship(&probe)?.id;
    probe.hold(&[Key::Left], 1)?;
    probe.remove_player_marker(id)?;
    probe.hold(&[], 1)?;
    require!(follow(&probe, id)?.moves_at(-PLAYER_SPEED, 0.0),
        expected: "a moving ship that loses its Player marker to drift on at its velocity",
        happened: "it stopped",
        cause: "input_system moves the position itself; it must set vx, for movement_system to read",
    );
    Ok(())
}

pub fn every_player_is_steered(game: &Subject) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    let mut probe = Probe::start(game, 0);
    let ids = [ship(&probe)?.id, probe.add_ship()?];
    probe.hold(&[Key::Left], 1)?;
    // The twin has only the lessons' rows, and this game's steering may read another.
    if probe.buckets_of(ids[0]) != probe.buckets_of(ids[1]) && follow(&probe, ids[1])?.dx == 0.0 {
        return Err(Fault::Unchecked(
            "the Player marker alone to make a ship steer",
        ));
    }
    for id in ids {
        require!(follow(&probe, id)?.moves_at(-PLAYER_SPEED, 0.0),
            expected: "Left to move both of two entities that have the Player marker",
            happened: "it did not move entity {id}",
            cause: "input_system steers one remembered entity, and does not loop over `players`",
        );
    }
    Ok(())
}

fn most_ships(game: &Subject) -> usize {
    1 + usize::from(game.has("second-player"))
}

/// The player nearest to where the lessons' ship starts.
pub fn ship(probe: &Probe) -> Verdict<Body> {
    let distance = |it: &Body| (it.x - PLAYER_START.0).abs();
    let ships = probe.bodies_in("players").into_iter();
    let Some(ship) = ships.min_by(|a, b| distance(a).total_cmp(&distance(b))) else {
        fail!(
            expected: "`inspect` to say where the player is",
            happened: "it reports no place for it",
            cause: "the player lacks a Position or a Sprite, or `inspect` does not call report.place",
        );
    };
    Ok(ship)
}

/// Where a ship is now.
pub fn follow(probe: &Probe, id: Id) -> Verdict<Body> {
    let Some(ship) = probe.body(id) else {
        fail!(
            expected: "the ship to last",
            happened: "it is gone",
            cause: "the ship was destroyed: a hit or the cleanup must destroy only asteroids",
        );
    };
    Ok(ship)
}

/// Plays `lines`, a replay joined with `;`, and compares the ship with where it should be.
pub fn require_path(game: &Subject, lines: &str, cause: &str) -> Verdict {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    let mut probe = Probe::start(game, 0);
    let Body { id, mut x, y, .. } = ship(&probe)?;
    for controls in script(lines) {
        if probe.is_over() {
            break;
        }
        probe.update(controls)?;
        x = steered(x, PLAYER_SPEED, controls);
        let (found, updates) = (follow(&probe, id)?, probe.updates);
        let (found_x, found_y) = (found.x, found.y);
        require!(found.is_at((x, y)),
            expected: "the ship at ({x:.1}, {y}) in update {updates} of `{lines}`",
            happened: "it is at ({found_x:.1}, {found_y:.1})",
            cause: "{cause}",
        );
    }
    Ok(())
}

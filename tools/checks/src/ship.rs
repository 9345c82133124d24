//! Unit 2: the ship, its keys and the walls.

use engine::harness::{DT, Replay};
use engine::{HEIGHT, Key, WIDTH};

use crate::advice::{fail, require};
use crate::drift::every_entity_moves_by_its_velocity;
use crate::probe::{Body, Probe, TOLERANCE, near};
use crate::{NewGame, Verdict, random_replay};

const SPEED: f32 = 400.0;

pub fn exactly_one_entity_is_a_player(game: NewGame) -> Verdict {
    ship(&Probe::start(game, 0)).map(drop)
}

pub fn the_ship_starts_alone_and_at_rest(game: NewGame) -> Verdict {
    every_entity_moves_by_its_velocity(game)?;
    let mut probe = Probe::start(game, 0);
    let count = probe.bodies().len();
    let start = ship(&probe)?;
    probe.hold(&[], 1)?;
    for Body { x, y, size, .. } in [start, ship(&probe)?] {
        require!(near(x, 380.0) && near(y, 540.0) && near(size, 40.0), "2.3",
            expected: "a ship of size 40, at rest at (380, 540)",
            happened: "one of size {size} is at ({x:.1}, {y:.1})",
            cause: "spawn_player has not replaced spawn_square, or its numbers are not the lesson's",
        );
    }
    require!(count == 1, "2.3",
        expected: "the ship alone when the game starts",
        happened: "there are {count} entities",
        cause: "`new` still spawns the square, or an entity left over from an experiment",
    );
    Ok(())
}

pub fn an_arrow_moves_the_ship_at_400(game: NewGame) -> Verdict {
    ends_at(game, "30 left", 180.0, -SPEED)?;
    ends_at(game, "30 right", 580.0, SPEED)
}

pub fn both_arrows_cancel_out(game: NewGame) -> Verdict {
    ends_at(game, "30 left right", 380.0, 0.0)
}

pub fn the_ship_stops_when_the_arrow_is_released(game: NewGame) -> Verdict {
    ends_at(game, "15 left;30", 280.0, 0.0)
}

pub fn the_ship_stops_at_the_left_wall(game: NewGame) -> Verdict {
    ends_at(game, "120 left", 0.0, -SPEED)
}

pub fn the_ship_stops_at_the_right_wall(game: NewGame) -> Verdict {
    ends_at(game, "120 right", 760.0, SPEED)
}

pub fn the_ship_leaves_a_wall_at_once(game: NewGame) -> Verdict {
    ends_at(game, "100 left;3 right", 20.0, SPEED)
}

pub fn the_ship_never_leaves_the_canvas(game: NewGame) -> Verdict {
    require_steering(game)?;
    for seed in 0..5 {
        let mut probe = Probe::start(game, seed);
        for controls in random_replay(seed, 900).controls() {
            probe.update(controls)?;
            require_on_canvas(&mut probe)?;
        }
    }
    Ok(())
}

/// The one entity with the `Player` marker.
pub(crate) fn ship(probe: &Probe) -> Verdict<Body> {
    let count = probe.bucket("players", "2.2")?.len;
    let (step, cause) = match (count, probe.updates) {
        (0, 0) => ("2.2", "the recipe does not insert the Player marker"),
        (0, _) => (
            "4.1",
            "the ship was destroyed: a hit must destroy the asteroid, not the player",
        ),
        _ => (
            "2.2",
            "two players: a second entity has the Player marker, so the arrows move both",
        ),
    };
    require!(count == 1, step,
        expected: "one row in `players`",
        happened: "it has {count}",
        cause: "{cause}",
    );
    let Some(ship) = probe.bodies_in("players").pop() else {
        fail!("2.1",
            expected: "`inspect` to say where the player is",
            happened: "it reports no place for it",
            cause: "the player lacks a Position or a Sprite, or `inspect` does not call report.place",
        );
    };
    Ok(ship)
}

/// Plays `replay`, whose lines are joined with `;`, and compares the ship with where it should be.
fn ends_at(game: NewGame, replay: &str, x: f32, vx: f32) -> Verdict {
    require_steering(game)?;
    let script: Replay = replay.replace(';', "\n").parse().expect("a valid replay");
    let mut probe = Probe::start(game, 0);
    for controls in script.controls() {
        probe.update(controls)?;
        require_on_canvas(&mut probe)?;
    }
    let found = ship(&probe)?;
    let (found_x, found_y, found_vx) = (found.x, found.y, found.vx);
    let (step, cause) = if replay.contains("left right") {
        (
            "2.4",
            "one arrow overrules the other: use two separate `if`s, with -= and +=",
        )
    } else if vx == 0.0 {
        (
            "2.4",
            "input_system does not reset vx to 0 when no arrow is held",
        )
    } else if (100.0..700.0).contains(&x) && !near(found_vx, vx) {
        (
            "2.4",
            "input_system does not treat Right as the mirror of Left",
        )
    } else {
        (
            "2.5",
            "clamp_player_system must keep x within 0 and WIDTH - size, and leave vx alone",
        )
    };
    require!(near(found_x, x) && near(found_y, 540.0) && near(found_vx, vx), step,
        expected: "after `{replay}`, the ship at ({x}, 540) with vx = {vx}",
        happened: "it is at ({found_x:.1}, {found_y:.1}) with vx = {found_vx}",
        cause: "{cause}",
    );
    Ok(())
}

/// Two updates of Left tell most steering mistakes apart. Every rule that steers asks this first,
/// so that its advice names the first mistake and not a consequence.
pub(crate) fn require_steering(game: NewGame) -> Verdict {
    the_ship_starts_alone_and_at_rest(game)?;
    let mut probe = Probe::start(game, 0);
    probe.hold(&[Key::Left], 1)?;
    let first = ship(&probe)?;
    probe.hold(&[Key::Left], 1)?;
    let (vx, next_vx) = (first.vx, ship(&probe)?.vx);

    let cause = if vx == 0.0 {
        "`update` does not call input_system, not exactly one `if` asks for Key::Left, or the \
         ship has no Velocity"
            .to_owned()
    } else if vx > 0.0 {
        "Left and Right are swapped: Left subtracts from vx".to_owned()
    } else if next_vx < vx {
        "vx is not reset to 0 first, so the speed adds up in every update".to_owned()
    } else if next_vx == 0.0 {
        "input_system asks just_pressed, which is true only once; it needs is_down".to_owned()
    } else {
        format!("your ship moves at {}; the lesson's is {SPEED}", -vx)
    };
    require!(near(vx, -SPEED) && near(next_vx, -SPEED), "2.4",
        expected: "vx = -{SPEED} in every update while Left is held",
        happened: "vx was {vx}, and then {next_vx}",
        cause: "{cause}",
    );
    let x = first.x;
    require!(near(x, 380.0 - SPEED * DT), "2.4",
        expected: "the ship at x = 373.3 after one update of Left",
        happened: "it is at x = {x:.1}",
        cause: "`update` must call input_system and then movement_system, once each",
    );
    Ok(())
}

fn require_on_canvas(probe: &mut Probe) -> Verdict {
    let Body { x, y, size, .. } = ship(probe)?;
    require!((-TOLERANCE..=HEIGHT - size + TOLERANCE).contains(&y), "2.4",
        expected: "the ship to stay at y = 540",
        happened: "it sticks out of the canvas, at y = {y:.1}",
        cause: "moving up and down is left over from an experiment",
    );
    if (-TOLERANCE..=WIDTH - size + TOLERANCE).contains(&x) {
        return Ok(());
    }

    // The first step over the edge looks the same whatever the mistake. Pushing on tells which.
    probe.hold(&[if x < 0.0 { Key::Left } else { Key::Right }], 30)?;
    let x = ship(probe)?.x;
    let cause = if (-x).max(x + size - WIDTH) <= SPEED * DT + TOLERANCE {
        "clamp_player_system runs before movement_system, which then pushes the ship out again"
    } else if near(x, WIDTH) {
        "the limit is WIDTH - size, because x is the ship's left edge"
    } else {
        "`update` does not call clamp_player_system, or it has no limit on this side"
    };
    fail!("2.5",
        expected: "x to stay within 0 and 760",
        happened: "the ship is at x = {x:.1}",
        cause: "{cause}",
    );
}

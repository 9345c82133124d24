//! Unit 1: a square that drifts.

use engine::harness::{DT, Id};

use crate::advice::{fail, require};
use crate::probe::{Probe, near};
use crate::{NewGame, Verdict};

pub fn one_entity_starts_at_100_100(game: NewGame) -> Verdict {
    the_entity(&Probe::start(game, 0)).map(drop)
}

pub fn the_entity_is_drawn_as_a_square_of_30(game: NewGame) -> Verdict {
    let probe = Probe::start(game, 0);
    the_entity(&probe)?;
    let lit = probe.sight().all_lit();
    let (Some(first), Some(last)) = (lit.first(), lit.last()) else {
        fail!("1.2",
            expected: "a square on the canvas",
            happened: "the canvas is all black",
            cause: "`draw` does not call canvas.rect for each position",
        );
    };
    require!((*first, *last, lit.len()) == ((100, 100), (129, 129), 900), "1.2",
        expected: "a filled square from (100, 100) to (129, 129)",
        happened: "a shape from {first:?} to {last:?}",
        cause: "SQUARE_SIZE is not 30, or canvas.rect is not given x, y, width, height in order",
    );
    require!(probe.bodies().len() == 1, "1.2",
        expected: "`inspect` to say where the square is",
        happened: "it does not report exactly one place",
        cause: "`inspect` does not call report.place once for each position",
    );
    Ok(())
}

pub fn the_entity_has_the_velocity_60_40(game: NewGame) -> Verdict {
    let probe = Probe::start(game, 0);
    let id = the_entity(&probe)?;
    probe.bucket("velocities", "1.3")?;
    let Some((vx, vy)) = probe.pair("velocities", id) else {
        fail!("1.3",
            expected: "a row in `velocities` for entity {id}",
            happened: "it has none, so movement_system skips it",
            cause: "spawn_square does not insert a Velocity",
        );
    };
    require!(near(vx, 60.0) && near(vy, 40.0), "1.3",
        expected: "the velocity (60, 40)",
        happened: "your entity has ({vx}, {vy})",
        cause: "the numbers in spawn_square are left over from an experiment, or `inspect` passes \
                another bucket as `velocities`",
    );
    Ok(())
}

pub fn every_entity_moves_by_its_velocity(game: NewGame) -> Verdict {
    let mut probe = Probe::start(game, 0);
    for _ in 0..60 {
        let before = probe.bodies();
        probe.hold(&[], 1)?;
        for now in probe.bodies() {
            let Some(was) = before.iter().find(|was| was.id == now.id) else {
                continue;
            };
            let (id, dx, dy) = (now.id, now.x - was.x, now.y - was.y);
            let (step_x, step_y) = (now.vx * DT, now.vy * DT);
            require!(now.vx != 0.0 || now.vy != 0.0 || (dx, dy) == (0.0, 0.0), "2.5",
                expected: "entity {id}, which is at rest, to stay where it is",
                happened: "it moved by ({dx:.2}, {dy:.2})",
                cause: "clamp_player_system has its limits the wrong way round: `min` takes the upper one",
            );
            let cause = if dx == 0.0 && dy == 0.0 {
                "`update` does not call movement_system"
            } else if near(dx, now.vx) || (now.vy != 0.0 && near(dy, now.vy)) {
                "movement_system does not multiply the velocity by dt"
            } else {
                "movement_system must add vx * dt to x and vy * dt to y, once an update"
            };
            require!(near(dx, step_x) && near(dy, step_y), "1.4",
                expected: "entity {id} to move by ({step_x:.2}, {step_y:.2}) in one update",
                happened: "it moved by ({dx:.2}, {dy:.2})",
                cause: "{cause}",
            );
        }
    }
    Ok(())
}

pub fn the_square_drifts_off_the_canvas(game: NewGame) -> Verdict {
    the_entity_has_the_velocity_60_40(game)?;
    every_entity_moves_by_its_velocity(game)?;
    let mut probe = Probe::start(game, 0);
    probe.hold(&[], 5 * 60)?;
    let corner = probe.sight().all_lit().pop_first();
    let found = corner.map_or("nowhere".to_owned(), |corner| format!("at {corner:?}"));
    require!(corner == Some((400, 300)), "1.2",
        expected: "the square drawn at (400, 300) after 5 seconds",
        happened: "it is drawn {found}",
        cause: "canvas.rect is not given position.x and then position.y",
    );
    probe.hold(&[], 7 * 60)?;
    require!(probe.sight().all_lit().is_empty(), "1.4",
        expected: "an empty canvas after 12 seconds",
        happened: "something is still drawn",
        cause: "a wall or a wrap-around is left over from an experiment",
    );
    Ok(())
}

fn the_entity(probe: &Probe) -> Verdict<Id> {
    let positions = probe.bucket("positions", "1.1")?;
    let count = positions.len;
    let cause = match count {
        0 => "`new` does not call spawn_square, or spawn_square does not insert a Position",
        _ => "a second entity is left over from an experiment",
    };
    require!(count == 1, "1.1",
        expected: "one row in `positions`",
        happened: "it has {count}",
        cause: "{cause}",
    );
    let (id, text) = (positions.rows[0].id, &positions.rows[0].text);
    require!(probe.pair("positions", id) == Some((100.0, 100.0)), "1.1",
        expected: "the entity to start at (100, 100)",
        happened: "its row is {text}",
        cause: "the numbers in spawn_square are not the lesson's",
    );
    Ok(id)
}

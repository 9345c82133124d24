//! Unit 1: a square that drifts.

use super::prelude::*;

pub fn the_game_starts_with_a_position(game: &Subject) -> Verdict {
    first_entity(&Probe::start(game, 0)).map(drop)
}

pub fn there_is_one_entity(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    let count = Probe::start(game, 0).rows("positions");
    require!(count == 1,
        expected: "one row in `positions`",
        happened: "it has {count}",
        cause: "a second entity is left over from an experiment",
    );
    Ok(())
}

pub fn a_destroyed_entity_loses_its_position(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    require_destroyed_from(game, |bucket| bucket == "positions")
}

pub fn a_destroyed_entity_gives_up_its_id(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    let mut probe = Probe::start(game, 0);
    let before = probe.count_entities()?;
    probe.destroy(first_entity(&probe)?)?;
    let after = probe.count_entities()?;
    require!(after + 1 == before,
        expected: "one id fewer in `entities` after destroy_entity",
        happened: "it had {before}, and then {after}",
        cause: "destroy_entity does not remove the id from `entities`",
    );
    Ok(())
}

pub fn the_square_is_drawn_where_it_starts(game: &Subject) -> Verdict {
    game.require(there_is_one_entity)?;
    let probe = Probe::start(game, 0);
    let square @ Body { x, y, size, .. } = the_square(&probe)?;
    require!(square.is_at(SQUARE_START) && near(size, SQUARE_SIZE),
        expected: "a square of {SQUARE_SIZE} that starts at {SQUARE_START:?}",
        happened: "one of {size} is at ({x}, {y})",
        cause: "SQUARE_SIZE or the numbers in spawn_square are not the lesson's, or report.place \
                is not given x, y and the size in order",
    );
    require_drawn(&probe)
}

pub fn the_game_has_velocities(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    let count = Probe::start(game, 0).bucket("velocities")?.len;
    require!(count > 0,
        expected: "a row in `velocities`",
        happened: "it has none, so movement_system has nothing to move",
        cause: "the recipe does not insert a Velocity",
    );
    Ok(())
}

pub fn a_destroyed_entity_loses_its_velocity(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    require_destroyed_from(game, |bucket| bucket == "velocities")
}

pub fn the_square_drifts_at_its_velocity(game: &Subject) -> Verdict {
    game.require(the_square_is_drawn_where_it_starts)?;
    game.require(the_game_has_velocities)?;
    let (mut probe, (vx, vy)) = (Probe::start(game, 0), SQUARE_VELOCITY);
    for _ in 0..updates_in(1.0) {
        probe.hold(&[], 1)?;
        let square @ Body { dx, dy, .. } = the_square(&probe)?;
        let found = square.velocity();
        let cause = if square.moves_at(0.0, 0.0) {
            "`update` does not call movement_system"
        } else if near(dx, vx) || near(dy, vy) {
            "movement_system does not multiply the velocity by dt"
        } else {
            "the Velocity in spawn_square is not the lesson's, or movement_system does not add \
             vx * dt to x and vy * dt to y, once an update"
        };
        require!(square.moves_at(vx, vy),
            expected: "the square to move at ({vx}, {vy}) pixels a second",
            happened: "it moves at {found}",
            cause: "{cause}",
        );
    }
    require_drawn(&probe)
}

pub fn the_square_drifts_off_the_canvas(game: &Subject) -> Verdict {
    game.require(the_square_drifts_at_its_velocity)?;
    let (mut probe, (vx, vy)) = (Probe::start(game, 0), SQUARE_VELOCITY);
    let seconds = (WIDTH / vx.abs()).min(HEIGHT / vy.abs()).ceil();
    probe.hold(&[], updates_in(seconds))?;
    require!(probe.bodies.iter().all(|it| it.moves_at(vx, vy) && is_off_canvas(it)),
        expected: "the square to have left the canvas after {seconds} seconds",
        happened: "it has stopped, turned or come back",
        cause: "a wall or a wrap-around is left over from an experiment",
    );
    Ok(())
}

pub fn an_entity_with_no_velocity_is_skipped(game: &Subject) -> Verdict {
    game.require(the_square_drifts_at_its_velocity)?;
    let mut probe = Probe::start(game, 0);
    probe.remove_velocity(the_square(&probe)?.id)?;
    probe.hold(&[], 1)?;
    require!(the_square(&probe)?.moves_at(0.0, 0.0),
        expected: "an entity with no row in `velocities` to stand still",
        happened: "it moved",
        cause: "movement_system adds fixed numbers, and does not read `velocities`",
    );
    Ok(())
}

/// Left is held, so that from unit 2 on there is something to move.
pub fn a_longer_update_moves_things_further(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    let moves = |seconds| {
        let mut probe = Probe::start(game, 0);
        // Long enough for an asteroid to be falling too.
        probe.hold(
            &[],
            if probe.bucket("asteroids").is_ok() {
                updates_in(SPAWN_INTERVAL) + 2
            } else {
                0
            },
        )?;
        probe.stretch(&[Key::Left], seconds).map(|()| probe.bodies)
    };
    for (short, long) in moves(DT)?.into_iter().zip(moves(2.0 * DT)?) {
        let (id, Body { dx, dy, .. }) = (short.id, long);
        // A move of a whole second's length is left to the rules that know the speed.
        let ignores_dt =
            |short: f32, long: f32| (0.1..15.0).contains(&short.abs()) && near(short, long);
        require!(!ignores_dt(short.dx, dx) && !ignores_dt(short.dy, dy),
            expected: "an update with twice the dt to move an entity twice as far",
            happened: "entity {id} moved by ({dx:.2}, {dy:.2})",
            cause: "movement_system uses a fixed number such as 60, and ignores dt; or another \
                    system, such as input_system, moves the position itself",
        );
    }
    Ok(())
}

/// Destroys the first entity, and looks for it in the buckets that are `wanted`.
pub fn require_destroyed_from(game: &Subject, wanted: fn(&str) -> bool) -> Verdict {
    let mut probe = Probe::start(game, 0);
    let id = first_entity(&probe)?;
    probe.destroy(id)?;
    let mut left = probe.buckets_of(id);
    left.retain(|bucket| wanted(bucket));
    let left = left.join("`, `");
    require!(left.is_empty(),
        expected: "destroy_entity to remove every row of the entity",
        happened: "it is still in `{left}`",
        cause: "destroy_entity skips a bucket",
    );
    Ok(())
}

fn is_off_canvas(body: &Body) -> bool {
    let (columns, rows) = region(body.x, body.y, body.size, body.size);
    columns.is_empty() || rows.is_empty()
}

fn first_entity(probe: &Probe) -> Verdict<Id> {
    let Some(row) = probe.bucket("positions")?.rows.first() else {
        fail!(
            expected: "a row in `positions`",
            happened: "it has none",
            cause: "`new` does not call the recipe, or the recipe does not insert a Position",
        );
    };
    Ok(row.id)
}

fn the_square(probe: &Probe) -> Verdict<Body> {
    let [square] = probe.bodies[..] else {
        fail!(
            expected: "`inspect` to say where the square is",
            happened: "it does not report exactly one place",
            cause: "`inspect` does not call report.place once for each position",
        );
    };
    Ok(square)
}

fn require_drawn(probe: &Probe) -> Verdict {
    let Body { x, y, size, .. } = the_square(probe)?;
    if let Some(flaw) = probe.sight().flaw_in_square(x, y, size) {
        fail!(
            expected: "a square of {size} drawn at ({x:.0}, {y:.0})",
            happened: "{flaw}",
            cause: "`draw` does not call canvas.rect with the position's x and y, then the size twice",
        );
    }
    Ok(())
}

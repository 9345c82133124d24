//! Unit 1: a square that drifts.

use super::prelude::*;

pub fn the_game_starts_with_a_position(game: &Subject) -> Verdict {
    first_entity(&Probe::start(game, 0)).map(drop)
}

pub fn a_destroyed_entity_loses_its_position(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    require_destroyed_from(game, |bucket| bucket == "positions")
}

pub fn a_destroyed_entity_gives_up_its_id(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_game_starts_with_a_position)?;
    let before = probe.count_entities()?;
    probe.destroy(first_entity(&probe)?)?;
    let after = probe.count_entities()?;
    require!(after + 1 == before,
        expected: "one id fewer in `entities` after destroy_entity",
        happened: "it had {before}, and then {after}",
        cause: "destroy_entity does not remove the id from `entities`",
    )
}

pub fn there_is_one_entity(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    let count = Probe::start(game, 0).rows("positions");
    require!(count == 1,
        expected: "one row in `positions`",
        happened: "it has {count}",
        cause: "a second entity is left over from an experiment",
    )
}

pub fn an_entity_is_drawn_where_it_is_reported(game: &Subject) -> Verdict {
    let probe = Probe::after(game, the_game_starts_with_a_position)?;
    let id = first_entity(&probe)?;
    let body = require_some!(probe.body(id),
        expected: "`inspect` to say where entity {id} is",
        happened: "it reports no place for the player",
        cause if probe.bucket("sprites").is_ok_and(|it| it.len == 0) =>
            "the recipe does not insert a Sprite",
        cause: "`inspect` does not call report.place for each position",
    )?;
    require_drawn(&probe, &[body])
}

pub fn the_square_starts_at_its_place(game: &Subject) -> Verdict {
    game.require(there_is_one_entity)?;
    game.require(an_entity_is_drawn_where_it_is_reported)?;
    let square @ Body { size, .. } = Probe::start(game, 0).bodies[0];
    require!(square.is_at(SQUARE_START) && near(size, SQUARE_SIZE),
        expected: "a square of size {SQUARE_SIZE} that starts at {SQUARE_START:?}",
        happened: "one of size {size} is at {square}",
        cause: "SQUARE_SIZE or the numbers in spawn_square are not the lesson's",
    )
}

pub fn the_game_has_velocities(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    require!(Probe::start(game, 0).bucket("velocities")?.len > 0,
        expected: "a row in `velocities`",
        happened: "it has none, so movement_system has nothing to move",
        cause: "the recipe does not insert a Velocity",
    )
}

pub fn a_destroyed_entity_loses_its_velocity(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    require_destroyed_from(game, |bucket| bucket == "velocities")
}

pub fn the_square_drifts_off_the_canvas_at_its_velocity(game: &Subject) -> Verdict {
    game.require(the_square_starts_at_its_place)?;
    game.require(the_game_has_velocities)?;
    let (mut probe, (vx, vy)) = (Probe::start(game, 0), SQUARE_VELOCITY);
    let id = first_entity(&probe)?;
    for update in 1..=updates_in((WIDTH / vx.abs()).max(HEIGHT / vy.abs())) {
        probe.hold(&[], 1)?;
        let square @ Body { dx, dy, .. } = probe.follow(id)?;
        let found = square.velocity();
        require!(square.moves_at(vx, vy),
            expected: "the square to move at ({vx}, {vy}) pixels a second",
            happened: "it moves at {found} in update {update}",
            cause if update > 1 =>
                "something changes the velocity or the position: a wall, a wrap-around or gravity \
                 may be left over from an experiment",
            cause if square.moves_at(0.0, 0.0) => "`update` does not call movement_system",
            cause if near(dx, vx) || near(dy, vy) =>
                "movement_system does not multiply the velocity by dt",
            cause: "the Velocity in spawn_square is not the lesson's, or movement_system does not \
                    add vx * dt to x and vy * dt to y, once in each update",
        )?;
        require_drawn(&probe, &[square])?;
    }
    Ok(())
}

pub fn an_entity_with_no_velocity_is_skipped(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_square_drifts_off_the_canvas_at_its_velocity)?;
    let id = first_entity(&probe)?;
    probe.remove_velocity(id)?;
    probe.hold(&[], 1)?;
    require!(probe.follow(id)?.moves_at(0.0, 0.0),
        expected: "an entity with no row in `velocities` to stand still",
        happened: "it moved",
        cause: "movement_system adds fixed numbers, and does not read `velocities`",
    )
}

/// Left is held, so that from unit 2 on there is something to move.
pub fn a_longer_update_moves_things_further(game: &Subject) -> Verdict {
    game.require(the_game_has_velocities)?;
    let moves = |seconds| {
        let mut probe = Probe::start(game, 0);
        if probe.bucket("asteroids").is_ok() {
            probe.hold(&[], updates_in(SPAWN_INTERVAL) + 2)?;
        }
        probe.stretch(&[Key::Left], seconds).map(|()| probe.bodies)
    };
    for (short, Body { id, dx, dy, .. }) in moves(DT)?.into_iter().zip(moves(2.0 * DT)?) {
        // A move of a whole second's length is left to the rules that know the speed.
        let ignores_dt = |a: f32, b: f32| (0.1..15.0).contains(&a.abs()) && near(a, b);
        require!(!ignores_dt(short.dx, dx) && !ignores_dt(short.dy, dy),
            expected: "an update with twice the dt to move an entity twice as far",
            happened: "entity {id} moved by ({dx:.2}, {dy:.2})",
            cause: "movement_system uses a fixed number such as 60, and ignores dt; or another \
                    system, such as input_system, moves the position itself",
        )?;
    }
    Ok(())
}

/// Destroys each of a new game's entities, and looks for it in the buckets that are `wanted`.
pub fn require_destroyed_from(game: &Subject, wanted: fn(&str) -> bool) -> Verdict {
    let mut probe = Probe::start(game, 0);
    for row in probe.bucket("positions")?.rows.clone() {
        probe.destroy(row.id)?;
        let mut left = probe.buckets_of(row.id);
        left.retain(|bucket| wanted(bucket));
        let left = left.join("`, `");
        require!(left.is_empty(),
            expected: "destroy_entity to remove every row of the entity",
            happened: "it is still in `{left}`",
            cause: "destroy_entity skips a bucket",
        )?;
    }
    Ok(())
}

/// Each of these entities that is on the canvas must be drawn at its place.
pub fn require_drawn(probe: &Probe, bodies: &[Body]) -> Verdict {
    let drawing = probe.drawing();
    let is_missing = |it: &&Body| CANVAS.overlaps(it.area()) && !drawing.spans(it.area());
    let Some(body @ Body { id, size, .. }) = bodies.iter().find(is_missing) else {
        return Ok(());
    };
    // Scenery and the other entities say nothing about this one.
    let is_other = |area| probe.bodies.iter().any(|it| it.area() == area);
    let unexplained = drawing.keep(|it| !is_other(it.area) && !it.area.contains(CANVAS));
    let nearest = unexplained.nearest(body.area());
    let happened = nearest.map(|area| format!("the nearest shape is {area}"));
    let happened = happened.as_deref().unwrap_or("nothing can be seen there");
    fail!(
        expected: "entity {id} drawn as a square of {size} at {body}",
        happened: "{happened}",
        cause if nearest.is_none() =>
            "`draw` does not call canvas.rect for this entity (from unit 2 on, render_system makes \
             that call), or the entity has the same colour as the background, or the background is \
             drawn over the entity",
        cause: "canvas.rect and report.place must both be given the position's x and y, then the size",
    )
}

fn first_entity(probe: &Probe) -> Verdict<Id> {
    require_some!(probe.bucket("positions")?.rows.first().map(|row| row.id),
        expected: "a row in `positions`",
        happened: "it has none",
        cause: "`new` does not call the recipe, or the recipe does not insert a Position",
    )
}

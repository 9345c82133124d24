//! The machinery of part two: the macro, events and commands. When it is broken nothing else works,
//! so every other rule starts from [`ready`], which tries it first.

use super::arena::*;
use super::spawner::require_spawner;
use super::titles::*;
use crate::rules::cleanup::require_no_row;
use crate::rules::walls::the_ship_stops_at_each_wall;

/// A new game whose machinery works, and which has this bucket.
pub fn ready<'a>(game: &'a Subject, bucket: &str) -> Verdict<Arena<'a>> {
    game.require(the_report_counts_the_entities)?;
    require_spawner(game)?;
    if game.has(COMMANDS) {
        game.require(a_command_destroys_a_fallen_asteroid)?;
    }
    if game.has(EVENTS) {
        game.require(a_hit_is_an_event_for_one_update)?;
    }
    let arena = Arena::new(game, 0);
    arena.require_bucket(bucket).map(|()| arena)
}

pub fn the_report_counts_the_entities(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_ship_stops_at_each_wall)?;
    for _ in 0..2 {
        let count = probe.count_entities()?;
        let found = probe
            .value_text("entities")
            .unwrap_or("no value of that name");
        require!(found == count.to_string(),
            expected: "the report to say that `entities` is {count}",
            happened: "the report has {found:.40}",
            cause: "`inspect` does not call self.world.inspect, which reports self.entities.len()",
        )?;
        probe.stretch(&[], 1.0)?;
    }
    Ok(())
}

pub fn a_hit_is_an_event_for_one_update(game: &Subject) -> Verdict {
    require_spawner(game)?;
    let mut arena = Arena::new(game, 0);
    arena.require_events("hits")?;
    let rock = arena.crash()?;
    let (ship, hits) = (arena.ship()?.id, arena.require_events("hits")?);
    require!(hits.len() == 1 && names(&hits[0], ship) && names(&hits[0], rock),
        expected: "one event in `hits` when asteroid {rock} overlaps the ship (entity {ship})",
        happened: "the events are {hits:?}",
        cause if hits.is_empty() && arena.body(rock).is_none() =>
            "the events are cleared at the end of `update`; clear them at its start",
        cause if hits.is_empty() =>
            "`update` does not call collision_system, it pushes no Hit, or the ship and the \
             asteroid are not on different teams",
        cause: "collision_system must push one Hit for each pair of a friend and an enemy",
    )?;
    // If the asteroid is still there, a later rule says why.
    arena.destroy(rock)?;
    arena.tick()?;
    require!(arena.require_events("hits")?.is_empty(),
        expected: "a hit to be in `hits` for one update only",
        happened: "it is still there in the next update",
        cause: "the events are not cleared at the start of `update`, so the systems that read them \
                handle the same hit again",
    )
}

pub fn a_command_destroys_a_fallen_asteroid(game: &Subject) -> Verdict {
    require_spawner(game)?;
    let mut arena = Arena::new(game, 0);
    arena.require_events("breaks")?;
    let rock = arena.fetch(Enemy::Rock(2), ASIDE)?;
    arena.place(rock, 100.0, CLEANUP_Y)?;
    arena.tick()?;
    require!(arena.body(rock).is_some(),
        expected: "an asteroid to last until y > {CLEANUP_Y}",
        happened: "it was destroyed at y = {CLEANUP_Y}",
        cause: "cleanup_system destroys too early",
    )?;
    arena.place(rock, 100.0, CLEANUP_Y + 1.0)?;
    arena.tick()?;
    if arena.body(rock).is_some() {
        arena.step(&[Key::Space], DT)?;
        return fail!(
            expected: "an asteroid to be destroyed once y > {CLEANUP_Y}",
            happened: "it is still there",
            cause if arena.born.is_empty() =>
                "no command is applied: `update` does not call apply_commands after the last \
                 system",
            cause: "cleanup_system pushes no Destroy, or it is not called before apply_commands",
        );
    }
    let count = arena.born.len();
    require!(count == 0,
        expected: "an asteroid that falls out of sight to leave nothing behind",
        happened: "{count} entities appeared",
        cause: "cleanup_system must destroy the asteroid, and must not add it to `breaks`",
    )?;
    require_no_row(&arena, rock)
}

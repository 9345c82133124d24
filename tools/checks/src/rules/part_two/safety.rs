//! The ship's lives, and the moment for which it is safe after losing one.

use super::arena::*;
use super::foundations::ready;
use super::titles::*;
use crate::rules::cleanup::require_no_row;
use crate::rules::round::TOP_LEFT;

pub fn each_crash_costs_one_life_and_the_asteroid(game: &Subject) -> Verdict {
    let mut arena = ready(game, "teams")?;
    for (lives, x) in (0..LIVES)
        .rev()
        .zip([100.0, 600.0, 400.0].into_iter().cycle())
    {
        arena.move_ship(x)?;
        let corner = arena.drawing().inside(TOP_LEFT.grown(4.0));
        let rock = arena.crash()?;
        let found = arena.value("lives")?;
        let is_safe = arena
            .ship()
            .is_ok_and(|it| arena.has_row("invulnerables", it.id));
        require!(found == lives,
            expected: "{lives} lives to be left after this crash",
            happened: "there are {found}",
            cause if found > lives && is_safe && lives < LIVES - 1 =>
                "the ship is still safe from the last hit: its row in `invulnerables` is never \
                 removed",
            cause if found > lives => "the round is not told when an entity in `players` is hit",
            cause: "the round must start with three lives, and one hit must cost only one",
        )?;
        require!(arena.body(rock).is_none(),
            expected: "an asteroid that hits the ship to be destroyed in that update",
            happened: "it is still there",
            cause if game.has(HEALTH) =>
                "the ship's Damage is missing or too small, or break_system is not called after \
                 the hit",
            cause: "collision_system does not destroy the enemy",
        )?;
        require_no_row(&arena, rock)?;
        require!(lives == 0 || arena.rows("players") == 1,
            expected: "the ship to last while it has lives",
            happened: "it was destroyed",
            cause: "a hit destroys the ship in the same way as it destroys a shot. The ship must \
                    have lives, and no Health",
        )?;
        require!(arena.drawing().inside(TOP_LEFT.grown(4.0)) != corner,
            expected: "the top left of the canvas to show that a life is lost",
            happened: "it looks as it did before",
            cause: "draw_round does not draw the lives there",
        )?;
    }
    Ok(())
}

pub fn two_asteroids_at_once_cost_two_lives(game: &Subject) -> Verdict {
    require_double_crash(
        game,
        2,
        "the round subtracts only one life in an update with several hits; it must subtract one \
         for each hit",
    )
}

pub fn two_asteroids_at_once_cost_one_life(game: &Subject) -> Verdict {
    ready(game, "invulnerables")?;
    let cause = "both hits were found before the ship was safe, so round_system must look in \
                 `invulnerables` before it takes a life";
    require_double_crash(game, 1, cause)
}

fn require_double_crash(game: &Subject, cost: i64, cause: &str) -> Verdict {
    game.require(each_crash_costs_one_life_and_the_asteroid)?;
    let mut arena = ready(game, "teams")?;
    let rocks = [
        arena.fetch(Enemy::Rock(1), ASIDE)?,
        arena.fetch(Enemy::Rock(1), ASIDE)?,
    ];
    arena.ram(&rocks, &[])?;
    let lost = LIVES - arena.value("lives")?;
    require!(lost == cost,
        expected: "two asteroids that hit the ship in one update to take {cost} of its lives",
        happened: "they took {lost}",
        cause: "{cause}",
    )
}

pub fn nothing_touches_the_ship_for_2_seconds_after_a_hit(game: &Subject) -> Verdict {
    let mut arena = ready(game, "invulnerables")?;
    game.require(each_crash_costs_one_life_and_the_asteroid)?;
    let (ship, rock) = (arena.ship()?.id, arena.fetch(Enemy::Rock(1), ASIDE)?);
    for hit in ["first", "second"] {
        arena.put(rock, (100.0, 300.0))?;
        arena.crash()?;
        require!(arena.has_row("invulnerables", ship) && arena.rows("invulnerables") == 1,
            expected: "the ship alone to have a row in `invulnerables` after the {hit} hit",
            happened: "it has none, or another entity has one",
            cause: "round_system does not insert an Invulnerable for the Team::Friend entity in \
                    the hit",
        )?;
        arena.wait(SAFE_TIME - 4.5 * DT)?;
        require!(arena.has_row("invulnerables", ship),
            expected: "the ship to be safe for {SAFE_TIME} seconds",
            happened: "its row in `invulnerables` was removed too early",
            cause: "the time is not the lesson's, or it is counted down by more than dt",
        )?;
        let before = (arena.value("lives")?, arena.value("score")?);
        arena.ram(&[rock], &[])?;
        require!(arena.body(rock).is_some() && before == (arena.value("lives")?, arena.value("score")?),
            expected: "an asteroid to pass through a safe ship",
            happened: "it was a hit",
            cause: "collision_system does not skip the entities that have a row in `invulnerables`",
        )?;
        arena.put(rock, (100.0, 300.0))?;
        arena.step(&[], 5.0 * DT)?;
        arena.tick()?;
        require!(arena.rows("invulnerables") == 0 && arena.body(ship).is_some(),
            expected: "the ship to lose its row in `invulnerables` after {SAFE_TIME} seconds, and \
                       to still exist",
            happened: "the row is still there, or the ship is gone",
            cause: "when the time is up, remove the row from its bucket, and do not destroy the entity",
        )?;
    }
    Ok(())
}

pub fn any_safe_entity_blinks_and_cannot_be_hit(game: &Subject) -> Verdict {
    game.require(nothing_touches_the_ship_for_2_seconds_after_a_hit)?;
    let mut arena = ready(game, "invulnerables")?;
    let (ship, at) = (arena.ship()?.id, (100.0, 300.0));
    let rock = arena.fetch(Enemy::Rock(1), at)?;
    arena.crash()?;
    // The sparks are over by now.
    arena.step(&[], 0.5)?;
    require_blinks(&mut arena, ship, "ship", rock)?;
    arena.move_safety(ship, rock)?;
    require_blinks(&mut arena, rock, "asteroid", ship)?;
    let shot = arena.shoot(Key::Space, rock)?;
    require!(arena.body(rock).is_some() && arena.body(shot).is_some(),
        expected: "a shot to pass through an asteroid that has a row in `invulnerables`",
        happened: "it was a hit",
        cause: "collision_system checks `invulnerables` for only one of the two teams; it must \
                check both",
    )
}

fn require_blinks(arena: &mut Arena, safe: Id, what: &str, other: Id) -> Verdict {
    let (mut changes, mut was_drawn) = (0, None);
    for _ in 0..updates_in(0.6) {
        arena.tick()?;
        let drawing = arena.drawing();
        require!(drawing.spans(arena.follow(other)?.area()),
            expected: "an entity with no row in `invulnerables` to be drawn in every update",
            happened: "entity {other} was not drawn while the {what} was safe",
            cause: "render_system must skip only the entity that has the row",
        )?;
        let is_drawn = drawing.spans(arena.follow(safe)?.area());
        changes += u32::from(was_drawn.replace(is_drawn) == Some(!is_drawn));
        if changes == 2 {
            return Ok(());
        }
    }
    let (happened, cause) = match (changes, was_drawn) {
        (0, Some(true)) => (
            "it was always drawn",
            "render_system does not skip an entity that has the row",
        ),
        (0, _) => ("it was never drawn", "the test for blinking is always true"),
        _ => (
            "it changed only once in 0.6 seconds",
            "it blinks too slowly",
        ),
    };
    fail!(
        expected: "a safe {what} to blink several times a second",
        happened: "{happened}",
        cause: "{cause}",
    )
}

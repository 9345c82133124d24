//! Sparks, shots and missiles, before they hit anything.

use super::arena::*;
use super::foundations::ready;
use super::titles::*;

pub fn a_hit_on_the_ship_makes_sparks_that_soon_go(game: &Subject) -> Verdict {
    let mut arena = ready(game, "lifetimes")?;
    for x in [150.0, 500.0] {
        let middle = arena.move_ship(x)?.middle();
        let rock = arena.crash()?;
        if arena.value("lives")? == LIVES && arena.body(rock).is_some() {
            return fail!(
                expected: "an asteroid that is on the ship to hit it",
                happened: "it is still there, and no life is lost",
                cause: "`update` does not call collision_system, the ship or the asteroid lacks a \
                        Collider or a Team, or they are on the same team",
            );
        }
        let spark = require_sparks(&mut arena, middle, "the ship")?;
        arena.require_lifetime(spark, "a spark", [SPARK_TIME, 1.5 * DT, 2.0 * DT])?;
    }
    Ok(())
}

/// The last update made a ring of sparks at this point. Runs one more, and returns one of them.
pub fn require_sparks(arena: &mut Arena, at: Point, what: &str) -> Verdict<Id> {
    let mut born = arena.born.clone();
    born.retain(|it| !arena.has_row("asteroids", it.id));
    arena.tick()?;
    let mut sparks: Vec<Body> = born.iter().filter_map(|it| arena.body(it.id)).collect();
    sparks.retain(|it| !it.moves_at(0.0, 0.0));
    let count = sparks.len();
    require!(count == 8,
        expected: "8 sparks to fly out of {what} after one hit",
        happened: "there are {count}",
        cause if count == 0 && born.len() >= 8 =>
            "spawn_sparks gives them no Velocity, or a Lifetime that is already over",
        cause if count == 0 && arena.subject.has(EVENTS) =>
            "`update` must call spark_system after collision_system, while both entities in the \
             hit still exist; or the sparks are never spawned",
        cause if count == 0 => "`update` does not call spawn_sparks for each hit",
        cause: "spawn_sparks is not the lesson's, or it is called more than once for one hit",
    )?;
    let mut directions = [false; 8];
    for spark in &sparks {
        let (x, y) = spark.middle();
        let (start, velocity) = ((x - spark.dx, y - spark.dy), spark.velocity());
        let speed = spark.dx.hypot(spark.dy) / DT;
        let eighths = (spark.dy.atan2(spark.dx).to_degrees() + 382.5) / 45.0;
        let is_taken = std::mem::replace(&mut directions[eighths as usize % 8], true);
        require!((speed - SPARK_SPEED).abs() < 5.0 && !is_taken,
            expected: "the sparks to fly in eight directions, at {SPARK_SPEED}",
            happened: "one has the velocity {velocity}",
            cause: "the directions or the speeds in spawn_sparks are not the lesson's",
        )?;
        let moved_once = (start.0 - spark.dx, start.1 - spark.dy);
        require!(distance(start, at).min(distance(moved_once, at)) < 0.1,
            expected: "the sparks to start at the centre of {what}, {at:.0?}",
            happened: "the centre of one was at {start:.0?}",
            cause: "center_of must add half of the size, spawn_sprite must subtract half of the \
                    size, and the sparks must start at the Team::Friend entity in the hit",
        )?;
    }
    Ok(sparks[0].id)
}

pub fn space_fires_a_shot_from_the_centre_of_the_ship(game: &Subject) -> Verdict {
    let arena = ready(game, "guns")?;
    require!(arena.has_row("guns", arena.ship()?.id),
        expected: "the ship to have a row in `guns`",
        happened: "it has none",
        cause: "spawn_player does not insert a Gun",
    )?;
    // From the step "Pictures" on, a rule of that step judges the size.
    let size = (!game.has(PICTURES)).then_some(SHOT_SIZE);
    require_launches(arena, Key::Space, size, SHOT_SPEED, SHOT_TIME)
}

pub fn the_gun_reloads_whether_space_is_held_or_tapped(game: &Subject) -> Verdict {
    game.require(space_fires_a_shot_from_the_centre_of_the_ship)?;
    let mut arena = ready(game, "guns")?;
    // A gun that has rested must not have saved up shots.
    arena.step(&[], 0.5)?;
    arena.fire(Key::Space)?;
    for (how, taps) in [("held", false), ("held", false), ("tapped", true)] {
        let mut gap = 0;
        while gap == 0 || (arena.fired().is_empty() && gap < 30) {
            gap += 1;
            arena.step(
                if taps && gap % 2 == 1 {
                    &[]
                } else {
                    &[Key::Space]
                },
                DT,
            )?;
        }
        let (happened, cause) = match gap {
            30 => (
                "no other shot came in half a second".to_owned(),
                "gun_system calls just_pressed instead of is_down, or it does not subtract dt from \
                 `reload`",
            ),
            _ => (
                format!("the next came after {gap} update(s)"),
                match gap {
                    ..=2 if taps => "releasing Space, or pressing it, makes the gun ready at once",
                    1 => {
                        "gun_system does not set `reload` when it fires, or it lets `reload` go \
                         far below 0 while the gun is not firing"
                    }
                    _ => "the time to reload is not the lesson's",
                },
            ),
        };
        let least = (SHOT_RELOAD / DT) as u32;
        require!((least..=least + 2 + u32::from(taps)).contains(&gap),
            expected: "{SHOT_RELOAD} seconds between shots while Space is {how}",
            happened: "{happened}",
            cause: "{cause}",
        )?;
    }
    Ok(())
}

pub fn up_launches_a_missile_from_the_centre_of_the_ship(game: &Subject) -> Verdict {
    game.require(space_fires_a_shot_from_the_centre_of_the_ship)?;
    require_launches(
        ready(game, "guns")?,
        Key::Up,
        Some(MISSILE_SIZE),
        MISSILE_SPEED,
        MISSILE_TIME,
    )
}

pub fn a_missile_goes_first_and_the_gun_then_reloads(game: &Subject) -> Verdict {
    game.require(up_launches_a_missile_from_the_centre_of_the_ship)?;
    let (mut arena, both) = (ready(game, "guns")?, [Key::Up, Key::Space]);
    for when in ["in the first update", "again once the gun has reloaded"] {
        let mut fired = Vec::new();
        for _ in 0..6 {
            if fired.is_empty() {
                arena.step(&both, DT)?;
                fired = arena.fired();
            }
        }
        arena.step(&both, DT)?;
        let speed = fired
            .first()
            .and_then(|it| arena.body(it.id))
            .map(|it| it.dx.hypot(it.dy) / DT);
        let (happened, cause) = match (fired.len(), speed) {
            (0, _) => (
                "nothing was fired",
                "the reload after a missile takes too long, or gun_system calls just_pressed for \
                 Up instead of is_down",
            ),
            (1, Some(..=500.0)) => ("", ""),
            (1, _) => ("a shot was fired", "gun_system tests Space before Up"),
            _ => (
                "both were fired",
                "gun_system does not test `reload` again after it has launched a missile",
            ),
        };
        require!(happened.is_empty(),
            expected: "a missile and no shot {when}, while Up and Space are both held",
            happened: "{happened}",
            cause: "{cause}",
        )?;
        let mut is_early = !arena.fired().is_empty();
        arena.step(&[], MISSILE_RELOAD - 4.5 * DT)?;
        arena.step(&both, DT)?;
        is_early |= !arena.fired().is_empty();
        require!(!is_early,
            expected: "the gun to fire nothing for {MISSILE_RELOAD} seconds after a missile",
            happened: "it fired sooner",
            cause: "launching a missile must set `reload` to {MISSILE_RELOAD}, and both shots and \
                    missiles must wait for that same `reload`",
        )?;
    }
    Ok(())
}

/// Fires from two places, and follows each flight.
fn require_launches(
    mut arena: Arena,
    key: Key,
    size: Option<f32>,
    speed: f32,
    seconds: f32,
) -> Verdict {
    let (what, _) = weapon(key);
    arena.tick()?;
    require!(arena.fired().is_empty(),
        expected: "the gun not to fire while no key is held",
        happened: "it fired",
        cause: "gun_system must fire only if the gun is ready and the key is down",
    )?;
    for x in [150.0, 620.0] {
        let ship = arena.move_ship(x)?.middle();
        let body = arena.fire(key)?;
        let (start, found) = (body.middle(), body.size);
        require!(size.is_none_or(|size| near(size, found)),
            expected: "a {what} of the size that the brief gives",
            happened: "its size is {found}",
            cause: "the size in spawn_{what} is not the lesson's",
        )?;
        require!(near(start.0, ship.0) && (near(start.1, ship.1) || near(start.1 + speed * DT, ship.1)),
            expected: "a {what} to start with its centre at the centre of the ship, {ship:.0?}",
            happened: "its centre is at {start:.0?}",
            cause: "a position is a top-left corner: take the centre from center_of, and give it \
                    to spawn_sprite",
        )?;
        arena.tick()?;
        let body = arena.follow(body.id)?;
        let velocity = body.velocity();
        require!(body.moves_at(0.0, -speed),
            expected: "a {what} to fly straight up, at (0, -{speed})",
            happened: "its velocity is {velocity}",
            cause: "spawn_{what} does not insert that Velocity. Up is the negative direction of y",
        )?;
        arena.require_lifetime(body.id, &format!("a {what}"), [seconds, 1.5 * DT, 2.0 * DT])?;
    }
    Ok(())
}

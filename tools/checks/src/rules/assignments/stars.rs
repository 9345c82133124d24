//! `stars`.

use super::require_lessons_asteroids;
use crate::rules::asteroids::{require_between_the_walls, require_range};
use crate::rules::cleanup::*;
use crate::rules::drift::require_drawn;
use crate::rules::prelude::*;

const STARS_PER_SECOND: u32 = 5;
const STAR_SIZE: f32 = 2.0;
const STAR_SPEED: f32 = 60.0;

pub fn five_stars_appear_every_second(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, a_destroyed_asteroid_gives_up_its_id)?;
    probe.bucket("stars")?;
    for seconds in [1, 5, 30] {
        let (count, expected) = (
            watch(&mut probe, seconds)?.len() as u32,
            seconds * STARS_PER_SECOND,
        );
        require!(count.abs_diff(expected) <= 1,
            expected: "{expected} new stars in {seconds} s",
            happened: "there were {count}",
            cause if count == 0 =>
                "no system spawns them, or the recipe leaves out a Position, a Sprite or the \
                 marker",
            cause: "the stars need their own timer. Subtract 0.2 seconds from it each time that a \
                    star is spawned",
        )?;
    }
    Ok(())
}

pub fn a_star_starts_above_the_canvas_and_falls(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, five_stars_appear_every_second)?;
    for star @ Body { y, size, .. } in watch(&mut probe, 2)? {
        require!(near(size, STAR_SIZE) && (-20.0..=STAR_SPEED * DT - size + TOLERANCE).contains(&y),
            expected: "a star of size {STAR_SIZE} to start just above the canvas",
            happened: "one of size {size} started at {star}",
            cause: "the star's recipe does not use the numbers in the brief. Remember that y is \
                    the star's top edge",
        )?;
    }
    let old = probe.bodies_in("stars");
    probe.hold(&[Key::Left], 1)?;
    for Body { id, .. } in old {
        let (star, buckets) = (probe.follow(id)?, probe.buckets_of(id));
        let found = star.velocity();
        require!(star.moves_at(0.0, STAR_SPEED) && buckets.contains(&"velocities"),
            expected: "a star to have a Velocity, and to move at (0, {STAR_SPEED})",
            happened: "it has rows in {buckets:?}, and moves at {found}",
            cause: "the star's recipe must insert that Velocity, and only movement_system may move \
                    the star",
        )?;
    }
    require_drawn(&probe, &probe.bodies_in("stars"))
}

pub fn a_star_is_destroyed_where_asteroids_are(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, a_star_starts_above_the_canvas_and_falls)?;
    for _ in 0..updates_in(CLEANUP_Y / STAR_SPEED + 4.0) {
        for star @ Body { id, y, .. } in probe.gone_after("stars", &[])? {
            require!(y > CLEANUP_Y - TOLERANCE,
                expected: "a star to last until y > {CLEANUP_Y}",
                happened: "star {id} vanished at {star}",
                cause: "the system that destroys the stars does not use CLEANUP_Y as its limit",
            )?;
            require_no_row(&probe, id)?;
        }
        for Body { id, y, dy, .. } in probe.bodies_in("stars") {
            require!(y <= CLEANUP_Y + dy + TOLERANCE,
                expected: "a star to be destroyed once y > {CLEANUP_Y}",
                happened: "star {id} is still there at y = {y:.1}",
                cause: "a leak: no system loops over `stars` and destroys those past CLEANUP_Y",
            )?;
        }
    }
    require_no_spare_id(&mut probe)
}

pub fn stars_fall_anywhere_between_the_walls(game: &Subject) -> Verdict {
    game.require(a_star_is_destroyed_where_asteroids_are)?;
    // A range that ends one star's width too late shows in one star of 400.
    let (mut probe, mut all) = (Probe::start(game, 0), Vec::new());
    for _ in 0..40 {
        probe.skip(updates_in(10.0))?;
        for Body { x, size, .. } in probe.bodies_in("stars") {
            require_between_the_walls("star", x, size)?;
            all.push(x);
        }
    }
    require_range("left edges", 0.0..=WIDTH - STAR_SIZE, 0.05, all)
}

pub fn a_seed_gives_the_same_stars_and_its_old_asteroids(game: &Subject) -> Verdict {
    game.require(five_stars_appear_every_second)?;
    require!(watch(&mut Probe::start(game, 7), 2)? == watch(&mut Probe::start(game, 7), 2)?,
        expected: "the same stars from the same seed",
        happened: "two games with seed 7 differ",
        cause: "the stars' randomness does not come from the seed",
    )?;
    let cause = "the stars take numbers from the spawner's generator, and need one of their own";
    require_lessons_asteroids(&mut Probe::start(game, 7), 7, cause)
}

/// Plays on, and returns each new star as it was when it appeared.
fn watch(probe: &mut Probe, seconds: u32) -> Verdict<Vec<Body>> {
    let mut stars = Vec::new();
    for _ in 0..updates_in(seconds as f32) {
        stars.extend(probe.wait_for("stars", &[], 1)?);
    }
    Ok(stars)
}

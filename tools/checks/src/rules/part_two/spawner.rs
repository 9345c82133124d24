//! What the spawner drops: the classes of asteroid, mines, and the waves.

use std::panic::{AssertUnwindSafe, catch_unwind};

use super::arena::*;
use super::titles::*;
use crate::rules::asteroids::{require_range, the_asteroids_bucket_starts_empty};

/// Other rules fetch their enemies from the spawner, so a fault in it must be named first.
pub fn require_spawner(game: &Subject) -> Verdict {
    match game.has(SPLITS) {
        true => game.require(each_class_has_its_size_and_its_rows),
        false => game.require(the_asteroids_bucket_starts_empty),
    }
}

pub fn each_class_has_its_size_and_its_rows(game: &Subject) -> Verdict {
    game.require(the_asteroids_bucket_starts_empty)?;
    if game.has(WAVES) {
        game.require(the_spawner_follows_the_table)?;
    }
    let mut arena = Arena::new(game, 0);
    arena.require_bucket("splits")?;
    for class in 1..=3 {
        let id = arena.fetch(Enemy::Rock(class), ASIDE)?;
        require_rock(&arena, id, class, &format!("an asteroid of class {class}"))?;
    }
    let rock @ Body { y, size, .. } = arena.wait_for_drop(Enemy::Rock(3), 0.1)?;
    // If the spawner runs before movement_system, the asteroid has already moved once.
    require!((-100.0..=21.0).contains(&(y + size)),
        expected: "a new asteroid to start just above the canvas",
        happened: "one of size {size} started at {rock}",
        cause: "the y of its centre must be -size / 2 or less, so that it is above the canvas",
    )
}

/// The entity has the rows of an asteroid of this class.
pub fn require_rock(arena: &Arena, id: Id, class: usize, what: &str) -> Verdict {
    for bucket in ["velocities", "colliders", "teams"] {
        require!(arena.has_row(bucket, id),
            expected: "{what} to have a row in `{bucket}`",
            happened: "it has none",
            cause: "spawn_rock does not insert it",
        )?;
    }
    arena.require_number(id, what, "healths", class as f32)?;
    arena.require_number(id, what, "damages", 1.0)?;
    if !arena.subject.has(PICTURES) {
        arena.require_number(id, what, "colliders", CLASS_SIZES[class - 1])?;
    }
    if class > 1 {
        return arena.require_number(id, what, "splits", class as f32 - 1.0);
    }
    require!(!arena.has_row("splits", id),
        expected: "{what} to have no row in `splits`",
        happened: "it has one",
        cause: "spawn_rock must insert Splits only if the class is above 1",
    )
}

pub fn asteroids_fall_at_the_new_pace_and_reach_the_corners(game: &Subject) -> Verdict {
    game.require(each_class_has_its_size_and_its_rows)?;
    let rocks = Wave {
        mines: None,
        ..COMBAT
    };
    require_drops(game, &rocks, "", &|_| Ok(()))
}

pub fn some_asteroids_come_with_a_mine(game: &Subject) -> Verdict {
    game.require(asteroids_fall_at_the_new_pace_and_reach_the_corners)?;
    require_drops(game, &COMBAT, "", &|_| Ok(()))
}

pub fn a_new_wave_begins_every_25_seconds(game: &Subject) -> Verdict {
    game.require(the_asteroids_bucket_starts_empty)?;
    let mut arena = Arena::new(game, 0);
    let margin = 2.5 * DT;
    let steps = [(0.0, 1), (WAVE_TIME - margin, 1), (2.0 * margin, 2)];
    let mut seconds = 0.0;
    for (more, wanted) in steps
        .into_iter()
        .chain([(WAVE_TIME - 3.0 * margin, 2), (5.0 * margin, 3)])
    {
        if more > 0.0 {
            arena.wait(more)?;
        }
        seconds += more;
        let wave = arena.value("wave")?;
        require!(wave == wanted,
            expected: "wave {wanted} after {seconds:.2} seconds",
            happened: "it is wave {wave}",
            cause if more == 0.0 => "Round::start does not set `wave` to 1",
            cause if wanted == 2 && wave == 1 =>
                "nothing adds dt to a timer of the round, or a wave lasts too long",
            cause if wanted == 2 && wave > 2 =>
                "the timer is not reset when a wave begins",
            cause: "a wave does not last as long as the lesson says",
        )?;
    }
    Ok(())
}

pub fn the_spawner_follows_the_table(game: &Subject) -> Verdict {
    game.require(a_new_wave_begins_every_25_seconds)?;
    for (number, wave) in &SOME_WAVES {
        let (number, when) = (*number, format!(" in wave {number}"));
        let jump = |arena: &mut Arena| arena.set_wave(number);
        let play = |arena: &mut Arena| {
            let waits = (number - 1) * 5;
            (0..waits).try_for_each(|_| arena.step(&[], WAVE_TIME / 5.0 + DT))
        };
        // A game may work out its wave in a way that a jump does not change.
        let judge = || {
            require_drops(game, wave, &when, &jump)
                .or_else(|_| require_drops(game, wave, &when, &play))
        };
        let Ok(verdict) = catch_unwind(AssertUnwindSafe(judge)) else {
            return fail!(
                expected: "the game to keep running{when}",
                happened: "it panicked",
                cause if number >= 13 =>
                    "the index runs past the end of WAVES. When the table runs out, use its last \
                     wave",
                cause: "the index into WAVES is wrong, or a range for rng.random_range is empty",
            );
        };
        verdict?;
    }
    Ok(())
}

pub fn each_wave_is_announced_for_3_seconds(game: &Subject) -> Verdict {
    game.require(a_new_wave_begins_every_25_seconds)?;
    let mut arena = Arena::new(game, 0);
    for (number, name) in (1..).zip(FIRST_WAVE_NAMES) {
        let mut age = 0.0;
        for more in [0.1, BANNER_TIME - 0.2, 0.2] {
            arena.step(&[], more)?;
            age += more;
            let text = arena.drawing().text().keep(|it| it.area.overlaps(MIDDLE));
            let has_name = text.0.iter().any(|it| it.says(name));
            let has_number = text.0.iter().any(|it| it.shows(number));
            require!(if age < BANNER_TIME { has_name && has_number } else { !has_name },
                expected: "{number} and \"{name}\" in the middle of the canvas, \
                           for the first {BANNER_TIME} seconds of wave {number}",
                happened: "after {age:.1} seconds it shows {text}",
                cause if age < 1.0 && text.0.is_empty() =>
                    "draw_round does not announce this wave there",
                cause if age < 1.0 =>
                    "the number or the name is missing, or belongs to another wave",
                cause: "draw_round does not compare the age of this wave with 3 seconds",
            )?;
        }
        if number == 1 {
            arena.wait(WAVE_TIME - age + DT)?;
        }
    }
    Ok(())
}

/// Watches the spawner until it has shown all that `wave` calls for. A right game soon has.
fn require_drops(
    game: &Subject,
    wave: &Wave,
    when: &str,
    begin: &dyn Fn(&mut Arena) -> Verdict,
) -> Verdict {
    const STRIDE: f32 = 1.3;
    let (mut rocks, mut mines, mut seed) = (Vec::new(), Vec::new(), 0);
    loop {
        seed += 1;
        let mut arena = Arena::new(game, seed);
        arena.hide_ship()?;
        begin(&mut arena)?;
        // What the timer has saved from an earlier wave is not counted.
        arena.step(&[], 0.1)?;
        let (before, interval) = (rocks.len(), wave.interval);
        for steps in 1..=17 {
            arena.step(&[], STRIDE)?;
            let details = arena.details();
            for &body in &arena.drops {
                let speed = |field| details.number("velocities", body.id, field).unwrap_or(0.0);
                match arena.is_mine(body.id) {
                    true => mines.push(body.x),
                    false => rocks.push((body, speed("vx"), speed("vy"))),
                }
            }
            let (count, seconds) = (rocks.len() - before, steps as f32 * STRIDE);
            require!((count as f32 - seconds / interval).abs() < 1.05,
                expected: "an asteroid every {interval} seconds{when}",
                happened: "{count} came in {seconds:.1} seconds",
                cause: "the spawner uses another interval, or does not subtract the same one from its timer",
            )?;
            if rocks.len() >= 30 {
                let verdict = judge_drops(game, wave, when, &rocks, &mines);
                // With this many, a right game fails less than once in a million times.
                if verdict.is_ok() || rocks.len() >= 1000 {
                    return verdict;
                }
            }
        }
    }
}

/// `rocks` holds each asteroid with its vx and its vy, and `mines` holds the x of each mine.
fn judge_drops(
    game: &Subject,
    wave: &Wave,
    when: &str,
    rocks: &[(Body, f32, f32)],
    mines: &[f32],
) -> Verdict {
    let (total, largest) = (rocks.len(), wave.largest);
    let counts = CLASS_SIZES.map(|size| rocks.iter().filter(|it| near(it.0.size, size)).count());
    let is_fair = |&count: &usize| (0.7..1.3).contains(&((count * largest) as f32 / total as f32));
    require!(counts[..largest].iter().all(is_fair) && counts[..largest].iter().sum::<usize>() == total,
        expected: "asteroids of the classes from 1 to {largest}{when}, each as likely as the others",
        happened: "of {total} asteroids, the classes 1, 2 and 3 had {counts:?}",
        cause: "the class is not chosen at random from 1..={largest}",
    )?;
    let speeds = rocks.iter().map(|it| it.2.round()).collect();
    require_range(
        &format!("speeds{when}"),
        wave.speeds.0..=wave.speeds.1,
        0.1,
        speeds,
    )?;
    require!(rocks.iter().all(|it| it.1 == 0.0),
        expected: "a new asteroid to fall straight down",
        happened: "one flies sideways",
        cause: "spawn_asteroid gives it a vx that is not 0",
    )?;
    // Showing that the corners are reached takes many asteroids, and waves do not change it.
    let slack = if game.has(WAVES) { 0.2 } else { 0.0125 };
    let middles = rocks.iter().map(|it| it.0.middle().0.round()).collect();
    require_range("the centres of new asteroids", 0.0..=WIDTH, slack, middles)?;
    if let Some(chance) = wave.mines {
        let (count, percent) = (mines.len(), (chance * 100.0).round());
        require!((count as f32 / total as f32 - chance).abs() <= 0.35 * chance,
            expected: "{percent}% of the asteroids to come with a mine{when}",
            happened: "{count} mines came with {total} asteroids",
            cause: "the spawner does not call rng.random_bool({chance}) once for each asteroid",
        )?;
        require!(count == 0 || mines.iter().any(|x| (x - mines[0]).abs() > WIDTH / 4.0),
            expected: "each mine to start at a random x",
            happened: "they all start in about the same place",
            cause: "spawn_mine does not choose a random x from 0 to WIDTH",
        )?;
    }
    Ok(())
}

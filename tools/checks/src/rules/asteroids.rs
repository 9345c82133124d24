//! Unit 3: asteroids appear and fall.

use std::ops::RangeInclusive;

use super::prelude::*;
use super::ship::the_ship_starts_alone_and_at_rest;

/// This many asteroids appear before the first of them can reach the ship.
const EARLY_ASTEROIDS: usize = 4;

pub fn the_asteroids_bucket_starts_empty(game: &Subject) -> Verdict {
    game.require(the_ship_starts_alone_and_at_rest)?;
    let count = Probe::start(game, 0).bucket("asteroids")?.len;
    require!(count == 0,
        expected: "no row in `asteroids` when the game starts",
        happened: "it has {count}",
        cause: "the ship has the Asteroid marker, or the line in `inspect` passes another bucket",
    )
}

pub fn an_asteroid_appears_at_every_interval(game: &Subject) -> Verdict {
    game.require(the_asteroids_bucket_starts_empty)?;
    let (mut probe, interval) = (Probe::start(game, 0), updates_in(SPAWN_INTERVAL));
    for arrival in 0..EARLY_ASTEROIDS {
        let last = probe.updates;
        let count = wait_for_asteroids(&mut probe)?.len();
        let gap = probe.updates - last;
        let seconds = (gap as f32 * DT / count as f32 * 1e4).round() / 1e4;
        require!(count == 1 && gap.abs_diff(interval) <= 1,
            expected: "one new asteroid every {interval} updates",
            happened: "{count} appeared, {gap} update(s) after the last",
            cause if arrival == 0 =>
                "yours appear every {seconds} s; the lesson's SPAWN_INTERVAL is {SPAWN_INTERVAL}",
            cause: "the first asteroid came on time, so the spawner does not subtract \
                    SPAWN_INTERVAL from its timer",
        )?;
    }
    Ok(())
}

pub fn an_asteroid_starts_above_the_canvas_and_falls_straight(game: &Subject) -> Verdict {
    game.require(an_asteroid_appears_at_every_interval)?;
    let mut probe = Probe::start(game, 1);
    for _ in 0..EARLY_ASTEROIDS {
        let Body { id, y, size, .. } = next_asteroid(&mut probe)?;
        probe.hold(&[], 1)?;
        let now @ Body { dx, dy, .. } = probe.follow(id)?;
        let velocity = now.velocity();
        require!(dx == 0.0 && dy > 0.0,
            expected: "an asteroid to fall straight down",
            happened: "its velocity is {velocity}",
            cause: "spawn_asteroid must insert a Velocity, with vx 0 and vy above 0, and \
                    movement_system must add vy * dt to y",
        )?;
        // A spawner that runs before movement_system is right too. Its asteroid has moved once.
        require!(near(y, -size) || near(y, -size + dy),
            expected: "an asteroid of size {size} to start just out of sight, at y = -{size}",
            happened: "it started at y = {y:.1}",
            cause: "y is the asteroid's top edge, so y must start at -size",
        )?;
    }
    Ok(())
}

pub fn the_arrows_do_not_steer_asteroids(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, an_asteroid_starts_above_the_canvas_and_falls_straight)?;
    let id = next_asteroid(&mut probe)?.id;
    for (key, _) in ARROWS {
        probe.hold(&[key], 1)?;
        require!(probe.follow(id)?.dx == 0.0,
            expected: "an asteroid to fall straight while {key:?} is held",
            happened: "asteroid {id} moved sideways",
            cause: "input_system loops over a bucket other than `players`, or an asteroid has \
                    the Player marker",
        )?;
    }
    Ok(())
}

pub fn the_timer_keeps_the_time_left_over(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, an_asteroid_starts_above_the_canvas_and_falls_straight)?;
    (0..3).try_for_each(|_| probe.stretch(&[], 0.75 * SPAWN_INTERVAL))?;
    let count = probe.rows("asteroids");
    require!(count == 2,
        expected: "2 asteroids after three long updates, where each update lasts three quarters of \
                   the interval",
        happened: "the count is {count}",
        cause if count == 1 => "the spawner sets its timer to 0; it must subtract SPAWN_INTERVAL",
        cause: "the spawner does not add dt to its timer",
    )
}

pub fn a_long_update_spawns_several_asteroids(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_timer_keeps_the_time_left_over)?;
    probe.stretch(&[], 2.5 * SPAWN_INTERVAL)?;
    let count = probe.rows("asteroids");
    require!(count == 2,
        expected: "2 asteroids from one update that lasts two and a half intervals",
        happened: "the count is {count}",
        cause: "the spawner tests its timer with `if`; it needs `while`",
    )
}

pub fn the_seed_decides_the_asteroids(game: &Subject) -> Verdict {
    game.require(an_asteroid_starts_above_the_canvas_and_falls_straight)?;
    let field = |seed| {
        let mut probe = Probe::start(game, seed);
        (0..EARLY_ASTEROIDS).try_for_each(|_| next_asteroid(&mut probe).map(drop))?;
        Ok(probe.bodies_in("asteroids"))
    };
    let first: Vec<Body> = field(1)?;
    require!(first == field(1)?,
        expected: "the same asteroids from the same seed",
        happened: "two games with seed 1 differ",
        cause: "some randomness does not come from the spawner's generator",
    )?;
    let varies = first.iter().any(|it| it.x != first[0].x);
    require!(first != field(2)?,
        expected: "different asteroids from different seeds",
        happened: "seeds 1 and 2 give the same game",
        cause if varies => "the generator is made from a fixed number, and not from `seed`",
        cause: "spawn_asteroid still uses fixed numbers, and not a generator made from `seed`",
    )?;
    require!(varies,
        expected: "each asteroid of a game to differ from the last",
        happened: "they all fall in one column",
        cause: "x is still a fixed number, or the generator is cloned or seeded again for each \
                asteroid. The spawner must keep one generator, and pass it to the recipe as `&mut`",
    )
}

pub fn size_place_and_speed_cover_their_ranges(game: &Subject) -> Verdict {
    game.require(the_seed_decides_the_asteroids)?;
    game.require(a_long_update_spawns_several_asteroids)?;
    // With this many, a right game misses an end of a range less than once in a billion times.
    let (smallest, largest) = ASTEROID_SIZES.into_inner();
    let mut asteroids = Vec::new();
    for seed in 0..3 * (largest - smallest + 1.0).max(30.0) as u64 {
        let mut probe = Probe::start(game, seed.wrapping_mul(0x9e37_79b9_7f4a_7c15));
        for _ in 0..4 {
            let old = probe.bodies.clone();
            probe.stretch(&[], 2.001 * SPAWN_INTERVAL)?;
            probe.hold(&[], 1)?;
            asteroids.extend(probe.new_in("asteroids", &old));
        }
    }
    // One that appeared in the last update has not shown its speed yet.
    asteroids.retain(|it| it.dy != 0.0);
    for &Body { x, size, .. } in &asteroids {
        require!(size.fract() == 0.0,
            expected: "every size to be a whole number",
            happened: "one is {size}",
            cause: "the size comes from a range of floats; choose a random integer, and convert it \
                    to f32",
        )?;
        require_between_the_walls("asteroid", x, size)?;
    }
    let all = |measure: fn(&Body) -> f32| asteroids.iter().map(measure).collect();
    require_range("sizes", ASTEROID_SIZES, 0.0, all(|it| it.size))?;
    let speeds = all(|it| (it.dy / DT).round());
    require_range("speeds", ASTEROID_SPEEDS, 0.05, speeds)?;
    require_range("left edges", 0.0..=WIDTH - smallest, 0.08, all(|it| it.x))
}

pub fn require_between_the_walls(what: &str, x: f32, size: f32) -> Verdict {
    require!(x >= 0.0 && x + size <= WIDTH + TOLERANCE,
        expected: "every {what} to fit between the walls",
        happened: "one of size {size} is at x = {x:.1}",
        cause if x < 0.0 => "the range for x must start at 0",
        cause: "the range for x must end at WIDTH - size",
    )
}

/// The values stay within the range, and come within `slack` of each end, as a share of its length.
pub fn require_range(what: &str, range: RangeInclusive<f32>, slack: f32, all: Vec<f32>) -> Verdict {
    let (low, high) = range.into_inner();
    let slack = slack * (high - low);
    let least = all.iter().copied().fold(f32::INFINITY, f32::min);
    let most = all.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    require!((low..=low + slack).contains(&least) && (high - slack..=high).contains(&most),
        expected: "{what} spread from {low} to {high}",
        happened: "yours run from {least:.0} to {most:.0}",
        cause if most == least =>
            "the recipe uses a fixed number, or a generator that is seeded again",
        cause if most == high - 1.0 => "`a..b` leaves out b; the range needs `a..=b`",
        cause: "the recipe takes its random number from a different range than the expected one",
    )
}

/// Plays on until a new asteroid appears, and returns it.
pub fn next_asteroid(probe: &mut Probe) -> Verdict<Body> {
    Ok(wait_for_asteroids(probe)?[0])
}

/// Plays on until new asteroids appear, and returns them: at least one.
fn wait_for_asteroids(probe: &mut Probe) -> Verdict<Vec<Body>> {
    let (rows, patience) = (probe.rows("positions"), 20.0 * SPAWN_INTERVAL);
    let new = probe.wait_for("asteroids", &[], updates_in(patience))?;
    require!(!new.is_empty(),
        expected: "a new asteroid every {SPAWN_INTERVAL} s",
        happened: "none appeared in {patience} seconds",
        cause if probe.rows("positions").max(probe.rows("asteroids")) > rows =>
            "entities do appear, so spawn_asteroid leaves out a Position, Sprite or Asteroid",
        cause: "`update` does not call spawner_system, its timer starts again in every update, or \
                a later system destroys each asteroid at once",
    )?;
    Ok(new)
}

//! Unit 3: asteroids appear, fall and go.

use std::collections::BTreeSet;

use engine::harness::{DT, Id};
use engine::{Key, WIDTH};

use crate::advice::{fail, require};
use crate::collisions::{Gone, chase, gone_after};
use crate::probe::{Body, Probe, TOLERANCE, near};
use crate::ship::require_steering;
use crate::{NewGame, Verdict, random_replay};

pub(crate) const CLEANUP_Y: f32 = 650.0;

pub fn the_asteroids_bucket_starts_empty(game: NewGame) -> Verdict {
    let count = Probe::start(game, 0).bucket("asteroids", "3.1")?.len;
    require!(count == 0, "3.1",
        expected: "no row in `asteroids` when the game starts",
        happened: "it has {count}",
        cause: "`new` spawns an asteroid, or the line in `inspect` passes another bucket",
    );
    Ok(())
}

pub fn an_asteroid_appears_every_half_second(game: NewGame) -> Verdict {
    the_asteroids_bucket_starts_empty(game)?;
    let mut probe = Probe::start(game, 0);
    let mut last = 0;
    // Five arrive before three could have reached the ship and ended the game.
    for _ in 0..5 {
        let count = wait_for_asteroids(&mut probe)?.len();
        let gap = probe.updates - last;
        let seconds = (gap as f32 * DT / count as f32 * 1e4).round() / 1e4;
        let cause = if last > 0 && gap == 1 {
            "the spawner does not take SPAWN_INTERVAL off its timer".to_owned()
        } else {
            format!("yours appear every {seconds} s; the lesson's SPAWN_INTERVAL is 0.5")
        };
        require!(count == 1 && gap.abs_diff(30) <= 1, "3.2",
            expected: "one new asteroid every 30 updates",
            happened: "{count} appeared, {gap} update(s) after the last",
            cause: "{cause}",
        );
        last = probe.updates;
    }
    Ok(())
}

pub fn an_asteroid_starts_above_the_canvas_and_falls_straight(game: NewGame) -> Verdict {
    for Body {
        y, size, vx, vy, ..
    } in sample(game, 3)?
    {
        // Spawning before movement_system moves it once, which is as good.
        require!(near(y, -size) || near(y, -size + vy * DT), "3.2",
            expected: "an asteroid of size {size} to start just out of sight, at y = -{size}",
            happened: "it started at y = {y:.1}",
            cause: "y is the top edge, so it must start at -size",
        );
        require!(vx == 0.0 && vy > 0.0, "3.2",
            expected: "an asteroid to fall straight down",
            happened: "its velocity is ({vx:.1}, {vy:.1})",
            cause: "spawn_asteroid must insert a Velocity, with vx 0 and vy above 0: y grows downward",
        );
    }
    Ok(())
}

pub fn the_arrows_do_not_steer_asteroids(game: NewGame) -> Verdict {
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)?;
    let mut probe = Probe::start(game, 0);
    probe.hold(&[Key::Left], 40)?;
    for Body { id, vx, .. } in probe.bodies_in("asteroids") {
        require!(vx == 0.0, "2.4",
            expected: "an asteroid to fall straight while Left is held",
            happened: "asteroid {id} has vx = {vx}",
            cause: "input_system loops over a bucket other than `players`",
        );
    }
    Ok(())
}

pub fn the_seed_decides_the_asteroids(game: NewGame) -> Verdict {
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)?;
    let field = |seed| {
        let mut probe = Probe::start(game, seed);
        probe.hold(&[], 100).map(|()| probe.bodies())
    };
    require!(field(1)? == field(1)?, "3.3",
        expected: "the same asteroids from the same seed",
        happened: "two games with seed 1 differ",
        cause: "some randomness does not come from the spawner's generator",
    );
    require!(field(1)? != field(2)?, "3.3",
        expected: "different asteroids from different seeds",
        happened: "seeds 1 and 2 give the same game",
        cause: "spawn_asteroid still uses fixed numbers, or the generator is not made from `seed`",
    );
    let mut columns: Vec<f32> = field(1)?
        .iter()
        .filter(|it| it.vy != 0.0)
        .map(|it| it.x)
        .collect();
    columns.dedup();
    require!(columns.len() > 1, "3.3",
        expected: "each asteroid of a game to differ from the last",
        happened: "they all fall in one column",
        cause: "the generator is cloned or seeded again for each asteroid; keep one, and lend it",
    );
    Ok(())
}

pub fn size_place_and_speed_cover_their_ranges(game: NewGame) -> Verdict {
    the_seed_decides_the_asteroids(game)?;
    let asteroids = sample(game, 80)?;
    for &Body { x, size, .. } in &asteroids {
        require!(size.fract() == 0.0, "3.3",
            expected: "every size to be a whole number",
            happened: "one is {size}",
            cause: "the size is drawn from a range of floats; draw an integer and convert it",
        );
        require!(x >= 0.0 && x + size <= WIDTH + TOLERANCE, "3.3",
            expected: "every asteroid to fit between the walls",
            happened: "one of size {size} is at x = {x:.1}",
            cause: "the range for x must end at WIDTH - size",
        );
    }
    let all = |measure: fn(&Body) -> f32| asteroids.iter().map(measure).collect();
    require_range("sizes", 20.0, 49.0, 0.0, all(|it| it.size))?;
    require_range("speeds", 120.0, 300.0, 10.0, all(|it| it.vy))?;
    require_range("left edges", 0.0, 780.0, 50.0, all(|it| it.x))
}

pub fn asteroids_pass_through_the_ship(game: NewGame) -> Verdict {
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)?;
    require_steering(game)?;
    let mut probe = Probe::start(game, 0);
    for _ in 0..10 * 60 {
        let controls = chase(&probe, &[])?;
        for gone in gone_after(&mut probe, controls)? {
            let id = gone.body.id;
            require!(!(gone.could_be_hit && gone.above_ship), "3.2",
                expected: "asteroids to pass through the ship",
                happened: "asteroid {id} vanished on touching it",
                cause: "collisions belong to unit 4; if you are that far, check unit 4",
            );
        }
    }
    Ok(())
}

pub fn an_asteroid_is_destroyed_once_it_is_below_650(game: NewGame) -> Verdict {
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)?;
    let mut probe = Probe::start(game, 0);
    for _ in 0..15 * 60 {
        for gone in gone_after(&mut probe, Default::default())? {
            require_explained(&probe, &gone)?;
        }
        for Body { id, y, vy, .. } in probe.bodies_in("asteroids") {
            require!(y <= CLEANUP_Y + vy * DT + TOLERANCE, "3.4",
                expected: "an asteroid to be destroyed once y > 650",
                happened: "asteroid {id} is still there at y = {y:.1}",
                cause: "no cleanup: `update` does not call cleanup_system, or its limit is not 650",
            );
        }
    }
    Ok(())
}

pub fn a_destroyed_entity_leaves_no_row(game: NewGame) -> Verdict {
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)?;
    for seed in 0..3 {
        let mut probe = Probe::start(game, seed);
        let mut most_alive = 0;
        for controls in random_replay(seed, 900).controls() {
            let before = probe.bodies_in("asteroids");
            probe.update(controls)?;
            most_alive = most_alive.max(probe.report.places.len());
            for id in probe.report.places.iter().map(|place| place.id) {
                require!(id.slot() <= most_alive + 10, "3.4",
                    expected: "the slots of destroyed entities to be used again",
                    happened: "the ids have reached {id}, with never more than {most_alive} alive",
                    cause: "destroy_entity does not remove the id from `entities`",
                );
            }
            for Body { id, .. } in before {
                let buckets = ["positions", "velocities", "sprites", "asteroids"];
                let left = buckets.into_iter().filter(|it| probe.row(it, id).is_some());
                let left: Vec<&str> = left.collect();
                let names = left.join(", ");
                require!(left.is_empty() || left.len() == buckets.len(), "3.4",
                    expected: "a destroyed entity to leave no row",
                    happened: "entity {id} has lost some rows, but is still in {names}",
                    cause: "a row is removed without destroy_entity, or destroy_entity skips a bucket",
                );
            }
        }
    }
    Ok(())
}

/// An asteroid goes by falling out of sight or by hitting the ship, and in no other way.
pub(crate) fn require_explained(probe: &Probe, gone: &Gone) -> Verdict {
    let Body { id, x, y, .. } = gone.body;
    // Two systems destroy asteroids, and from outside they look alike. Blame the newer first.
    let miss = "a miss counts as a hit: `overlap` must compare all four edges, joined with &&";
    let early = "cleanup_system destroys too early: its test is y > 650";
    let (step, cause) = match probe.lives() {
        Some(_) => ("4.1", format!("{miss}; or {early}")),
        None => (
            "3.4",
            format!("{early}; or, if you have begun unit 4, {miss}"),
        ),
    };
    require!(gone.could_be_hit || y > CLEANUP_Y - TOLERANCE, step,
        expected: "an asteroid to last until y > 650, unless it hits the ship",
        happened: "asteroid {id} vanished at ({x:.1}, {y:.1})",
        cause: "{cause}",
    );
    Ok(())
}

/// Plays on until new asteroids appear, and returns them. Nothing appears in a game that is over.
pub(crate) fn wait_for_asteroids(probe: &mut Probe) -> Verdict<Vec<Body>> {
    let old: BTreeSet<Id> = probe
        .bodies_in("asteroids")
        .iter()
        .map(|it| it.id)
        .collect();
    for _ in 0..10 * 60 {
        probe.hold(&[], 1)?;
        let mut new = probe.bodies_in("asteroids");
        new.retain(|it| !old.contains(&it.id));
        if !new.is_empty() || probe.is_over() {
            return Ok(new);
        }
    }
    fail!("3.2",
        expected: "a new asteroid every half second",
        happened: "none appeared in 10 seconds",
        cause: "`update` does not call spawner_system, its timer starts afresh in every update, \
                spawn_asteroid leaves out a Position, Sprite or Asteroid, or a later system \
                destroys each asteroid at once",
    );
}

/// The first ten asteroids of several games, as they were when they appeared.
fn sample(game: NewGame, games: u64) -> Verdict<Vec<Body>> {
    an_asteroid_appears_every_half_second(game)?;
    let mut asteroids = Vec::new();
    for seed in 0..games {
        let mut probe = Probe::start(game, seed);
        for _ in 0..10 {
            asteroids.extend(wait_for_asteroids(&mut probe)?);
        }
    }
    Ok(asteroids)
}

/// The values stay within the range and come within `slack` of each end. A correct game fails
/// that by chance less than once in a billion times.
fn require_range(what: &str, low: f32, high: f32, slack: f32, values: Vec<f32>) -> Verdict {
    let least = values.iter().copied().fold(f32::INFINITY, f32::min);
    let most = values.iter().copied().fold(f32::NEG_INFINITY, f32::max);
    let covered = (low..=low + slack).contains(&least) && (high - slack..=high).contains(&most);
    require!(covered, "3.3",
        expected: "{what} spread from {low} to {high}",
        happened: "yours run from {least:.0} to {most:.0}",
        cause: "the range is not the lesson's: `a..=b` includes b, and `a..b` does not",
    );
    Ok(())
}

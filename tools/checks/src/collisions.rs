//! Unit 4: hits. A rule finds one by watching the asteroids and steering into them.

use engine::Key;
use engine::harness::Controls;

use crate::advice::fail;
use crate::asteroids::{an_asteroid_starts_above_the_canvas_and_falls_straight, require_explained};
use crate::probe::{Body, Probe, TOLERANCE};
use crate::ship::{require_steering, ship};
use crate::{NewGame, Verdict};

pub fn a_hit_destroys_the_asteroid(game: NewGame) -> Verdict {
    require_chase_works(game)?;
    for seed in 0..5 {
        crash(&mut Probe::start(game, seed), &[])?;
    }
    Ok(())
}

pub fn a_graze_is_a_hit_and_a_near_miss_is_not(game: NewGame) -> Verdict {
    a_hit_destroys_the_asteroid(game)?;
    for seed in 0..6 {
        let mut probe = Probe::start(game, seed);
        for _ in 0..10 * 60 {
            // Flank the asteroid, on the left in one game and on the right in the next.
            let controls = steer(&probe, &[], |ship, asteroid| match seed % 2 {
                0 => asteroid.x - ship.size - 6.0,
                _ => asteroid.x + asteroid.size + 6.0,
            })?;
            strikes(&mut probe, controls)?;
        }
    }
    Ok(())
}

/// Chasing needs a ship that steers and asteroids that fall.
pub(crate) fn require_chase_works(game: NewGame) -> Verdict {
    require_steering(game)?;
    an_asteroid_starts_above_the_canvas_and_falls_straight(game)
}

/// Chases asteroids, with `also` held, until an update has hits. Returns how many.
pub(crate) fn crash(probe: &mut Probe, also: &[Key]) -> Verdict<i64> {
    for _ in 0..60 * 60 {
        let controls = chase(probe, also)?;
        let hits = strikes(probe, controls)?;
        if hits > 0 {
            return Ok(hits);
        }
    }
    fail!("4.4",
        expected: "a ship that chases asteroids to hit one",
        happened: "it hit none in a minute",
        cause: "the world freezes while there are still lives left",
    );
}

/// Runs one update and counts the asteroids that it destroyed against the ship.
fn strikes(probe: &mut Probe, controls: Controls) -> Verdict<i64> {
    let gone = gone_after(probe, controls)?;
    gone.iter()
        .try_for_each(|it| require_explained(probe, it))?;

    let ship = ship(probe)?;
    let mut asteroids = probe.bodies_in("asteroids").into_iter();
    if let Some(Body { id, .. }) = asteroids.find(|it| it.depth_in(&ship) > TOLERANCE) {
        probe.hold(&[], 1)?;
        let cause = match probe.row("asteroids", id) {
            None => {
                "collision_system runs before movement_system, so it sees a hit one update late"
            }
            Some(_) => {
                "`update` does not call collision_system, it does not destroy the \
                        asteroid, or `hitbox` or `overlap` misses this case"
            }
        };
        fail!("4.1",
            expected: "an asteroid to be destroyed in the update in which it overlaps the ship",
            happened: "asteroid {id} overlaps the ship and is still there",
            cause: "{cause}",
        );
    }
    Ok(gone.iter().filter(|it| it.could_be_hit).count() as i64)
}

/// An asteroid that an update removed, where that update's movement would have left it.
pub(crate) struct Gone {
    pub body: Body,
    pub could_be_hit: bool,
    /// It had not yet sunk to the ship's top edge.
    pub above_ship: bool,
}

/// Runs one update and returns the asteroids that it removed.
pub(crate) fn gone_after(probe: &mut Probe, controls: Controls) -> Verdict<Vec<Gone>> {
    let mut before = probe.bodies_in("asteroids");
    // What a restart removes is for the restart's own rules to judge.
    before.retain(|_| !probe.is_over());
    probe.update(controls)?;
    let ship = ship(probe)?;
    let now = probe.bodies_in("asteroids");
    before.retain(|was| now.iter().all(|it| it.id != was.id));
    let gone = before.into_iter().map(Body::moved).map(|body| Gone {
        body,
        could_be_hit: body.depth_in(&ship) > -TOLERANCE,
        above_ship: body.y < ship.y,
    });
    Ok(gone.collect())
}

/// The keys that take the ship under the next asteroid, with `also` held.
pub(crate) fn chase(probe: &Probe, also: &[Key]) -> Verdict<Controls> {
    steer(probe, also, |ship, asteroid| {
        asteroid.x + (asteroid.size - ship.size) / 2.0
    })
}

/// The keys that take the ship to the x that `aim` picks for the next asteroid to arrive.
fn steer(probe: &Probe, also: &[Key], aim: impl Fn(&Body, &Body) -> f32) -> Verdict<Controls> {
    let ship = ship(probe)?;
    let mut asteroids = probe.bodies_in("asteroids");
    asteroids.retain(|it| it.y < ship.y);
    let next = asteroids.iter().max_by(|a, b| a.y.total_cmp(&b.y));
    let mut keys = also.to_vec();
    // The ship moves in steps of 6.7, so it can always get within 4.
    match next.map(|asteroid| aim(&ship, asteroid) - ship.x) {
        Some(..-4.0) => keys.push(Key::Left),
        Some(4.0..) => keys.push(Key::Right),
        _ => {}
    }
    Ok(Controls::holding(&keys))
}

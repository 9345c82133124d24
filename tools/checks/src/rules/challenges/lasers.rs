//! `lasers`.

use std::collections::BTreeSet;

use crate::rules::asteroids::next_asteroid;
use crate::rules::cleanup::require_no_row;
use crate::rules::prelude::*;
use crate::rules::round::each_hit_costs_one_life;

pub fn space_fires_a_laser_upward(game: &Subject) -> Verdict {
    game.require(each_hit_costs_one_life)?;
    let mut probe = Probe::start(game, 0);
    probe.bucket("lasers")?;
    let laser @ Body { size, .. } = fire(&mut probe)?;
    let found = laser.velocity();
    require!(near(size, LASER_SIZE) && laser.moves_at(0.0, -LASER_SPEED),
        expected: "a laser of size {LASER_SIZE} that moves at (0, -{LASER_SPEED})",
        happened: "one of size {size} moves at {found}",
        cause: "its recipe lacks a Velocity, or its numbers are not the brief's: y grows downward",
    );
    Ok(())
}

pub fn a_ship_must_reload_between_shots(game: &Subject) -> Verdict {
    game.require(space_fires_a_laser_upward)?;
    for (how, lines, least) in [
        ("held", "120 space".to_owned(), 1),
        ("tapped", "1 space;1;".repeat(60), 3),
    ] {
        let (mut probe, mut lasers) = (Probe::start(game, 0), BTreeSet::new());
        for controls in script(&lines) {
            probe.update(controls)?;
            lasers.extend(probe.bodies_in("lasers").iter().map(|it| it.id));
        }
        let (shots, most) = (
            lasers.len() / probe.rows("players").max(1),
            2 * SHOTS_PER_SECOND,
        );
        require!((least..=most).contains(&shots),
            expected: "up to {most} shots in two seconds while Space is {how}",
            happened: "there were {shots}",
            cause: "each shot must start a timer, which runs down and blocks the next until it has",
        );
    }
    Ok(())
}

pub fn a_laser_that_misses_is_cleaned_up(game: &Subject) -> Verdict {
    game.require(space_fires_a_laser_upward)?;
    // Twice, since one of the shots could meet an asteroid.
    for seed in 0..2 {
        let mut probe = Probe::start(game, seed);
        let id = fire(&mut probe)?.id;
        probe.hold(&[], updates_in(1.5 * HEIGHT / LASER_SPEED))?;
        require!(probe.bodies_in("lasers").is_empty(),
            expected: "a laser to be destroyed once it has left the canvas",
            happened: "it is still there, far above",
            cause: "a leak: cleanup_system loops `asteroids`, so a laser that misses needs its own",
        );
        require_no_row(&probe, id)?;
    }
    Ok(())
}

pub fn a_laser_and_an_asteroid_destroy_each_other(game: &Subject) -> Verdict {
    game.require(space_fires_a_laser_upward)?;
    let mut probe = Probe::start(game, 0);
    let asteroid = next_asteroid(&mut probe)?.id;
    let Body { id, x, y, .. } = fire(&mut probe)?;
    probe.park(asteroid, x - 5.0, y - 150.0)?;
    probe.hold(&[], updates_in(150.0 / LASER_SPEED) + 2)?;
    for (id, which) in [(asteroid, "asteroid"), (id, "laser")] {
        require!(probe.body(id).is_none(),
            expected: "a laser and the asteroid in its way both to be destroyed",
            happened: "the {which} is still there",
            cause: "no system tests each laser against the asteroids, and destroys both",
        );
        require_no_row(&probe, id)?;
    }
    require!(probe.value("lives")? == LIVES,
        expected: "a laser's hit to cost no life",
        happened: "it cost one",
        cause: "the laser has the Player marker, or its hits are passed to the round",
    );
    Ok(())
}

/// Taps Space, and returns a laser once it has been seen to move.
fn fire(probe: &mut Probe) -> Verdict<Body> {
    probe.hold(&[Key::Space], 1)?;
    probe.hold(&[], 2)?;
    let Some(&laser) = probe.bodies_in("lasers").first() else {
        fail!(
            expected: "a laser after a press of Space",
            happened: "there is none",
            cause: "`update` does not call the system that fires, or the recipe leaves out a \
                    Position, a Sprite or the marker",
        );
    };
    Ok(laser)
}

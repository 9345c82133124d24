//! `lasers`.

use crate::rules::asteroids::next_asteroid;
use crate::rules::cleanup::require_no_row;
use crate::rules::prelude::*;
use crate::rules::round::each_hit_costs_one_life;

pub fn space_fires_a_laser_up_from_the_nose(game: &Subject) -> Verdict {
    Probe::start(game, 0).bucket("lasers")?;
    let (mut probe, id) = Probe::with_ship(game, each_hit_costs_one_life)?;
    for (key, updates) in [(Key::Left, 20), (Key::Right, 50)] {
        require!(probe.wait_for("lasers", &[key], updates)?.is_empty(),
            expected: "no new laser while Space is not held",
            happened: "one was fired",
            cause: "the system that fires does not always test whether Space is held",
        )?;
        let (ship, laser @ Body { size, .. }) = (probe.follow(id)?, fire(&mut probe, &[key])?);
        // The ship and the laser may each have moved, before or after the shot.
        let across = laser.x + size / 2.0 - (ship.x + ship.size / 2.0);
        let moved = probe.follow(id)?.x - ship.x;
        let is_centred_after = |share: f32| (across - share * moved).abs() < size * 0.6;
        let is_centred = [0.0, 0.5, 1.0].into_iter().any(is_centred_after);
        let above = ship.y - laser.y;
        require!(is_centred && (0.0..=size + 2.1 * LASER_SPEED * DT).contains(&above),
            expected: "a laser to start at the middle of the top edge of the ship, which is at {ship}",
            happened: "it started at {laser}",
            cause: "its recipe does not compute x and y from the ship's position and both sizes",
        )?;
        probe.hold(&[], 1)?;
        let laser = probe.follow(laser.id)?;
        let found = laser.velocity();
        require!(near(size, LASER_SIZE) && laser.moves_at(0.0, -LASER_SPEED),
            expected: "a laser of size {LASER_SIZE} that moves at (0, -{LASER_SPEED})",
            happened: "one of size {size} moves at {found}",
            cause: "the Velocity or the size in its recipe is not the brief's",
        )?;
    }
    Ok(())
}

pub fn a_ship_must_reload_between_shots(game: &Subject) -> Verdict {
    game.require(space_fires_a_laser_up_from_the_nose)?;
    let slow_taps = "1 space;19;".repeat(6);
    for (how, lines) in [
        ("held", "120 space"),
        ("tapped quickly", &"1 space;1;".repeat(60)),
        ("tapped slowly", &slow_taps),
    ] {
        let (mut probe, mut shots) = (Probe::start(game, 0), 0);
        for controls in script(lines) {
            let old = probe.bodies.clone();
            probe.update(controls)?;
            shots += probe.new_in("lasers", &old).len();
        }
        let shots = shots / probe.rows("players").max(1);
        let (least, most) = (3, 2 * SHOTS_PER_SECOND);
        require!((least..=most).contains(&shots),
            expected: "from {least} to {most} shots in two seconds while Space is {how}",
            happened: "there were {shots}",
            cause if how == "held" && shots > most =>
                "each shot must start a timer, and the ship must not fire again until that time \
                 has passed",
            cause if how == "held" =>
                "the system calls just_pressed but needs is_down, or it waits too long between \
                 shots",
            cause: "holding Space works, so the problem is that pressing or releasing Space \
                    changes or stops the timer",
        )?;
    }
    Ok(())
}

pub fn a_laser_that_misses_is_cleaned_up_at_the_top(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, space_fires_a_laser_up_from_the_nose)?;
    for _ in 0..2 {
        let mut laser = fire(&mut probe, &[])?;
        for _ in 0..updates_in(1.5 * HEIGHT / LASER_SPEED) {
            probe.hold_without_asteroids(&[], 1)?;
            laser = probe.body(laser.id).unwrap_or(laser);
        }
        require!(probe.bodies_in("lasers").is_empty(),
            expected: "a laser to be destroyed once it has left the canvas",
            happened: "it is still there, at {laser}",
            cause: "a leak: cleanup_system loops only over `asteroids`, so lasers that miss need \
                    their own cleanup code",
        )?;
        require!(laser.y + laser.dy <= TOLERANCE,
            expected: "a laser that misses to fly to the top of the canvas",
            happened: "it vanished at {laser}",
            cause: "it is destroyed too early",
        )?;
        require_no_row(&probe, laser.id)?;
    }
    Ok(())
}

pub fn a_laser_and_an_asteroid_destroy_each_other(game: &Subject) -> Verdict {
    const GONE: &str = "destroyed";
    const THERE: &str = "still there";
    let mut probe = Probe::after(game, space_fires_a_laser_up_from_the_nose)?;
    for (depth, what, expected) in [(1.0, "grazes", GONE), (-1.0, "just misses", THERE)] {
        for side in ["left", "right"] {
            probe.hold_without_asteroids(&[], 1)?;
            // An older laser is still in flight, so a system that tests only one of them fails.
            let (asteroid, laser) = (next_asteroid(&mut probe)?, fire(&mut probe, &[])?);
            let x = match side {
                "left" => laser.x + LASER_SIZE - depth,
                _ => laser.x - asteroid.size + depth,
            };
            probe.park(asteroid.id, x, laser.y - 100.0)?;
            probe.hold(&[], updates_in(110.0 / LASER_SPEED))?;
            for (id, which) in [(asteroid.id, "asteroid"), (laser.id, "laser")] {
                let found = probe.body(id).map_or(GONE, |_| THERE);
                require!(found == expected,
                    expected: "the {which} to be {expected} when a laser {what} an asteroid's {side} edge",
                    happened: "it is {found}",
                    cause if expected == GONE =>
                        "a system must test the whole hitbox of each laser against each asteroid, \
                         and destroy both",
                    cause: "the test of a laser against an asteroid counts a miss as a hit",
                )?;
                if found == GONE {
                    require_no_row(&probe, id)?;
                }
            }
        }
    }
    require!(probe.value("lives")? == LIVES,
        expected: "a laser's hit to cost no life",
        happened: "it cost one",
        cause: "the laser has the Player marker, or the round counts the laser's hits as hits on \
                the ship",
    )
}

/// Taps Space while `keys` are held, and returns the new laser that is nearest to the ship.
fn fire(probe: &mut Probe, keys: &[Key]) -> Verdict<Body> {
    let mut new = probe.wait_for("lasers", &[keys, &[Key::Space]].concat(), 1)?;
    if new.is_empty() {
        new = probe.wait_for("lasers", keys, 1)?;
    }
    let x = probe.ship()?.x;
    new.sort_by(|a, b| (a.x - x).abs().total_cmp(&(b.x - x).abs()));
    require_some!(new.first().copied(),
        expected: "a new laser after a press of Space",
        happened: "there is none",
        cause if probe.rows("lasers") == 0 =>
            "`update` does not call the system that fires, the ship is still reloading, the \
             recipe leaves out the marker, or the laser is destroyed at once",
        cause: "the recipe leaves out a Position or a Sprite, or the ship does not reload",
    )
}

//! `fountain`.

use crate::rules::drift::*;
use crate::rules::prelude::*;

const COLUMNS: [f32; 5] = [100.0, 250.0, 400.0, 550.0, 700.0];
const GROUND: f32 = 570.0;
const LAUNCH_SPEED: f32 = 400.0;
const PULL: f32 = 400.0;

pub fn five_squares_start_in_a_row(game: &Subject) -> Verdict {
    let probe = Probe::after(game, an_entity_is_drawn_where_it_is_reported)?;
    let places: Vec<_> = probe.bodies.iter().map(|it| (it.x, it.y)).collect();
    require!(places.len() == 5 && squares(&probe).len() == 5,
        expected: "five squares and no more, at y = {GROUND} and x = {COLUMNS:?}",
        happened: "the entities are at {places:?}",
        cause: "`new` does not launch those five in place of the drifting square",
    )?;
    require_drawn(&probe, &probe.bodies)
}

pub fn three_squares_fall_back_and_two_fly_on(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, five_squares_start_in_a_row)?;
    let squares = squares(&probe);
    probe.hold(&[], 1)?;
    for (index, &id) in squares.iter().enumerate() {
        // Gravity may come before or after the move.
        let (square, x) = (probe.follow(id)?, COLUMNS[index]);
        let found = square.velocity();
        require!([0.0, PULL * DT].iter().any(|it| square.moves_at(0.0, it - LAUNCH_SPEED)),
            expected: "the square at x = {x} to start moving straight up at a speed of \
                       {LAUNCH_SPEED}",
            happened: "in the first update it moves at {found}",
            cause: "its Velocity is not (0, -{LAUNCH_SPEED}), or gravity adds more than {PULL} * dt to vy",
        )?;
    }
    let cause = format!(
        "a system must add {PULL} * dt to the vy of each square that has the new component, and \
         only the first, third and fifth have it"
    );
    require_pulls(&mut probe, &squares, &cause)?;
    for _ in 0..updates_in(1.9) {
        let cause = "gravity was correct at first, so something stops it or changes it later";
        require_pulls(&mut probe, &squares, cause)?;
    }
    require_drawn(&probe, &probe.bodies)
}

pub fn gravity_uses_dt(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, three_squares_fall_back_and_two_fly_on)?;
    let id = squares(&probe)[0];
    let mut speed = || {
        probe
            .stretch(&[], 0.1)
            .and_then(|()| Ok(probe.follow(id)?.dy / 0.1))
    };
    let (first, second) = (speed()?, speed()?);
    let (gain, expected) = (second - first, PULL * 0.1);
    require!((gain - expected).abs() < 0.5,
        expected: "an update of a tenth of a second to add {expected} to vy",
        happened: "it added {gain:.1}",
        cause: "gravity adds a fixed amount in each update, and does not multiply by dt",
    )
}

pub fn a_new_component_says_which_squares_fall(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, three_squares_fall_back_and_two_fly_on)?;
    let squares = squares(&probe);
    let has_row = |bucket: &str, id: Id| probe.buckets_of(id).contains(&bucket);
    let is_on_the_three =
        |bucket: &&str| (0..5).all(|it| has_row(bucket, squares[it]) == (it % 2 == 0));
    let buckets = probe.buckets_of(squares[0]);
    require!(buckets.iter().any(is_on_the_three),
        expected: "a bucket in the report with rows for the three falling squares alone",
        happened: "there is none; the first square has rows in {buckets:?}",
        cause: "`inspect` does not report the new bucket, or the straight squares have a row in it too",
    )?;
    for (index, &id) in squares.iter().enumerate() {
        probe.place(id, COLUMNS[(index + 1) % 5], GROUND)?;
    }
    probe.hold(&[], 1)?;
    let cause = "gravity chooses the squares by their x, but it must choose them by their rows. \
                 This rule moved each square to the place of the next one to test that";
    require_pulls(&mut probe, &squares, cause)
}

pub fn a_destroyed_square_loses_its_new_row(game: &Subject) -> Verdict {
    game.require(a_new_component_says_which_squares_fall)?;
    require_destroyed_from(game, |_| true)
}

/// Runs one update, in which gravity must pull on every other square.
fn require_pulls(probe: &mut Probe, squares: &[Id], cause: &str) -> Verdict {
    let before: Vec<_> = squares.iter().map(|&id| probe.body(id)).collect();
    probe.hold(&[], 1)?;
    for (index, was) in before.into_iter().enumerate() {
        // A square that has flown out of sight is free to do anything.
        let Some(was) = was.filter(|it| it.y > 0.0) else {
            continue;
        };
        let now = probe.follow(was.id)?;
        let (pull, number) = (if index % 2 == 0 { PULL } else { 0.0 }, index + 1);
        let found = ((now.dy - was.dy) / DT / DT).round() + 0.0;
        require!((found - pull).abs() < 3.0 && now.dx == 0.0,
            expected: "the vy of square {number} to grow by {pull} a second",
            happened: "it grows by {found} at {now}",
            cause: "{cause}",
        )?;
    }
    Ok(())
}

/// The squares that are at their starting places, from left to right.
fn squares(probe: &Probe) -> Vec<Id> {
    let at = |x| probe.bodies.iter().find(|it| it.is_at((x, GROUND)));
    COLUMNS.into_iter().filter_map(at).map(|it| it.id).collect()
}

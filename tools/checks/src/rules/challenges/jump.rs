//! `jump`.

use crate::rules::prelude::*;
use crate::rules::ship::path;

pub fn space_starts_a_jump_that_gravity_ends(game: &Subject) -> Verdict {
    let (ground, arc) = (PLAYER_START.1, path(game, &plain_jump())?);
    let (speed, pull) = (-arc[1].dy / DT + 0.0, (arc[2].dy - arc[1].dy) / DT / DT);
    // Gravity may come before or after the move, and the jump may begin one update after the key.
    let lowest = JUMP_SPEED - 2.1 * GRAVITY * DT;
    require!((lowest..JUMP_SPEED + 1.0).contains(&speed) && (pull - GRAVITY).abs() < 5.0,
        expected: "the ship to rise at a speed of about {JUMP_SPEED}, and that speed to drop by \
                   {GRAVITY} every second",
        happened: "it rises at {speed:.0}, and slows by {pull:.0} every second",
        cause if speed == 0.0 =>
            "Space does not set vy, or a later system sets it back to 0 before movement_system",
        cause: "set vy once, when the jump starts, and then add GRAVITY * dt to it in every update",
    )?;
    let flight = flight();
    let updates = arc.iter().filter(|it| it.y < ground - TOLERANCE).count() as u32;
    require!(arc.iter().all(|it| it.y <= ground + TOLERANCE) && updates.abs_diff(flight) <= 2,
        expected: "the ship to come back to y = {ground} in about {flight} updates, and to stay there",
        happened: "it went below that y, or it was in the air for {updates} updates",
        cause: "gravity must act until the ship lands. The landing code must run after \
                movement_system, put y back at the ground, and set vy to 0",
    )
}

pub fn there_is_no_jump_in_the_air(game: &Subject) -> Verdict {
    let when = "while Space is pressed again";
    let cause = "nothing remembers that the ship is in the air";
    require_same_arc(game, "", "3 space;1;1 space;1", when, cause)?;
    let cause = "your code treats the ship as landed during the jump. vy is also 0 at the top of \
                 the jump, so the ship has landed only when y is back at its starting value";
    let taps = "1 space;1;".repeat(flight() as usize / 2 - 2);
    require_same_arc(game, "", &format!("{} space", flight() - 3), when, cause)?;
    require_same_arc(game, "", &format!("1 space;{taps}"), when, cause)?;
    require_same_arc(game, "", &taps, when, cause)
}

pub fn every_jump_is_like_the_first(game: &Subject) -> Verdict {
    let jump = plain_jump();
    let cause = "the landing does not reset vy, or does not reset the data that says that the ship \
                 is in the air";
    require_same_arc(game, &jump, &jump, "after a landing", cause)?;
    let cause = "steering changes vy, or the jump depends on vx";
    let steered = format!("1 space left;9 left;{} right", flight());
    let when = "while the ship is steered";
    require_same_arc(game, "5 left;", &steered, when, cause)
}

/// After the replay `before`, the jump in `lines` must have the heights of a plain first jump.
fn require_same_arc(game: &Subject, before: &str, lines: &str, when: &str, cause: &str) -> Verdict {
    game.require(space_starts_a_jump_that_gravity_ends)?;
    let first = path(game, &plain_jump())?;
    let arc = path(game, &format!("{before}{lines}"))?;
    for (ship, &Body { y, .. }) in arc[script(before).len()..].iter().zip(&first) {
        require!(near(ship.y, y),
            expected: "a jump to have the same heights {when}",
            happened: "the ship is at {ship}, where a plain jump has y = {y:.1}",
            cause: "{cause}",
        )?;
    }
    Ok(())
}

/// A replay of one jump, which ends a little after the landing.
fn plain_jump() -> String {
    format!("1 space;{};", flight() + 5)
}

/// The updates that a jump lasts.
fn flight() -> u32 {
    updates_in(2.0 * JUMP_SPEED / GRAVITY)
}

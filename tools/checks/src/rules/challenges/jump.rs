//! `jump`.

use super::path;
use crate::rules::prelude::*;

pub fn space_starts_a_jump_that_gravity_ends(game: &Subject) -> Verdict {
    let (ground, flight) = (PLAYER_START.1, flight());
    let arc = path(game, &format!("1 space;{}", flight + 5))?;
    let height = ground - arc.iter().map(|it| it.y).fold(ground, f32::min);
    let expected = JUMP_SPEED * JUMP_SPEED / (2.0 * GRAVITY);
    let cause = match height {
        0.0 => "Space does not set vy, or a later system sets it back to 0 before movement_system",
        _ => "vy must be set once, and then gain GRAVITY * dt in every update",
    };
    // Whether gravity comes before or after the move makes a difference of one update.
    require!((height - expected).abs() <= JUMP_SPEED * DT,
        expected: "a jump about {expected} high",
        happened: "it is {height:.0} high",
        cause: "{cause}",
    );
    let y = arc.last().map_or(ground, |it| it.y);
    require!(near(y, ground) && arc.iter().all(|it| it.y <= ground + TOLERANCE),
        expected: "the ship to land at y = {ground}, where its jump began",
        happened: "it sank below that, or ended at y = {y:.1}",
        cause: "the landing must run after movement_system, put y back and set vy to 0",
    );
    Ok(())
}

pub fn there_is_no_jump_in_the_air(game: &Subject) -> Verdict {
    game.require(space_starts_a_jump_that_gravity_ends)?;
    let taps = flight() as usize / 2 - 3;
    let once = path(game, &format!("1 space;{}", 2 * taps + 1))?;
    for lines in [
        format!("{} space", 2 * taps),
        "1 space;1;".repeat(taps),
        "1 space;".to_owned() + &"1 space;1;".repeat(taps),
    ] {
        require!(path(game, &lines)?.iter().zip(&once).all(|(a, b)| near(a.y, b.y)),
            expected: "Space to change nothing during a jump",
            happened: "the ship jumped again in the air",
            cause: "nothing remembers that the ship is in the air; vy = 0 does not say, since it \
                    is also true at the top",
        );
    }
    Ok(())
}

pub fn the_ship_can_jump_again_once_it_has_landed(game: &Subject) -> Verdict {
    game.require(space_starts_a_jump_that_gravity_ends)?;
    let ship = super::end_of(game, &format!("1 space;{};2 space", flight() + 5))?;
    require!(ship.dy < 0.0,
        expected: "a second jump after the landing",
        happened: "the ship stayed on the ground",
        cause: "the landing does not clear what says that the ship is in the air",
    );
    Ok(())
}

/// The updates that a jump lasts.
fn flight() -> u32 {
    updates_in(2.0 * JUMP_SPEED / GRAVITY)
}

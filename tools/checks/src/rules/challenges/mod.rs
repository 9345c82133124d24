//! The challenges' rules, one file each.

pub mod flame;
pub mod fly;
pub mod jump;
pub mod lasers;
pub mod mouse;
pub mod second_player;
pub mod shield;
pub mod split_controls;

use super::prelude::*;
use super::ship::{an_arrow_moves_the_ship_at_its_speed, follow, ship};

/// The first ship after each update of `lines`, a replay joined with `;`.
fn path(game: &Subject, lines: &str) -> Verdict<Vec<Body>> {
    game.require(an_arrow_moves_the_ship_at_its_speed)?;
    let mut probe = Probe::start(game, 0);
    let id = ship(&probe)?.id;
    let step = |controls| probe.update(controls).and_then(|()| follow(&probe, id));
    script(lines).into_iter().map(step).collect()
}

/// The first ship at the end of `lines`.
fn end_of(game: &Subject, lines: &str) -> Verdict<Body> {
    Ok(*path(game, lines)?.last().expect("the replay has an update"))
}

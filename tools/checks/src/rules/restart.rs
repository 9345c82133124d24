//! Unit 4: the restart.

use super::asteroids::next_asteroid;
use super::collisions::Pilot;
use super::prelude::*;
use super::round::{lose, the_world_freezes_at_0_lives};

pub fn space_restarts_everything(game: &Subject) -> Verdict {
    game.require(the_world_freezes_at_0_lives)?;
    let squares = |probe: &Probe| {
        let ships = probe.bodies_in("players").into_iter();
        let mut squares: Vec<_> = ships.map(|it| (it.x as i32, it.y as i32)).collect();
        squares.sort_unstable();
        squares
    };
    let start = squares(&Probe::start(game, 0));
    let mut probe = restarted(game, 0)?;
    let lives = probe.value("lives")?;
    require!(lives == LIVES,
        expected: "{LIVES} lives after Space at game over",
        happened: "there are {lives}",
        cause: "`update` does not restart before its early return, or the restart keeps the round",
    );
    let (score, asteroids, ships) = (
        probe.value("score")?,
        probe.rows("asteroids"),
        squares(&probe),
    );
    require!(score == 0 && asteroids == 0 && ships == start,
        expected: "score 0, no asteroids and the ship at {start:?} after a restart",
        happened: "score {score}, {asteroids} asteroids and the ship at {ships:?}",
        cause: "the restart resets only part of the game",
    );
    let (restarted, interval) = (probe.updates, updates_in(SPAWN_INTERVAL));
    next_asteroid(&mut probe)?;
    let gap = probe.updates - restarted;
    require!(gap.abs_diff(interval) <= 1,
        expected: "the first asteroid {interval} updates after a restart",
        happened: "it came after {gap}",
        cause: "the restart does not reset the spawner's timer",
    );
    Ok(())
}

pub fn a_restarted_game_still_follows_from_the_seed(game: &Subject) -> Verdict {
    game.require(space_restarts_everything)?;
    let second_round = |seed| next_asteroid(&mut restarted(game, seed)?).map(|it| (it.x, it.size));
    let first = second_round(1)?;
    require!(first == second_round(1)?,
        expected: "the same second round from the same seed and keys",
        happened: "two such games differ, so a replay would not repeat",
        cause: "the restart does not take its seed from the spawner's generator",
    );
    require!(first != second_round(2)?,
        expected: "different second rounds from different seeds",
        happened: "every restart gives the same asteroids",
        cause: "the restart passes a fixed number to `new`",
    );
    Ok(())
}

pub fn only_a_fresh_press_at_game_over_restarts(game: &Subject) -> Verdict {
    game.require(space_restarts_everything)?;
    let mut pilot = Pilot::start(game, 0)?;
    pilot.probe.hold(&[], updates_in(1.0) + 2)?;
    pilot.probe.hold(&[Key::Space], 1)?;
    require!(pilot.probe.value("score")? > 0,
        expected: "Space to leave a game in play alone",
        happened: "the score was reset",
        cause: "the test for Space is outside the `if` for Phase::GameOver",
    );

    while !pilot.probe.is_over() && pilot.probe.updates < updates_in(300.0) {
        // With the ship's corner, since Space may fire a laser from its middle.
        let mut keys = pilot.steer(|it| it.x + it.size - PLAYER_SIZE / 5.0)?;
        keys.push(Key::Space);
        pilot.probe.hold(&keys, 1)?;
    }
    pilot.probe.hold(&[Key::Space], 10)?;
    require!(pilot.probe.is_over(),
        expected: "the game to stay over while Space is still held from play",
        happened: "it restarted at once",
        cause: "`update` asks is_down, which is true while a key is held; it needs just_pressed",
    );
    Ok(())
}

fn restarted(game: &Subject, seed: u64) -> Verdict<Probe<'_>> {
    let mut probe = lose(game, seed)?;
    probe.hold(&[], 2)?;
    probe.hold(&[Key::Space], 1)?;
    Ok(probe)
}

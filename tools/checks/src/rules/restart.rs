//! Unit 4: the restart.

use super::asteroids::next_asteroid;
use super::collisions::steer;
use super::prelude::*;
use super::round::{game_over, the_world_freezes_at_0_lives};

pub fn space_restarts_everything(game: &Subject) -> Verdict {
    game.require(the_world_freezes_at_0_lives)?;
    let places = |probe: &Probe| {
        let place = |it: &Body| (it.x as i32, it.y as i32);
        let mut places = Vec::from_iter(probe.bodies.iter().map(place));
        places.sort_unstable();
        places
    };
    let mut probe = Probe::start(game, 0);
    let start = places(&probe);
    for restart in ["first", "second"] {
        probe = restarted(probe)?;
        let (lives, score, now) = (probe.value("lives")?, probe.value("score")?, places(&probe));
        require!(lives == LIVES,
            expected: "{LIVES} lives after the {restart} press of Space at game over",
            happened: "there are {lives}",
            cause if score > 0 && now != start =>
                "`update` must test for Space and restart the game before it returns early",
            cause: "the restart resets only part of the game, and not the lives",
        )?;
        require!(score == 0 && now == start,
            expected: "a score of 0, and entities only at {start:?}, after the {restart} restart",
            happened: "the score is {score}, and there are entities at {now:?}",
            cause: "the restart resets only part of the game",
        )?;
        let (restarted, interval) = (probe.updates, updates_in(SPAWN_INTERVAL));
        probe.wait_for("asteroids", &[], 2 * interval)?;
        let gap = probe.updates - restarted;
        require!(gap.abs_diff(interval) <= 1,
            expected: "the first asteroid {interval} updates after the {restart} restart",
            happened: "the wait lasted {gap} updates",
            cause if probe.rows("asteroids") == 0 =>
                "the restart does not set the phase back to Playing",
            cause: "the restart does not reset the spawner's timer",
        )?;
    }
    Ok(())
}

pub fn each_round_has_new_asteroids_that_follow_from_the_seed(game: &Subject) -> Verdict {
    game.require(space_restarts_everything)?;
    // The x of the first asteroid in each of the first few rounds.
    let rounds = |seed, count| {
        let mut probe = Probe::start(game, seed);
        let mut firsts = vec![next_asteroid(&mut probe)?.x];
        for _ in 1..count {
            probe = restarted(probe)?;
            firsts.push(next_asteroid(&mut probe)?.x);
        }
        Ok(firsts)
    };
    let firsts: Vec<f32> = rounds(1, 3)?;
    require!(firsts[..2] == rounds(1, 2)?,
        expected: "the same second round from the same seed and keys",
        happened: "two such games differ, so a replay would not repeat",
        cause: "the restart does not take its seed from the spawner's generator",
    )?;
    require!(firsts[1] != rounds(2, 2)?[1],
        expected: "different second rounds from different seeds",
        happened: "every restart gives the same asteroids",
        cause: "the restart passes a fixed number to `new`",
    )?;
    require!(firsts[0] != firsts[1] && firsts[1] != firsts[2],
        expected: "each round to have different asteroids from the previous round",
        happened: "two rounds begin with the same asteroid",
        cause: "the restart reuses an old seed; take a new seed from the spawner's generator",
    )
}

pub fn only_a_fresh_press_at_game_over_restarts(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, space_restarts_everything)?;
    probe.skip(updates_in(1.0) + 2)?;
    probe.hold(&[Key::Space], 1)?;
    require!(probe.value("score")? > 0,
        expected: "Space to do nothing during play",
        happened: "the score was reset",
        cause: "the test for Space is outside the `if` for Phase::GameOver",
    )?;
    while !probe.is_over() && probe.updates < updates_in(300.0) {
        // This aims the ship's corner, because Space may fire a laser from its middle.
        let keys = steer(&probe, |it| it.x + it.size - PLAYER_SIZE / 5.0)?;
        probe.hold(&[&keys[..], &[Key::Space]].concat(), 1)?;
    }
    probe.hold(&[Key::Space], 10)?;
    require!(probe.is_over(),
        expected: "the game to stay over while Space is still held from play",
        happened: "it restarted at once",
        cause: "`update` calls is_down, which is true for as long as a key is held; call \
                just_pressed instead",
    )
}

/// Loses a round, and presses Space.
pub fn restarted(probe: Probe<'_>) -> Verdict<Probe<'_>> {
    let mut probe = game_over(probe)?;
    probe.hold(&[Key::Space], 1).map(|()| probe)
}

//! The cost of a frame, and of its systems alone.

use std::hint::black_box;
use std::time::Instant;

use anyhow::{Result, ensure};
use engine::harness::Session;
use engine::{Canvas, Color, Input, Report};
use unit4_collisions::AsteroidDodge;
use unit4_collisions::systems::{clamp_player_system, input_system};

use crate::crowd::Crowd;
use crate::programs::{Running, command};
use crate::sandbox::Sandbox;
use crate::table::Table;
use crate::{peers, unit4};

/// The games take turns this many times, so that a busy moment on the machine slows them all.
const ROUNDS: usize = 15;

pub fn unit4(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let program = sandbox.build_in(&sandbox.course().join("unit4-collisions"), "unit4")?;
    let (mut canvas, mut pixmap) = (Canvas::default(), peers::pixmap());
    for count in [200, 2_000, 20_000, 100_000] {
        let mut plain = Running::start(&mut command(&program, sandbox.path(), &count.to_string()))?;
        let mut ours = Crowd::new(count, unit4::refill);
        let mut hecs = Crowd::new(count, peers::refill_hecs);
        let mut bevy = Crowd::new(count, peers::refill_bevy);
        let mut add =
            |name, ours, peer| table.add(&format!("{count} asteroids: {name}"), ours, peer);

        let frames = 200_000 / count + 2;
        for _ in 0..ROUNDS {
            let unreleased = plain.time_frames(frames)?;
            let theirs = hecs.time_frames(frames, |it| peers::draw(it, &mut pixmap));
            let released = ours.time_frames(frames, |it| it.draw(black_box(&mut canvas)));
            add("frame, `cargo run`", unreleased, theirs);
            add("frame, release", released, theirs);
        }
        // Bevy draws nothing, but has to reach the same update.
        bevy.time_frames(ROUNDS * frames, |_| {});
        for _ in 0..ROUNDS {
            let seconds = ours.time_frames(10 * frames, |_| {});
            let on_hecs = hecs.time_frames(10 * frames, |_| {});
            let on_bevy = bevy.time_frames(10 * frames, |_| {});
            add("systems, against hecs", seconds, on_hecs);
            add("systems, against bevy_ecs", seconds, on_bevy);
        }

        let expected = state(ours.session.report());
        for (name, port) in [
            ("hecs", hecs.session.report()),
            ("bevy", bevy.session.report()),
        ] {
            ensure!(state(port) == expected, "{name} played another game");
        }
        require_same_picture(&ours.session, &hecs.session)?;
    }
    player_systems(table);
    Ok(())
}

/// The lives, the score and the phase, and the exact place of every entity.
fn state(report: Report) -> impl PartialEq {
    let places = report.places.iter();
    let mut squares = Vec::from_iter(places.map(|it| [it.x, it.y, it.width].map(f32::to_bits)));
    squares.sort();
    (report.values, squares)
}

fn require_same_picture(ours: &Session<AsteroidDodge>, hecs: &Session<peers::Hecs>) -> Result<()> {
    let mut pixmap = peers::pixmap();
    peers::draw(hecs, &mut pixmap);
    for (&ours, theirs) in ours.frame().pixels().iter().zip(pixmap.pixels()) {
        let theirs = u32::from_be_bytes([0, theirs.red(), theirs.green(), theirs.blue()]);
        // Our score hides what is behind it.
        let is_same = ours == theirs || ours == Color::WHITE.0;
        ensure!(is_same, "the two pictures differ");
    }
    Ok(())
}

/// Unit 2 teaches that looping `players` costs the same however many asteroids there are.
fn player_systems(table: &mut Table) {
    let mut crowds = [100_000, 10].map(|count| Crowd::new(count, unit4::refill));
    for _ in 0..ROUNDS {
        let [many, few] = crowds.each_mut().map(|crowd| {
            let (world, calls) = (&mut crowd.session.game.world, 1_000_000);
            let start = Instant::now();
            for _ in 0..calls {
                input_system(black_box(world), &Input::default());
                clamp_player_system(black_box(world));
            }
            start.elapsed().as_secs_f64() / f64::from(calls)
        });
        let name = "Input and clamp, among 100000 asteroids against 10";
        table.add(name, many, few);
    }
}

/// Unit 6 in a learner's folder, where the game is not optimised, against the time that it may take.
pub fn unit6(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let program = sandbox.build_in(&sandbox.start("end")?, "unit6")?;
    let mut game = Running::start(&mut command(program, sandbox.path(), ""))?;
    for _ in 0..ROUNDS {
        let name = "Frame with 1000 asteroids and 50 shots, against a sixtieth of a second";
        table.add(name, game.time_frames(30)?, 1.0 / 60.0);
    }
    Ok(())
}

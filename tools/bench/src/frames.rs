//! The cost of a frame, and of its systems alone.

use std::hint::black_box;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, bail};
use course::{Build, Course, Point, Scratch};
use engine::{Canvas, HEIGHT, Input};
use my_game::systems::{clamp_player_system, input_system};

use crate::agreement;
use crate::crowd::Crowd;
use crate::ours::Ours;
use crate::peer::Peer;
use crate::table::{Comparison, Target, median, show_time};

/// The sides take turns this many times, so that a busy moment on the machine falls on both.
const ROUNDS: usize = 15;

pub fn compare(course: &Course) -> Result<()> {
    let worker = build_worker(course)?;
    let (mut release, mut plain, mut systems, mut floors) = (vec![], vec![], vec![], vec![]);
    for count in [200, 2_000, 20_000, 100_000] {
        let (mut ours, mut peer) = (
            Crowd::new(Ours::new(), count),
            Crowd::new(Peer::new(), count),
        );
        agreement::require(&mut ours.side, &mut peer.side)?;
        let mut child = Command::new(&worker)
            .arg(count.to_string())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut answers = BufReader::new(child.stdout.take().context("no pipe")?).lines();

        let target = Target::Faster(if count == 200 { 2.5 } else { 3.0 });
        let mut whole = Comparison::new(format!("Frame, release, {count}"), target);
        let mut dev = Comparison::new(format!("Frame, `cargo run`, {count}"), Target::Faster(2.0));
        let mut alone = Comparison::new(format!("Systems, release, {count}"), Target::AtMost(1.5));
        let frames = 200_000 / count + 2;
        for _ in 0..ROUNDS {
            writeln!(child.stdin.as_ref().context("no pipe")?, "{frames}")?;
            let unreleased = answers.next().context("the worker died")??.parse()?;
            let theirs = peer.time(frames, true);
            dev.add(unreleased, theirs);
            whole.add(ours.time(frames, true), theirs);
        }
        for _ in 0..ROUNDS {
            alone.add(ours.time(10 * frames, false), peer.time(10 * frames, false));
        }
        child.wait()?;
        agreement::require(&mut ours.side, &mut peer.side)?;

        release.push(whole);
        plain.push(dev);
        systems.push(alone);
        floors.push(format!(
            "| Floor, {count} | {} | | | |",
            show_time(floor(&ours.side))
        ));
    }
    for row in release.iter().chain(&plain).chain(&systems) {
        println!("{row}");
    }
    println!("{}", floors.join("\n"));
    println!("{}", player_systems());
    Ok(())
}

/// Unit 4 in a learner's crate, which has the course's own `dev` profile.
fn build_worker(course: &Course) -> Result<PathBuf> {
    let mut source = course.after(Point::unit(4))?;
    for (name, text) in [
        ("main", include_str!("worker.rs")),
        ("crowd", include_str!("crowd.rs")),
        ("ours", include_str!("ours.rs")),
    ] {
        source
            .files
            .insert(format!("src/bin/worker/{name}.rs"), text.into());
    }
    match Scratch::new(course, Path::new("bench"), &source)?.build(&["--bin", "worker"])? {
        Build::Built { program, .. } => Ok(program),
        Build::Failed(errors) => bail!("{errors}"),
    }
}

/// The seconds to write as many pixels as the frame paints, its clearing included, in straight runs.
fn floor(ours: &Ours) -> f64 {
    let mut buffer = vec![0_u32; Canvas::COLUMNS * Canvas::ROWS];
    let places = ours.session.report().places.into_iter();
    let areas = places.map(|it| it.size * ((it.y + it.size).min(HEIGHT) - it.y.max(0.0)));
    let pixels = buffer.len() + areas.map(|area| area as usize).sum::<usize>();
    let times = (0..ROUNDS).map(|_| {
        let start = Instant::now();
        for done in (0..pixels).step_by(buffer.len()) {
            let run = buffer.len().min(pixels - done);
            black_box(&mut buffer[..run]).fill(black_box(0xaa8855));
        }
        start.elapsed().as_secs_f64()
    });
    median(times.collect())
}

/// Unit 2 teaches that looping `players` costs the same however many asteroids there are.
fn player_systems() -> Comparison {
    let mut crowds = [100_000, 10].map(|count| Crowd::new(Ours::new(), count));
    let name = "Input and clamp, 100000 against 10".to_owned();
    let mut comparison = Comparison::new(name, Target::AtMost(1.1));
    for _ in 0..ROUNDS {
        let [many, few] = crowds.each_mut().map(|crowd| {
            let (world, calls) = (&mut crowd.side.session.game.world, 1_000_000);
            let start = Instant::now();
            for _ in 0..calls {
                input_system(black_box(world), &Input::default());
                clamp_player_system(black_box(world));
            }
            start.elapsed().as_secs_f64() / f64::from(calls)
        });
        comparison.add(many, few);
    }
    comparison
}

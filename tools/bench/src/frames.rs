//! The cost of a frame, and of its systems alone.

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result};
use engine::{Canvas, HEIGHT, Input, Report};
use tiny_skia::Pixmap;
use unit4_collisions::systems::{clamp_player_system, input_system};

use crate::agreement;
use crate::crowd::Crowd;
use crate::ours::{self, Ours};
use crate::peers::{self, Bevy, Hecs};
use crate::programs::{Running, command, run};
use crate::sandbox::Sandbox;
use crate::table::{Comparison, Target, lone_row, median};

/// The sides take turns this many times, so that a busy moment on the machine falls on them all.
const ROUNDS: usize = 15;

pub fn compare(sandbox: &Sandbox) -> Result<()> {
    let worker = build_worker(&sandbox.course())?;
    let mut crowds = Vec::new();
    for count in [200, 2_000, 20_000, 100_000] {
        crowds.push(measure(count, &worker)?);
    }
    for kind in 0..crowds[0].len() {
        for rows in &crowds {
            println!("{}", rows[kind]);
        }
    }
    println!("{}", player_systems());
    Ok(())
}

/// The three games, with the same crowd in each.
struct Sides {
    ours: Crowd<Ours>,
    hecs: Crowd<Hecs>,
    bevy: Crowd<Bevy>,
    canvas: Canvas,
    pixmap: Pixmap,
}

impl Sides {
    fn new(count: usize) -> Result<Self> {
        let (width, height) = (Canvas::COLUMNS as u32, Canvas::ROWS as u32);
        Ok(Self {
            ours: Crowd::new(count),
            hecs: Crowd::new(count),
            bevy: Crowd::new(count),
            canvas: Canvas::default(),
            pixmap: Pixmap::new(width, height).context("an empty canvas")?,
        })
    }

    fn require_agreement(&mut self) -> Result<()> {
        let report = self.ours.session.report();
        agreement::same_game(&report, &self.hecs.session.report()).context("against hecs")?;
        agreement::same_game(&report, &self.bevy.session.report()).context("against bevy_ecs")?;
        ours::draw(&self.ours.session, &mut self.canvas);
        peers::draw(&self.hecs.session, &mut self.pixmap);
        agreement::same_picture(&self.canvas, &self.pixmap)
    }
}

/// One row of each kind, for `count` asteroids.
fn measure(count: usize, worker: &Path) -> Result<[String; 5]> {
    let mut sides = Sides::new(count)?;
    sides.require_agreement()?;
    let Sides {
        ours,
        hecs,
        bevy,
        canvas,
        pixmap,
    } = &mut sides;
    let row = |name, target| Comparison::new(&format!("{name}, {count}"), target);
    let frames = 200_000 / count + 2;

    let mut release = row(
        "Frame, release",
        Target::Faster(if count == 200 { 2.5 } else { 3.0 }),
    );
    let mut plain = row("Frame, `cargo run`", Target::Faster(2.0));
    let mut worker = Running::start(Command::new(worker).arg(count.to_string()))?;
    for _ in 0..ROUNDS {
        worker.write_line(&frames.to_string())?;
        let unreleased = worker.read_line()?.parse()?;
        let theirs = hecs.time_frames(frames, |it| peers::draw(it, pixmap));
        plain.add(unreleased, theirs);
        release.add(
            ours.time_frames(frames, |it| ours::draw(it, canvas)),
            theirs,
        );
    }
    // Bevy draws nothing, but has to reach the same update.
    bevy.time_systems(ROUNDS * frames);

    let mut against_hecs = row("Systems, release", Target::AtMost(1.5));
    let mut against_bevy = row("Systems against bevy_ecs, release", Target::AtMost(1.5));
    for _ in 0..ROUNDS {
        let seconds = ours.time_systems(10 * frames);
        against_hecs.add(seconds, hecs.time_systems(10 * frames));
        against_bevy.add(seconds, bevy.time_systems(10 * frames));
    }
    sides.require_agreement()?;

    Ok([
        release.to_string(),
        plain.to_string(),
        against_hecs.to_string(),
        against_bevy.to_string(),
        lone_row(
            &format!("Floor, {count}"),
            floor(&sides.ours.session.report()),
        ),
    ])
}

/// Adds a second program to unit 4 in a copy of the course, where it has the course's `dev` profile.
fn build_worker(course: &Path) -> Result<PathBuf> {
    let folder = course.join("unit4-collisions/src/bin/worker");
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("main.rs"), include_str!("worker.rs"))?;
    fs::write(folder.join("crowd.rs"), include_str!("crowd.rs"))?;
    fs::write(folder.join("ours.rs"), include_str!("ours.rs"))?;
    let build = ["build", "--package", "unit4-collisions", "--bin", "worker"];
    run(command("cargo", course, &build).args(["--locked", "--target-dir", "target"]))?;
    Ok(course.join("target/debug/worker"))
}

/// The seconds to write as many pixels as the frame paints, its clearing included, in straight runs.
fn floor(report: &Report) -> f64 {
    let mut buffer = vec![0_u32; Canvas::COLUMNS * Canvas::ROWS];
    let places = report.places.iter();
    let areas = places.map(|it| it.width * ((it.y + it.width).min(HEIGHT) - it.y.max(0.0)));
    let pixels = buffer.len() + areas.map(|area| area as usize).sum::<usize>();
    let times = (0..ROUNDS).map(|_| {
        let start = Instant::now();
        for done in (0..pixels).step_by(buffer.len()) {
            let run = buffer.len().min(pixels - done);
            black_box(&mut buffer[..run]).fill(black_box(1));
        }
        start.elapsed().as_secs_f64()
    });
    median(times.collect())
}

/// Unit 2 teaches that looping `players` costs the same however many asteroids there are.
fn player_systems() -> Comparison {
    let mut crowds = [100_000, 10].map(Crowd::<Ours>::new);
    let name = "Input and clamp, 100000 against 10";
    let mut comparison = Comparison::new(name, Target::AtMost(1.1));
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
        comparison.add(many, few);
    }
    comparison
}

//! The time from a saved edit to its verdict, and the time to mark a class.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::programs::{Running, command, run, time};
use crate::rustlings::Rustlings;
use crate::sandbox::{Sandbox, copy_sources, raise_player_speed};
use crate::table::{Comparison, Target, lone_row};

const ROUNDS: usize = 9;

pub fn compare(sandbox: &Sandbox) -> Result<()> {
    let rustlings = Rustlings::set_up(sandbox.path())?;
    let game = sandbox.start_game("checked-game")?;
    println!("{}", check(&game, &rustlings)?);
    println!("{}", watch(&game, &rustlings)?);

    // The first hand-in builds what every later one shares.
    marks(sandbox, &game, 1)?;
    for count in [3, 30] {
        let name = format!("`marks 4`, {count} hand-ins");
        println!("{}", lone_row(&name, marks(sandbox, &game, count)?));
    }
    Ok(())
}

fn check(game: &Path, rustlings: &Rustlings) -> Result<Comparison> {
    let mut check = command("cargo", game, &["course", "check", "4"]);
    run(&mut check)?;
    let mut row = Comparison::new("Edit to verdict, `check 4`", Target::AtMost(1.2));
    for _ in 0..ROUNDS {
        edit(game)?;
        row.add(time(&mut check)?, rustlings.time_edit()?);
    }
    Ok(row)
}

fn watch(game: &Path, rustlings: &Rustlings) -> Result<Comparison> {
    let mut watch = Running::start(&mut command("cargo", game, &["--quiet", "course", "watch"]))?;
    await_pass(&mut watch)?;
    let mut row = Comparison::new("Edit to verdict, `watch`", Target::AtMost(1.2));
    for _ in 0..ROUNDS {
        let start = Instant::now();
        edit(game)?;
        await_pass(&mut watch)?;
        row.add(start.elapsed().as_secs_f64(), rustlings.time_edit()?);
    }
    Ok(row)
}

/// Reads one report, and fails unless it is a pass: an error would come sooner.
fn await_pass(watch: &mut Running) -> Result<()> {
    let mut report = String::new();
    while !report.contains("\nWatching") {
        report += &(watch.read_line()? + "\n");
    }
    let failed = report.contains("FAILED") || report.contains("error:");
    let passed = report.contains("That is every step") && !failed;
    ensure!(passed, "`watch` did not pass the game\n{report}");
    Ok(())
}

/// Returns the seconds to mark `count` right hand-ins, none of which has been seen before.
fn marks(sandbox: &Sandbox, game: &Path, count: usize) -> Result<f64> {
    let class = sandbox.path().join(format!("class-of-{count}"));
    let hand_ins: Vec<PathBuf> = (0..count)
        .map(|n| class.join(format!("student-{n}")))
        .collect();
    for hand_in in &hand_ins {
        edit(game)?;
        copy_sources(game, hand_in)?;
    }
    let mut marks = command("cargo", &sandbox.course(), &["course", "marks", "4"]);
    let start = Instant::now();
    let table = run(marks.args(&hand_ins))?;
    let seconds = start.elapsed().as_secs_f64();
    let passes = table.lines().filter(|row| row.contains(",pass,")).count();
    ensure!(passes == count, "not every hand-in passed\n{table}");
    Ok(seconds)
}

fn edit(game: &Path) -> Result<()> {
    raise_player_speed(&game.join("src/systems.rs"))
}

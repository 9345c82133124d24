//! The time from a saved edit to its verdict, and the time to mark a class.

use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};

use crate::programs::{Running, command, run, time};
use crate::rustlings::Rustlings;
use crate::sandbox::{Sandbox, copy_sources, raise_player_speed};
use crate::table::Table;

const ROUNDS: usize = 9;

pub fn compare(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let rustlings = Rustlings::set_up(sandbox.path())?;
    let game = sandbox.start("lasers")?;
    for (unit, game) in [(6, &sandbox.start("end")?), (4, &game)] {
        let mut check = command("cargo", game, &format!("course check {unit}"));
        time(&mut check)?;
        for _ in 0..ROUNDS {
            edit(game)?;
            let name = format!("Edit to verdict, `check {unit}`");
            table.add(&name, time(&mut check)?, rustlings.time_edit()?);
        }
    }

    let mut watch = Running::start(&mut command("cargo", &game, "--quiet course watch"))?;
    await_pass(&mut watch)?;
    for _ in 0..ROUNDS {
        let start = Instant::now();
        edit(&game)?;
        await_pass(&mut watch)?;
        let seconds = start.elapsed().as_secs_f64();
        table.add("Edit to verdict, `watch`", seconds, rustlings.time_edit()?);
    }
    drop(watch);

    // The first hand-in builds what every later one shares.
    marks(sandbox, &game, 1)?;
    table.add("`marks 4`, 30 hand-ins", marks(sandbox, &game, 30)?, None);
    Ok(())
}

/// Reads one report, and fails unless it passes all of unit 4, because an error would come sooner.
fn await_pass(watch: &mut Running) -> Result<()> {
    let mut report = String::new();
    while !report.contains("\nWatching") {
        report += &(watch.read_line()? + "\n");
    }
    let passed = report.contains("4.5\n");
    ensure!(passed, "`watch` did not pass unit 4\n{report}");
    Ok(())
}

/// Returns the seconds to mark `count` right hand-ins, none of which has been seen before.
fn marks(sandbox: &Sandbox, game: &Path, count: usize) -> Result<f64> {
    let mut marks = command("cargo", &sandbox.course(), "course marks 4");
    for student in 0..count {
        let hand_in = sandbox.path().join(format!("student-{student}-of-{count}"));
        edit(game)?;
        copy_sources(game, &hand_in)?;
        marks.arg(hand_in);
    }
    let (start, table) = (Instant::now(), run(&mut marks)?);
    let passed = table.matches(",pass,").count();
    ensure!(passed == count, "not every hand-in passed\n{table}");
    Ok(start.elapsed().as_secs_f64())
}

fn edit(game: &Path) -> Result<()> {
    raise_player_speed(&game.join("src/systems.rs"))
}

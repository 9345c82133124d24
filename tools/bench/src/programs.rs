//! Running other programs, and timing them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// A program that runs in `folder`, and builds as it would for a user with no settings or cache.
pub fn command(program: impl AsRef<Path>, folder: &Path, words: &str) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(words.split_whitespace()).current_dir(folder);
    for setting in ["CARGO_TARGET_DIR", "CARGO_BUILD_BUILD_DIR", "RUSTC_WRAPPER"] {
        command.env_remove(setting);
    }
    command
}

/// Runs `command`, which must succeed, and returns its standard output.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    let succeeded = output.status.success();
    ensure!(succeeded, "{command:?} failed\n{stdout}{stderr}");
    Ok(stdout.into_owned())
}

/// The seconds that [`run`] takes.
pub fn time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    run(command).map(|_| start.elapsed().as_secs_f64())
}

/// A program that keeps running, and is stopped when this is dropped.
pub struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn()?;
        let lines = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        Ok(Self { child, lines })
    }

    pub fn read_line(&mut self) -> Result<String> {
        Ok(self.lines.next().context("the program ended early")??)
    }

    /// Asks a program from `src/bin` to run some frames, and returns the seconds that one took.
    pub fn time_frames(&mut self, frames: usize) -> Result<f64> {
        writeln!(self.child.stdin.as_ref().context("no pipe")?, "{frames}")?;
        Ok(self.read_line()?.parse()?)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

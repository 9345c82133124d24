//! Running other programs, and timing them.

use std::io::{BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

/// A program that runs in `folder`, and builds wherever it would for a user with no settings.
pub fn command(program: impl AsRef<Path>, folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(arguments).current_dir(folder);
    command.env_remove("CARGO_TARGET_DIR");
    command.env_remove("CARGO_BUILD_BUILD_DIR");
    command
}

/// Runs `command`, which must succeed, and returns its standard output.
pub fn run(command: &mut Command) -> Result<String> {
    let output = command.output();
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    let [stdout, stderr] = [&output.stdout, &output.stderr].map(|it| String::from_utf8_lossy(it));
    ensure!(
        output.status.success(),
        "{command:?} failed\n{stdout}{stderr}"
    );
    Ok(stdout.into_owned())
}

/// Runs `command`, which must succeed, and returns the seconds that it took.
pub fn time(command: &mut Command) -> Result<f64> {
    let start = Instant::now();
    run(command)?;
    Ok(start.elapsed().as_secs_f64())
}

/// A program that keeps running, and is stopped when this is dropped.
pub struct Running {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut child = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let lines = BufReader::new(child.stdout.take().context("no pipe")?).lines();
        Ok(Self { child, lines })
    }

    pub fn write_line(&mut self, line: &str) -> Result<()> {
        Ok(writeln!(
            self.child.stdin.as_ref().context("no pipe")?,
            "{line}"
        )?)
    }

    pub fn read_line(&mut self) -> Result<String> {
        Ok(self.lines.next().context("the program ended early")??)
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

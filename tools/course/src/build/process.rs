//! Following a child process to its end, within a time limit.

use std::io::{self, BufRead, BufReader, IsTerminal, Read};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};

/// A longer line arrives in pieces, so that no output can fill our memory.
const LONGEST_LINE: u64 = 1 << 20;
const TICK: Duration = Duration::from_millis(100);
/// How long to wait for the last lines of a child that has ended.
const TICKS_AFTER_EXIT: u32 = 20;

/// Calls `on_line` with each line that `command` prints, on either stream. Returns `None` if the
/// command had to be stopped. After a second, a terminal is shown what the command is `doing`.
///
/// The command's standard input closes when this program ends, which tells it to end too.
pub fn follow(
    mut command: Command,
    doing: &str,
    limit: Duration,
    mut on_line: impl FnMut(&str),
) -> Result<Option<ExitStatus>> {
    let (reader, writer) = io::pipe()?;
    command
        .stdin(Stdio::piped())
        .stdout(writer.try_clone()?)
        .stderr(writer);
    let problem = format!("cannot run {}", command.get_program().display());
    let mut child = command.spawn().context(problem)?;
    // The command holds our copy of the pipe's other end, which would keep the pipe open.
    drop(command);

    let (sender, lines) = sync_channel(16);
    thread::spawn(move || {
        let mut reader = BufReader::new(reader);
        loop {
            let mut line = Vec::new();
            let mut piece = reader.by_ref().take(LONGEST_LINE);
            let read = piece.read_until(b'\n', &mut line);
            if !matches!(read, Ok(1..)) || sender.send(line).is_err() {
                break;
            }
        }
    });

    let (mut spent, mut woke, mut shown) = (Duration::ZERO, Instant::now(), 0);
    let mut quiet_ticks = 0;
    let ended = loop {
        match lines.recv_timeout(TICK) {
            Ok(line) => on_line(String::from_utf8_lossy(&line).trim_end_matches(['\r', '\n'])),
            Err(RecvTimeoutError::Disconnected) => break true,
            // A process that the child started, such as a compiler's server, may keep the pipe open.
            Err(RecvTimeoutError::Timeout) if quiet_ticks == TICKS_AFTER_EXIT => break true,
            Err(RecvTimeoutError::Timeout) if child.try_wait()?.is_some() => quiet_ticks += 1,
            Err(RecvTimeoutError::Timeout) => {}
        }
        // Time in which the machine was asleep or overloaded does not count against the child.
        spent += woke.elapsed().min(2 * TICK);
        woke = Instant::now();
        if spent >= limit {
            break false;
        }
        if spent.as_secs() > shown && io::stderr().is_terminal() {
            shown = spent.as_secs();
            eprint!("\r{doing}: {shown} s");
        }
    };
    if shown > 0 {
        eprint!("\r{:1$}\r", "", doing.len() + 10);
    }
    if !ended {
        child.kill()?;
    }
    let status = child.wait()?;
    Ok(ended.then_some(status))
}

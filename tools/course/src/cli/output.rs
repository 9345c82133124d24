//! Standard output, for a reader that may be a terminal, a file or `head`.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::process::{Command, Stdio};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

pub fn is_terminal() -> bool {
    io::stdout().is_terminal()
}

pub fn has_color() -> bool {
    let wanted = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    wanted && is_terminal() && anstyle_query::windows::enable_ansi_colors() != Some(false)
}

pub fn print(text: &str) -> Result<()> {
    write(io::stdout(), text)
}

/// Shows `text` in git's pager, so that the user's own pager settings apply.
pub fn page(text: &str) -> Result<()> {
    let mut git = Command::new("git");
    git.args(["--paginate", "-c", "alias.course-page=!cat", "course-page"]);
    let Ok(mut pager) = git.stdin(Stdio::piped()).spawn() else {
        return print(text);
    };
    if let Some(input) = pager.stdin.take() {
        write(input, text)?;
    }
    pager.wait()?;
    Ok(())
}

/// A reader that stops early is not an error, and must not change a check's verdict.
fn write(mut reader: impl Write, text: &str) -> Result<()> {
    let written = reader.write_all(text.as_bytes());
    match written.and_then(|()| reader.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(()),
    }
}

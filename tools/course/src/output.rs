//! Standard output, for a reader that may be a terminal, a file or `head`.

use std::io::{self, ErrorKind, Write};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;

pub struct Output(Box<dyn Write>);

impl Output {
    pub fn plain() -> Output {
        Output(Box::new(io::stdout()))
    }

    /// Also says whether to use colour. A pipe gets the bytes untouched, as a patch must.
    pub fn in_color_if_possible() -> (Output, bool) {
        match AutoStream::choice(&io::stdout()) {
            ColorChoice::Never => (Output::plain(), false),
            _ => (Output(Box::new(anstream::stdout())), true),
        }
    }

    /// Writes the whole result of a command that has succeeded.
    pub fn print(&mut self, text: &str) -> Result<bool> {
        self.write_all(text.as_bytes())?;
        Ok(true)
    }
}

impl Write for Output {
    /// A reader that stops early is no error, and must not change a check's verdict.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self.0.write(bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(bytes.len()),
            written => written,
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

//! What a game binary writes: text and screenshots.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;
use std::{fs, process};

use crate::error::Error;

pub(super) fn print(text: &dyn Display) -> Result<(), Error> {
    let mut output = BufWriter::new(io::stdout().lock());
    match write!(output, "{text}").and_then(|()| output.flush()) {
        // A reader such as `head` may stop early: it has all that it wanted.
        Err(cause) if cause.kind() != ErrorKind::BrokenPipe => {
            Err(Error(format!("cannot write to standard output: {cause}")))
        }
        _ => Ok(()),
    }
}

pub(super) fn print_error(error: &dyn Display) {
    // Not `eprintln!`, whose panic on a closed pipe would keep the watchdog from ending the game.
    let _ = writeln!(io::stderr(), "error: {error}");
}

pub(super) fn print_note(note: &dyn Display) {
    let _ = writeln!(io::stderr(), "note: {note}");
}

/// Writes beside the file and then renames, so that a failure leaves the old file whole.
pub(super) fn replace_file(path: &Path, contents: &[u8]) -> Result<(), Error> {
    // A link to a file stays a link.
    let linked = fs::canonicalize(path).ok().filter(|file| file.is_file());
    let file = linked.as_deref().unwrap_or(path);
    let draft = file.with_file_name(format!(".draft-{}", process::id()));
    fs::write(&draft, contents)
        .and_then(|()| fs::rename(&draft, file))
        .map_err(|cause| {
            let _ = fs::remove_file(&draft);
            Error::file("write", path, &cause)
        })
}

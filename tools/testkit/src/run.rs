//! Running a program to its end.

use std::fs;
use std::path::Path;
use std::process::Command;

use crate::Picture;

/// How a program ended, and what it printed.
#[derive(Debug)]
pub struct Run {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `command` to its end.
#[track_caller]
pub fn run(command: &mut Command) -> Run {
    let output = command.output();
    let output = output.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    Run {
        code: output.status.code(),
        stdout: String::from_utf8_lossy_owned(output.stdout),
        stderr: String::from_utf8_lossy_owned(output.stderr),
    }
}

/// Has a game binary play `lines`, a replay joined with `;`, and returns its dump and last frame.
#[track_caller]
pub fn run_replay(program: &Path, lines: &str) -> (Run, Picture) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("r"), lines.replace(';', "\n")).unwrap();
    let mut game = Command::new(program);
    game.args(["--replay", "r", "--dump", "--screenshot", "last.png"]);
    let ended = run(game.current_dir(&folder));
    assert_eq!(ended.code, Some(0), "{ended:?}");
    let png = fs::read(folder.path().join("last.png")).unwrap();
    (ended, Picture::decode(&png).unwrap())
}

impl Run {
    /// Asserts that the program succeeded, and returns its standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.code, Some(0), "{}{}", self.stdout, self.stderr);
        self.stdout
    }

    /// Asserts that the program failed with a one-line error that contains `message`.
    #[track_caller]
    pub fn fails_with(self, message: &str) {
        assert_eq!(self.code, Some(1), "{self:?}");
        assert!(self.stderr.starts_with("error: "), "{self:?}");
        assert!(self.stderr.contains(message), "no `{message}` in {self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
    }
}

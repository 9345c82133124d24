//! Helpers for the tests of `cargo course`.

#![allow(dead_code, reason = "each test file uses only some of them")]

pub mod released;
pub mod tiny;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use course::{Course, Point, Source};
use tempfile::TempDir;
use testkit::{Run, run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_course");

/// The top of a course: the real one, or a tiny one.
pub struct Checkout(pub PathBuf);

impl Checkout {
    pub fn real() -> Checkout {
        let package = Path::new(env!("CARGO_MANIFEST_DIR"));
        Checkout(package.ancestors().nth(2).unwrap().to_owned())
    }

    pub fn course(&self) -> Course {
        let mut course = Course::open(&self.0).unwrap_or_else(|error| panic!("{error:#}"));
        course.target = Path::new(PROGRAM).ancestors().nth(2).unwrap().to_owned();
        course
    }

    /// `cargo course` of this checkout, to be run in `folder`.
    pub fn command(&self, folder: impl AsRef<Path>, arguments: &[&str]) -> Command {
        let mut command = Command::new(PROGRAM);
        command.env("CARGO_MANIFEST_DIR", self.0.join("tools/course"));
        command.args(arguments).current_dir(folder);
        command
    }

    /// The same, under Linux's `script`, whose output is all that a terminal would be sent.
    pub fn on_a_terminal(&self, folder: impl AsRef<Path>, arguments: &str) -> Command {
        let mut script = Command::new("script");
        let command = format!("stty ${{TERMINAL:-sane}}; exec \"$TOOL\" {arguments}");
        script
            .args(["-qec", &command, "/dev/null"])
            .env("SHELL", "/bin/sh");
        script.env("CARGO_MANIFEST_DIR", self.0.join("tools/course"));
        script.env("TOOL", PROGRAM).current_dir(folder);
        script
    }

    pub fn run(&self, folder: impl AsRef<Path>, arguments: &[&str]) -> Run {
        run(&mut self.command(folder, arguments))
    }

    pub fn point(&self, text: &str) -> Point {
        self.course().point(text).unwrap().unwrap()
    }

    /// The finished game at a point such as `2.3`.
    pub fn source(&self, point: &str) -> Source {
        self.course().after(&self.point(point)).unwrap()
    }

    /// Checks `source` as a hand-in. Games of one `name` replace each other, with the old dates of
    /// an unpacked archive, which must not make cargo reuse the one before.
    pub fn check(&self, name: &str, source: &Source, arguments: &[&str]) -> Run {
        let folder = scratch(name);
        let _ = fs::remove_dir_all(&folder);
        source.write(&folder).unwrap();
        for name in source.files.keys() {
            let file = fs::File::options().write(true).open(folder.join(name));
            file.unwrap().set_modified(std::time::UNIX_EPOCH).unwrap();
        }
        self.run(&folder, &[&["check"], arguments, &["."]].concat())
    }
}

/// The real game at the end of unit 4, with its `main.rs`.
pub fn finished_game() -> Source {
    let real = Checkout::real();
    let (mut game, main) = (real.source("4"), real.course().main_rs("my_game").unwrap());
    game.files.insert("src/main.rs".to_owned(), main.into());
    game
}

/// A folder that is the same in every run, so that what was built for it is used again.
pub fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

/// Runs cargo as a learner would, without what `cargo test` has put in our environment.
pub fn cargo(folder: impl AsRef<Path>, arguments: &str) -> Run {
    cargo_with(folder, arguments, &[])
}

/// The same, with some environment variables of the learner's own.
pub fn cargo_with(folder: impl AsRef<Path>, arguments: &str, settings: &[(&str, &str)]) -> Run {
    let mut cargo = Command::new(env!("CARGO"));
    for name in [
        "CARGO_MANIFEST_DIR",
        "CARGO_TARGET_DIR",
        "INSTA_UPDATE",
        "CI",
    ] {
        cargo.env_remove(name);
    }
    cargo.envs(settings.iter().copied());
    run(cargo.args(arguments.split(' ')).current_dir(folder))
}

pub fn git(folder: impl AsRef<Path>, arguments: &str) -> String {
    let mut git = Command::new("git");
    git.args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
    run(git.args(arguments.split(' ')).current_dir(folder)).succeeds()
}

/// `source` with one piece of text replaced wherever it is, which must be somewhere.
#[track_caller]
pub fn edited(mut source: Source, from: &str, to: &str) -> Source {
    let before = source.clone();
    for bytes in source.files.values_mut() {
        *bytes = str::from_utf8(bytes).unwrap().replace(from, to).into();
    }
    assert!(source != before || from == to, "`{from}` is nowhere");
    source
}

/// Replaces a piece of text in a file, which must have it.
#[track_caller]
pub fn replace(path: impl AsRef<Path>, from: &str, to: &str) {
    let text = read(&path);
    assert!(text.contains(from), "no `{from}` in {text}");
    write(path, &text.replace(from, to));
}

#[track_caller]
pub fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

pub fn write(path: impl AsRef<Path>, text: &str) {
    fs::create_dir_all(path.as_ref().parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// Copies a folder, with new dates as `cp -r` gives. A file that would not change keeps its date.
pub fn copy(from: &Path, to: &Path) {
    for entry in walkdir::WalkDir::new(from) {
        let entry = entry.unwrap();
        let copy: PathBuf = to
            .join(entry.path().strip_prefix(from).unwrap())
            .components()
            .collect();
        if entry.file_type().is_dir() {
            fs::create_dir_all(copy).unwrap();
        } else if fs::read(&copy).ok() != fs::read(entry.path()).ok() {
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::write(&copy, fs::read(entry.path()).unwrap()).unwrap();
            fs::set_permissions(copy, entry.path().metadata().unwrap().permissions()).unwrap();
        }
    }
}

/// A folder with nothing but `src/`.
pub fn hand_in(source: &Source) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    source.write(folder.path()).unwrap();
    folder
}

#[track_caller]
pub fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no `{part}` in:\n{text}");
}

//! Helpers for the tests of the course.

#![allow(dead_code, reason = "each test file uses only some of them")]

use std::path::Path;
use std::process::Command;

use course::{Course, Point, Source};
use tempfile::TempDir;
use testkit::{Run, run};

const PROGRAM: &str = env!("CARGO_BIN_EXE_course");

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .ancestors()
        .nth(2)
        .unwrap()
}

pub fn course() -> Course {
    Course::open(root(), Path::new(PROGRAM).ancestors().nth(2).unwrap()).unwrap()
}

/// Runs `cargo course` in `folder`.
pub fn cargo_course(folder: impl AsRef<Path>, arguments: &[&str]) -> Run {
    run(Command::new(PROGRAM).args(arguments).current_dir(folder))
}

/// The finished game at a point such as `2.3`.
pub fn source(point: &str) -> Source {
    course().after(point.parse().unwrap()).unwrap()
}

/// `source` with one piece of text replaced, in the one file that has it.
pub fn edited(mut source: Source, from: &str, to: &str) -> Source {
    let texts = source
        .files
        .values_mut()
        .map(|bytes| (String::from_utf8(bytes.clone()).unwrap(), bytes));
    let mut found: Vec<_> = texts.filter(|(text, _)| text.contains(from)).collect();
    assert_eq!(found.len(), 1, "`{from}` must be in one file");
    let (text, bytes) = found.remove(0);
    *bytes = text.replace(from, to).into_bytes();
    source
}

/// A hand-in: a folder with nothing but `src/`.
pub fn hand_in(source: &Source) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    source.write(folder.path()).unwrap();
    folder
}

/// Every step of the course, in order.
pub fn steps(course: &Course) -> Vec<Point> {
    let steps = course.lessons.iter().flat_map(|lesson| &lesson.steps);
    steps.map(|step| step.point).collect()
}

/// Runs `cargo course check` in-process, and returns its verdict and its report. Games of one
/// `name` replace each other, which keeps the target folder small.
pub fn check(name: &str, point: Point, source: &Source) -> (bool, String) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = std::fs::remove_dir_all(&folder);
    source.write(&folder).unwrap();
    let mut report = Vec::new();
    let passed = course::check(&course(), point, &folder, &mut report).unwrap();
    (passed, String::from_utf8(report).unwrap())
}

/// Builds a game. Returns the program and the warnings, or else the compiler's errors.
pub fn build(name: &str, source: &Source) -> Result<(std::path::PathBuf, String), String> {
    let scratch = course::Scratch::new(&course(), Path::new(name), source).unwrap();
    match scratch.build(&["--bins"]).unwrap() {
        course::Build::Built { program, warnings } => Ok((program, warnings)),
        course::Build::Failed(errors) => Err(errors),
    }
}

//! The engine's command line, through a real game binary that has no display.

use std::fs;
use std::process::{Command, Stdio};

use tempfile::TempDir;
use testkit::{Picture, Run, play, run};
use unit4_collisions::AsteroidDodge;

/// An empty folder to run the game in.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(name: &str, contents: impl AsRef<[u8]>) -> Self {
        let folder = Self::new();
        fs::write(folder.0.path().join(name), contents).unwrap();
        folder
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_unit4-collisions"));
        command.args(arguments.split_whitespace());
        command.current_dir(&self.0).env_remove("DISPLAY");
        command
    }

    fn run(&self, arguments: &str) -> Run {
        run(&mut self.command(arguments))
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }
}

fn report(replay: &str) -> String {
    play::<AsteroidDodge>(replay).report().to_string()
}

#[test]
fn a_dump_prints_values_then_buckets_with_their_rows() {
    let dump = Folder::new().run("--dump").succeeds();
    let (values, buckets) = dump
        .split_once("positions (1)\n  1v1 Position { x: ")
        .unwrap();
    assert!(values.contains("\nscore = 0\nphase = Playing\n"), "{dump}");
    assert!(
        buckets.contains("\nplayers (1)\n  1v1 Player\nasteroids (0)\n"),
        "{dump}"
    );
    assert!(!buckets.contains(" = "), "{dump}");
}

#[test]
fn the_flags_override_a_replays_seed_and_length() {
    let folder = Folder::with("r", "seed 7\n40 left");
    for (flags, same_as) in [
        ("--replay r", "seed 7;40 left"),
        ("--replay r --seed 8", "seed 8;40 left"),
        ("--replay r --frames 35", "seed 7;35 left"),
        ("--replay r --frames=100", "seed 7;40 left;60"),
        ("--frames 100", "seed 0;100"),
        ("--replay r --from 10", "seed 7;40 left"),
        ("--replay r --from 100", "seed 7;40 left;60"),
    ] {
        let dump = folder.run(&format!("--dump {flags}")).succeeds();
        assert_eq!(dump, report(same_as), "{flags}");
    }
}

#[test]
fn a_screenshot_is_the_last_frame() {
    let folder = Folder::with("a.png", "an older picture");
    folder.run("--frames 200 --screenshot a.png").succeeds();
    let saved = Picture::decode(&folder.read("a.png")).unwrap();
    assert_eq!(saved, Picture::from(&play::<AsteroidDodge>("200").frame()));
}

#[test]
#[cfg(unix)]
fn a_screenshot_that_fails_part_way_leaves_the_old_file_whole() {
    let folder = Folder::with("a.png", "precious");
    let small_disk = r#"trap "" XFSZ; ulimit -f 1; exec "$0" --screenshot a.png"#;
    let mut game = Command::new("sh");
    game.args(["-c", small_disk, env!("CARGO_BIN_EXE_unit4-collisions")]);
    run(game.current_dir(&folder.0)).fails_with("cannot write a.png");
    assert_eq!(folder.read("a.png"), b"precious");
    assert_eq!(fs::read_dir(&folder.0).unwrap().count(), 1);
}

#[test]
fn a_recording_holds_the_seed_and_every_update() {
    let folder = Folder::with("r", "5 LEFT\n7 left\n2 click 1 2");
    let flags = "--dump --replay r --seed 9 --frames 20 --record out";
    folder.run(flags).succeeds();
    let recording = "\
seed 9
# Recorded by unit4-collisions: Asteroid Dodge
12 left
8 click 1 2
";
    assert_eq!(String::from_utf8(folder.read("out")).unwrap(), recording);
}

#[test]
fn neither_a_recording_nor_a_screenshot_overwrites_other_work() {
    let folder = Folder::with("mine.rs", "precious");
    let record = folder.run("--dump --record mine.rs");
    record.fails_with("mine.rs already exists");
    folder.run("--screenshot mine.rs").fails_with(".png");
    assert_eq!(folder.read("mine.rs"), b"precious");
}

#[test]
fn help_and_version_name_the_binary() {
    let help = Folder::new().run("--help").succeeds();
    assert!(help.starts_with("Usage: unit4-collisions"));
    let version = format!("unit4-collisions {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(Folder::new().run("--version").succeeds(), version);
}

#[test]
fn bad_input_gets_one_line_that_names_it() {
    let folder = Folder::with("bad", "seed 1\n\n30 lfet\n");
    for (flags, message) in [
        ("--fast", "'--fast'"),
        ("stray", "\"stray\""),
        ("--dump=yes", "--dump"),
        ("--seed", "missing argument for option '--seed'"),
        ("--seed -1", "--seed takes a whole number"),
        ("--frames 1e3", "not \"1e3\""),
        ("--frames 5184001", "24 hours"),
        ("--from 5184001", "--from (24 hours at most)"),
        ("--from 9 --frames 8", "--from must not be larger"),
        ("--scale 3", "from 1 to 2"),
        ("--record a.png --screenshot a.png", "would overwrite"),
        ("--record --dump", "takes a file name"),
        ("--replay absent", "cannot read absent"),
        ("--replay .", "cannot read ."),
        ("--replay bad", "bad, line 3: expected left, right"),
        ("--replay bad", "found `lfet`"),
        ("--screenshot no/a.png", "cannot write no/a.png"),
        ("--dump --record no/r", "cannot write no/r"),
    ] {
        folder.run(flags).fails_with(message);
    }
}

#[test]
fn a_replay_may_be_16_mib_and_no_more() {
    let replay = |bytes| Folder::with("r", "#".repeat(bytes)).run("--dump --replay r");
    replay(16 << 20).succeeds();
    replay((16 << 20) + 1).fails_with("r is over the replay limit of 16 MiB");
}

#[test]
fn a_pipe_closed_before_the_dump_is_no_error() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let folder = Folder::new();
    let ended = run(folder.command("--dump").stdout(Stdio::from(writer)));
    assert_eq!((ended.code, ended.stderr.as_str()), (Some(0), ""));
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    run(Folder::new().command("--dump").stdout(full)).fails_with("standard output");
}

#[test]
#[cfg(target_os = "linux")]
fn having_no_display_points_to_screenshot_and_leaves_no_recording() {
    let folder = Folder::new();
    folder.run("--record r").fails_with("use --screenshot");
    assert!(!folder.0.path().join("r").exists());
}

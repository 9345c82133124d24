//! A private X11 desktop for tests of a real window. It needs Xvfb, openbox, xdotool and
//! ImageMagick, so the tests that use it are ignored by default.

use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use engine::harness::Replay;
use tempfile::TempDir;

use crate::{Picture, run};

/// A child process that does not outlive its test.
pub struct Process(Child);

impl Process {
    pub fn spawn(command: &mut Command) -> Process {
        let child = command.spawn();
        Process(child.unwrap_or_else(|error| panic!("cannot start {command:?}: {error}")))
    }

    fn signal(&self, name: &str) {
        run(Command::new("kill").args(["-s", name, &self.0.id().to_string()])).succeeds();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // TERM lets Xvfb remove its socket. CONT wakes a game that a failed test left stopped.
        if let Ok(None) = self.0.try_wait() {
            self.signal("CONT");
            self.signal("TERM");
            let _ = self.0.wait();
        }
    }
}

/// An X server of its own, with a window manager.
pub struct Desktop {
    display: String,
    _manager: Process,
    _server: Process,
}

impl Desktop {
    /// A desktop with room for `--scale 2`.
    pub fn start() -> Desktop {
        Self::with_screen("1920x1400x24")
    }

    /// A desktop whose `screen` is written as width, height and bits of colour: `800x600x24`.
    pub fn with_screen(screen: &str) -> Desktop {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -nolisten tcp -noreset -screen 0".split(' '));
        xvfb.arg(screen);
        let mut server = Process::spawn(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut number = String::new();
        let mut output = BufReader::new(server.0.stdout.take().unwrap());
        output.read_line(&mut number).unwrap();
        let display = format!(":{}", number.trim());

        // openbox runs its start-up command once it is ready to manage windows.
        let mut openbox = Command::new("openbox");
        openbox
            .args(["--startup", "echo ready"])
            .env("DISPLAY", &display);
        let mut manager = Process::spawn(openbox.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut lines = BufReader::new(manager.0.stdout.as_mut().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap() == "ready"), "openbox died");
        Desktop {
            display,
            _manager: manager,
            _server: server,
        }
    }

    /// Starts a game with `--record`, and waits until its window has the focus.
    pub fn open(&self, program: &str, arguments: &[&str]) -> GameWindow<'_> {
        self.open_command(self.command(program).args(arguments))
    }

    /// As [`open`](Self::open), for a game made by [`command`](Self::command).
    pub fn open_command(&self, game: &mut Command) -> GameWindow<'_> {
        let folder = tempfile::tempdir().unwrap();
        let recording = folder.path().join("played.replay");
        let active = || run(self.command("xdotool").arg("getactivewindow")).stdout;
        let before = active();
        let process = Process::spawn(game.arg("--record").arg(&recording));
        wait_until("the window has the focus", || {
            ![before.as_str(), ""].contains(&active().as_str()) && recording.exists()
        });
        GameWindow {
            id: active().trim().to_owned(),
            desktop: self,
            process,
            recording,
            _folder: folder,
        }
    }

    /// Runs xdotool commands, such as `keydown Left sleep 0.1 keyup Left`.
    pub fn xdotool(&self, commands: &str) -> String {
        run(self.command("xdotool").args(commands.split_whitespace())).succeeds()
    }

    /// What the whole screen shows.
    pub fn picture(&self) -> Picture {
        self.picture_of("root")
    }

    fn picture_of(&self, window: &str) -> Picture {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("window.png");
        let mut import = self.command("import");
        run(import.args(["-silent", "-window", window]).arg(&path)).succeeds();
        Picture::decode(&fs::read(path).unwrap()).unwrap()
    }

    /// A command that will use this desktop.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display);
        command
    }
}

/// A running game, which records itself.
pub struct GameWindow<'a> {
    /// The window's id, for xdotool.
    pub id: String,
    desktop: &'a Desktop,
    process: Process,
    recording: PathBuf,
    _folder: TempDir,
}

impl GameWindow<'_> {
    pub fn recording_path(&self) -> &Path {
        &self.recording
    }

    /// What has been played so far.
    pub fn recording(&self) -> Replay {
        Replay::read(&self.recording).unwrap()
    }

    /// Waits until the game has run this many more updates.
    pub fn wait_updates(&self, updates: u32) {
        self.wait_until_played(self.recording().updates() + updates);
    }

    /// Waits until the game has run this many updates in all.
    pub fn wait_until_played(&self, goal: u32) {
        wait_until("the game plays on", || self.recording().updates() >= goal);
    }

    pub fn wait_until_paused(&self) {
        self.wait_for_title("paused");
    }

    #[track_caller]
    pub fn wait_for_title(&self, part: &str) {
        let title = || self.desktop.xdotool(&format!("getwindowname {}", self.id));
        wait_until(&format!("the title has `{part}`"), || {
            title().contains(part)
        });
    }

    /// What the X server shows in the window.
    pub fn picture(&self) -> Picture {
        self.desktop.picture_of(&self.id)
    }

    /// Sends a signal such as `STOP` or `CONT`.
    pub fn signal(&self, name: &str) {
        self.process.signal(name);
    }

    /// Waits for the game to exit, and returns its exit code.
    pub fn exit_code(&mut self) -> Option<i32> {
        let child = &mut self.process.0;
        wait_until("the game exits", || child.try_wait().unwrap().is_some());
        child.wait().unwrap().code()
    }
}

/// Polls `condition`, and fails the test if it is still false after 20 seconds.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        let patient = start.elapsed() < Duration::from_secs(20);
        assert!(patient, "gave up waiting until {what}");
        thread::sleep(Duration::from_millis(20));
    }
}

//! Which WAV files are accepted, and what a real window really plays. The tests of a window are
//! ignored by default: run them with `cargo test -p dodge-engine --test sound -- --ignored`.

use std::panic::catch_unwind;

use engine::{Sound, sound};

const HIT: Sound = sound!("hit.wav");

#[test]
fn a_sound_shows_as_its_name_and_its_volume_stays_between_0_and_1() {
    assert_eq!(format!("{:?}", HIT.volume(0.5)), "hit.wav");
    let volumes = [f32::NAN, -1.0, 0.25, 7.0].map(|volume| HIT.volume(volume).volume);
    assert_eq!(volumes, [0.0, 0.0, 0.25, 1.0]);
}

#[test]
fn a_bad_file_is_named_with_what_is_wrong() {
    let problem = |file: Vec<u8>| {
        let panic = catch_unwind(|| Sound::new("a.wav", "assets/a.wav", file.leak())).err()?;
        Some(*panic.downcast::<String>().unwrap())
    };
    let changed = |at: usize, bytes: &[u8]| {
        [&HIT.bytes[..at], bytes, &HIT.bytes[at + bytes.len()..]].concat()
    };
    for (file, expected) in [
        (Vec::new(), "is not a WAV file"),
        (
            b"ID3 an MP3 file that was renamed".to_vec(),
            "is not a WAV file",
        ),
        (changed(20, &[0x11]), "is a compressed WAV file"),
        (changed(16, &[0xff; 4]), "is a damaged or empty WAV file"),
        (HIT.bytes[..44].to_vec(), "is a damaged or empty WAV file"),
    ] {
        let message = problem(file).unwrap();
        assert!(
            message.starts_with(&format!("assets/a.wav {expected}")),
            "{message}"
        );
    }
    // A program that writes to a pipe cannot go back to fill in the length of the data.
    assert_eq!(problem(changed(40, &[0xff; 4])), None);
}

#[test]
fn the_manual_shows_the_game_that_these_tests_play() {
    let manual = include_str!("../../docs/engine.md").replace('\r', "");
    assert!(manual.contains(&include_str!("../examples/catch.rs").replace('\r', "")));
}

#[cfg(target_os = "linux")]
mod common;

/// `examples/catch.rs` loops a tone of 200 Hz at a level of 0.2. When its ship is caught, it plays
/// a tone of 1000 Hz at 0.4 for 0.3 seconds.
#[cfg(target_os = "linux")]
mod a_real_window {
    use std::f32::consts::TAU;
    use std::fs::{self, File};
    use std::process::{Command, Stdio};

    use tempfile::TempDir;
    use testkit::desktop::{Desktop, Process, wait_until};
    use testkit::{replay, run};

    use crate::common::build_example;

    /// Catches the ship in update 60.
    const CATCH: &str = "59;1 click 150 150";

    /// A PulseAudio server of its own, with a sink that plays nothing, and a recording of that sink.
    struct Studio {
        _recorder: Process,
        _server: Process,
        folder: TempDir,
    }

    /// The level of each tone during a hundredth of a second.
    #[derive(Debug, Clone, Copy)]
    struct Moment {
        music: f32,
        hit: f32,
    }

    impl Studio {
        fn start() -> Studio {
            let folder = tempfile::tempdir().unwrap();
            let socket = folder.path().join("socket");
            let protocol = format!("module-native-protocol-unix socket={}", socket.display());
            let mut server = private(Command::new("pulseaudio"), &folder);
            server.args([
                "-n",
                "--exit-idle-time=-1",
                "--use-pid-file=no",
                "--log-target=null",
            ]);
            server.args(["-L", "module-null-sink rate=48000", "-L", &protocol]);
            let server = Process::spawn(server.stderr(Stdio::null()));
            wait_until("PulseAudio starts", || socket.exists());

            let mut recorder = private(Command::new("parec"), &folder);
            recorder.args(["--device=null.monitor", "--latency-msec=50"]);
            recorder.args(["--format=float32le", "--rate=48000", "--channels=1"]);
            recorder.stdout(File::create(folder.path().join("heard")).unwrap());
            let studio = Studio {
                _recorder: Process::spawn(&mut recorder),
                _server: server,
                folder,
            };
            studio.listen(10);
            studio
        }

        fn heard(&self) -> Vec<Moment> {
            let bytes = fs::read(self.folder.path().join("heard")).unwrap();
            let samples: Vec<f32> = bytes
                .as_chunks()
                .0
                .iter()
                .map(|it| f32::from_le_bytes(*it))
                .collect();
            let moments = samples.as_chunks::<480>().0.iter().map(|samples| Moment {
                music: level(samples, 200.0),
                hit: level(samples, 1000.0),
            });
            moments.collect()
        }

        /// Waits for this many more moments, and returns them.
        fn listen(&self, moments: usize) -> Vec<Moment> {
            let start = self.heard().len();
            wait_until("more is recorded", || self.heard().len() >= start + moments);
            self.heard().split_off(start)
        }

        fn wait_for_music(&self, level: f32) {
            wait_until(&format!("the music's level is {level}"), || {
                self.listen(20)
                    .iter()
                    .all(|it| (it.music - level).abs() < 0.02)
            });
        }
    }

    /// How strong one frequency is in some samples.
    fn level(samples: &[f32], hertz: f32) -> f32 {
        let (mut across, mut up) = (0.0, 0.0);
        for (index, sample) in samples.iter().enumerate() {
            let (sin, cos) = (TAU * hertz * index as f32 / 48_000.0).sin_cos();
            (across, up) = (across + sample * cos, up + sample * sin);
        }
        2.0 * f32::hypot(across, up) / samples.len() as f32
    }

    /// Keeps `command` away from the user's own sound server and settings.
    fn private(mut command: Command, folder: &TempDir) -> Command {
        for name in ["HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"] {
            command.env(name, folder.path());
        }
        command.env("PULSE_SERVER", folder.path().join("socket"));
        command
    }

    fn game(desktop: &Desktop, folder: &TempDir, features: &str, lines: &str) -> Command {
        fs::write(folder.path().join("r"), replay(lines).to_string()).unwrap();
        let mut game = private(desktop.command(&build_example("catch", features)), folder);
        game.current_dir(folder).args(["--replay", "r"]);
        game
    }

    #[test]
    #[ignore = "needs Xvfb and PulseAudio"]
    fn a_sound_plays_once_over_looping_music_and_a_pause_or_a_step_is_silent() {
        let (desktop, studio) = (Desktop::start(), Studio::start());
        let mut game = game(&desktop, &studio.folder, "sound", &format!("{CATCH};60"));
        let window = desktop.open_command(&mut game);
        window.wait_until_paused();
        studio.wait_for_music(0.0);
        let heard = studio.heard();
        let hit: Vec<&Moment> = heard.iter().filter(|it| it.hit > 0.3).collect();
        assert!((25..=31).contains(&hit.len()), "{heard:?}");
        assert!(hit[10].hit < 0.45 && hit[10].music > 0.15, "{hit:?}");

        desktop.xdotool("key --repeat 61 --delay 1 F4 key F3 F3");
        window.wait_for_title("paused at update 61 ");
        studio.listen(30);
        assert!(
            studio.heard()[heard.len()..]
                .iter()
                .all(|it| it.music + it.hit < 0.01)
        );

        desktop.xdotool("key F2");
        window.wait_for_title("paused at update 120:");
        desktop.xdotool("key F2");
        studio.wait_for_music(0.2);
    }

    #[test]
    #[ignore = "needs Xvfb and PulseAudio"]
    fn a_muted_game_and_one_with_no_window_play_nothing() {
        let (desktop, studio) = (Desktop::start(), Studio::start());
        for flag in ["--mute", "--dump"] {
            let mut game = game(&desktop, &studio.folder, "sound", CATCH);
            let ended = run(game.args([flag, "--frames", "90"]));
            assert_eq!((ended.code, ended.stderr.as_str()), (Some(0), ""));
        }
        studio.listen(30);
        assert!(studio.heard().iter().all(|it| it.music + it.hit == 0.0));
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn with_no_device_or_no_feature_the_game_plays_on_after_one_line() {
        let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
        let mut cases = vec![("", "the engine's `sound` feature is off")];
        // With no PulseAudio server, the game would play through a sound card.
        if !fs::exists("/dev/snd").unwrap() {
            cases.push(("sound", "no sound device"));
        }
        for (features, reason) in cases {
            let ended = run(game(&desktop, &folder, features, CATCH).args(["--frames", "90"]));
            assert_eq!(
                (ended.code, ended.stderr.lines().count()),
                (Some(0), 1),
                "{ended:?}"
            );
            assert!(ended.stderr.contains(reason), "{ended:?}");
        }
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn the_mouse_is_the_pointer_and_a_drag_goes_on_along_the_edge() {
        let (desktop, folder) = (Desktop::start(), tempfile::tempdir().unwrap());
        let window = desktop.open_command(game(&desktop, &folder, "", "").arg("--mute"));
        let move_to = |point: &str| format!("mousemove --window {} {point}", window.id);
        for (commands, line) in [
            (format!("{} key F2", move_to("30 400")), "1 pointer 30 400"),
            ("mousedown 1".to_owned(), "1 drag 30 400"),
            (move_to("900 410"), "1 drag 799 410"),
            ("mouseup 1".to_owned(), "1"),
        ] {
            desktop.xdotool(&commands);
            wait_until(&format!("`{line}` is recorded"), || {
                window.recording().controls().last() == replay(line).controls().last()
            });
        }
    }
}

//! Games that never finish an update. Most of these take seconds, so they are ignored by default:
//! run them with `cargo test -p dodge-engine --test runaway -- --ignored`.

use std::sync::mpsc;
use std::time::Duration;
use std::{hint, panic, thread};

use engine::harness::{Runaway, Watchdog};

#[test]
fn memory_counts_during_a_call_and_not_after_one_that_panicked() {
    let (sender, stopped) = mpsc::channel();
    let watchdog = Watchdog::start(move |runaway| sender.send(runaway).unwrap());
    let panicking = || watchdog.watch(|| panic::resume_unwind(Box::new(())));
    assert!(panic::catch_unwind::<_, ()>(panicking).is_err());

    let _held = hint::black_box(vec![1_u8; 300 << 20]);
    thread::sleep(Duration::from_millis(100));
    assert!(stopped.try_recv().is_err());
    let runaway = watchdog.watch(|| stopped.recv_timeout(Duration::from_secs(60)));
    assert_eq!(runaway, Ok(Runaway::Memory));
}

#[cfg(target_os = "linux")]
mod common;

#[cfg(target_os = "linux")]
mod a_real_game {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};
    use std::time::Duration;
    use std::{io, thread};

    use engine::harness::Replay;
    use testkit::desktop::Desktop;
    use testkit::run;

    fn stuck() -> String {
        crate::common::build_example("stuck", "")
    }

    #[test]
    #[ignore = "slow"]
    fn endless_spawning_is_stopped_under_1_gib_and_its_recording_is_whole() {
        for seed in ["1", "2"] {
            let folder = tempfile::tempdir().unwrap();
            let limited = r#"ulimit -v 1048576; exec "$0" --seed $1 --frames 60 --dump --record r"#;
            let mut game = Command::new("sh");
            game.args(["-c", limited]);
            let ended = run(game.arg(stuck()).arg(seed).current_dir(&folder));
            ended.fails_with("a loop that spawns entities without end");
            let recording = Replay::read(&folder.path().join("r")).unwrap();
            assert_eq!(recording.updates(), 30);
        }
    }

    #[test]
    #[ignore = "slow"]
    fn an_endless_loop_is_stopped_in_draw_too() {
        let folder = tempfile::tempdir().unwrap();
        let mut game = Command::new(stuck());
        game.args(["--seed", "5", "--screenshot", "a.png"]);
        run(game.current_dir(&folder)).fails_with("a loop that never ends");
    }

    #[test]
    #[ignore = "slow"]
    fn resting_inside_an_update_as_at_a_breakpoint_is_no_runaway() {
        let mut game = Command::new(stuck());
        game.args(["--seed", "3", "--frames", "60", "--dump"]);
        game.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut game = game.spawn().unwrap();
        let mut output = BufReader::new(game.stdout.take().unwrap()).lines();
        assert_eq!(output.next().unwrap().unwrap(), "waiting");

        let id = game.id().to_string();
        run(Command::new("kill").args(["-s", "STOP", &id])).succeeds();
        thread::sleep(Duration::from_secs(6));
        run(Command::new("kill").args(["-s", "CONT", &id])).succeeds();
        thread::sleep(Duration::from_millis(200));
        // Waiting closes standard input, which lets the update end.
        assert!(game.wait().unwrap().success());
    }

    #[test]
    #[ignore = "slow"]
    fn waiting_for_a_pager_is_no_runaway_but_printing_without_end_is() {
        for (seed, seconds_unread, code) in [("7", 7, 0), ("8", 0, 1)] {
            let mut game = Command::new(stuck());
            game.args(["--seed", seed, "--frames", "60", "--dump"]);
            let mut game = game.stdout(Stdio::piped()).spawn().unwrap();
            thread::sleep(Duration::from_secs(seconds_unread));
            io::copy(&mut game.stdout.take().unwrap(), &mut io::sink()).unwrap();
            assert_eq!(game.wait().unwrap().code(), Some(code), "seed {seed}");
        }
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn a_game_that_holds_150_mib_can_step_back_again_and_again() {
        let desktop = Desktop::start();
        let replay = tempfile::NamedTempFile::new().unwrap();
        let path = replay.path().to_str().unwrap();
        let window = desktop.open(&stuck(), &["--seed", "6", "--replay", path, "--from", "9"]);
        for update in (5..=9).rev() {
            window.wait_for_title(&format!("paused at update {update}"));
            desktop.xdotool("key F4");
        }
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn endless_spawning_closes_a_window() {
        let desktop = Desktop::start();
        let replay = tempfile::NamedTempFile::new().unwrap();
        let arguments = ["--seed", "1", "--replay", replay.path().to_str().unwrap()];
        let mut window = desktop.open(&stuck(), &arguments);
        desktop.xdotool("key F2");
        assert_eq!(window.exit_code(), Some(1));
    }

    #[test]
    #[ignore = "needs Xvfb"]
    fn escape_works_during_a_step_back_that_would_take_hours() {
        let desktop = Desktop::start();
        let arguments = ["--seed", "4", "--from", "100000"];
        let mut window = desktop.open(&stuck(), &arguments);
        window.wait_until_played(100_001);
        desktop.xdotool("key F4");
        window.wait_for_title("going to update");
        desktop.xdotool("key Escape");
        assert_eq!(window.exit_code(), Some(0));
    }
}

//! The game in a real window. Run with `cargo test -p unit4-collisions --test window -- --ignored`.

use std::thread::sleep;
use std::time::{Duration, Instant};

use engine::Key;
use engine::harness::{Controls, draw_inspector};
use testkit::desktop::{Desktop, GameWindow, wait_until};
use testkit::{Picture, play, run_replay};
use unit4_collisions::AsteroidDodge;

const GAME: &str = env!("CARGO_BIN_EXE_unit4-collisions");

/// The left edge of the green ship, from the pixels that the X server shows.
fn ship_x(window: &GameWindow) -> usize {
    let picture = window.picture();
    let green = picture.pixels.iter().position(|&pixel| pixel == 0x33cc66);
    green.expect("the ship is drawn") % picture.width
}

fn wait_until_held(window: &GameWindow, keys: &[Key]) {
    wait_until(&format!("exactly {keys:?} are held"), || {
        window.recording().controls().last() == Some(Controls::holding(keys))
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn the_arrows_move_the_ship_from_wall_to_wall() {
    let desktop = Desktop::start();
    let window = desktop.open(GAME, &["--seed", "7"]);
    window.wait_updates(5);
    desktop.xdotool("keydown Left");
    wait_until("the ship is at the left wall", || ship_x(&window) == 0);
    desktop.xdotool("keyup Left keydown Right");
    wait_until("the ship is at the right wall", || ship_x(&window) == 760);
}

#[test]
#[ignore = "needs Xvfb"]
fn every_tap_of_5_ms_counts() {
    let desktop = Desktop::start();
    let window = desktop.open(GAME, &[]);
    for _ in 0..20 {
        desktop.xdotool("keydown --delay 0 Left sleep 0.005 keyup --delay 0 Left");
        window.wait_updates(4);
    }
    let mut changes: Vec<Controls> = window.recording().controls().collect();
    changes.dedup();
    changes.retain(|&controls| controls == Controls::holding(&[Key::Left]));
    assert_eq!(changes.len(), 20);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_released_in_another_window_does_not_stick() {
    let desktop = Desktop::start();
    let other = desktop.open(GAME, &[]);
    let window = desktop.open(GAME, &[]);
    desktop.xdotool("keydown Left");
    wait_until_held(&window, &[Key::Left]);
    desktop.xdotool(&format!("windowactivate --sync {} keyup Left", other.id));
    desktop.xdotool(&format!("windowactivate --sync {}", window.id));
    wait_until_held(&window, &[]);
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_exits_with_0() {
    let desktop = Desktop::start();
    let mut window = desktop.open(GAME, &[]);
    desktop.xdotool("key Escape");
    assert_eq!(window.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn the_close_button_exits_with_0() {
    let desktop = Desktop::start();
    let mut window = desktop.open(GAME, &[]);
    // openbox draws the button just above the top-right corner.
    let corner = format!("mousemove --window {} 790 0", window.id);
    desktop.xdotool(&format!("{corner} mousemove_relative -- 0 -10 click 1"));
    assert_eq!(window.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_recorded_game_replays_to_the_same_frame() {
    let desktop = Desktop::start();
    let window = desktop.open(GAME, &[]);
    desktop.xdotool("keydown Left sleep 0.5 key F1 keyup Left sleep 0.7 key F1 key Right F2");
    window.wait_until_paused();

    let recording = std::fs::read_to_string(window.recording_path()).unwrap();
    let (_, replayed) = run_replay(GAME.as_ref(), &recording);
    wait_until("the frames match", || window.picture() == replayed);
    assert!(ship_x(&window) < 380);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_replay_pauses_at_its_end_then_inspects_steps_and_hands_over() {
    let replay = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&replay, "seed 7\n40 left").unwrap();
    let desktop = Desktop::start();
    let window = desktop.open(GAME, &["--replay", replay.path().to_str().unwrap()]);
    window.wait_until_paused();
    assert_eq!(window.recording().updates(), 40);

    let hover = format!("mousemove --window {} 130 560", window.id);
    desktop.xdotool(&format!("{hover} key F1 F3 F3"));
    let session = play::<AsteroidDodge>("seed 7;40 left;2");
    let mut frame = session.frame();
    draw_inspector(session.game.as_ref(), Some((130.0, 560.0)), &mut frame);
    let expected = Picture::from(&frame);
    wait_until("the inspector shows", || window.picture() == expected);
    assert_eq!(window.recording(), testkit::replay("seed 7;40 left;2"));

    desktop.xdotool("key F2 keydown Right");
    wait_until_held(&window, &[Key::Right]);
}

#[test]
#[ignore = "needs Xvfb"]
fn frames_ends_the_game_after_exactly_that_many_updates() {
    let desktop = Desktop::start();
    let mut window = desktop.open(GAME, &["--frames", "180"]);
    assert_eq!(window.exit_code(), Some(0));
    assert_eq!(window.recording().updates(), 180);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stopped_game_resumes_with_no_flood_of_asteroids() {
    let desktop = Desktop::start();
    let window = desktop.open(GAME, &[]);
    window.wait_updates(10);
    window.signal("STOP");
    sleep(Duration::from_secs(3));
    let (before, resumed) = (window.recording().updates(), Instant::now());
    window.signal("CONT");
    window.wait_updates(30);
    // A slow machine only runs fewer updates, so this bound cannot fail by bad luck.
    let updates = window.recording().updates() - before;
    let allowed = (resumed.elapsed().as_secs_f32() + 0.25) * 60.0 + 2.0;
    assert!(updates as f32 <= allowed, "{updates} updates on resuming");
}

//! The game in a real window. Run with `cargo test -p unit4-collisions --test window -- --ignored`.

use std::thread::sleep;
use std::time::{Duration, Instant};

use engine::Key;
use engine::harness::{Controls, draw_inspector};
use tempfile::NamedTempFile;
use testkit::desktop::{Desktop, GameWindow, wait_until};
use testkit::{Picture, play, replay, run, run_replay};
use unit4_collisions::AsteroidDodge;

const GAME: &str = env!("CARGO_BIN_EXE_unit4-collisions");

/// The left edge of the green ship, from the pixels that the X server shows.
fn ship_x(window: &GameWindow) -> usize {
    ship_pixels(&window.picture())
        .first()
        .expect("the ship is drawn")
        .0
}

/// Opens the game on `lines`, a replay joined with `;`.
fn open_replay<'a>(desktop: &'a Desktop, lines: &str, flags: &[&str]) -> GameWindow<'a> {
    let file = NamedTempFile::new().unwrap();
    std::fs::write(&file, replay(lines).to_string()).unwrap();
    let mut game = desktop.command(GAME);
    desktop.open_command(game.args(flags).arg("--replay").arg(file.path()))
}

/// The frame at the end of `lines`, under the inspector.
fn inspected(lines: &str, mouse: Option<(f32, f32)>) -> Picture {
    let session = play::<AsteroidDodge>(lines);
    let mut frame = session.frame();
    draw_inspector(session.game.as_ref(), &[], mouse, &mut frame);
    Picture::from(&frame)
}

#[track_caller]
fn wait_until_shown(window: &GameWindow, lines: &str) {
    let expected = Picture::from(&play::<AsteroidDodge>(lines).frame());
    wait_until(&format!("`{lines}` shows"), || window.picture() == expected);
}

/// The pixels of the ship's colour, as (x, y).
fn ship_pixels(picture: &Picture) -> Vec<(usize, usize)> {
    let pixels = picture.pixels.iter().enumerate();
    let green = pixels.filter(|&(_, &pixel)| pixel == 0x33cc66);
    let point = |(index, _)| (index % picture.width, index / picture.width);
    green.map(point).collect()
}

/// Clicks a point of a paused window. The click lasts long enough for a busy machine to see it.
fn click_and_step(desktop: &Desktop, window: &GameWindow, (x, y): (usize, usize)) {
    let goal = window.recording().updates() + 1;
    desktop.xdotool(&format!("mousemove --window {} {x} {y}", window.id));
    desktop.xdotool("mousedown 1 sleep 0.5 mouseup 1 key F3");
    window.wait_until_played(goal);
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
    let desktop = Desktop::start();
    let window = open_replay(&desktop, "seed 7;40 left", &[]);
    window.wait_until_paused();
    assert_eq!(window.recording().updates(), 40);

    let hover = format!("mousemove --window {} 130 560", window.id);
    desktop.xdotool(&format!("{hover} key F1 F3 F3"));
    let expected = inspected("seed 7;40 left;2", Some((130.0, 560.0)));
    wait_until("the inspector shows", || window.picture() == expected);
    assert_eq!(window.recording(), replay("seed 7;40 left;2"));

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

#[test]
#[ignore = "needs Xvfb"]
fn stepping_back_and_forward_again_adds_nothing_to_a_recording() {
    let desktop = Desktop::start();
    let window = open_replay(&desktop, "seed 7;35990;10 left", &["--from", "36000"]);
    window.wait_for_title("paused at update 36000:");
    desktop.xdotool("key F4 F4 F4");
    window.wait_for_title("paused at update 35997 of 36000");
    desktop.xdotool("key F3 F3 F3 keydown Right key F3");
    window.wait_for_title("paused at update 36001:");
    assert_eq!(window.recording(), replay("seed 7;35990;10 left;1 right"));
}

#[test]
#[ignore = "needs Xvfb"]
fn going_back_before_a_hit_and_holding_left_dodges_it() {
    let desktop = Desktop::start();
    let window = open_replay(&desktop, "seed 7;3600", &["--from", "860"]);
    desktop.xdotool("key F2");
    window.wait_until_paused();
    let steps = window.recording().updates() - 820;
    desktop.xdotool(&format!("key --repeat {steps} --delay 1 F4"));
    window.wait_for_title("paused at update 820 of 3600");
    desktop.xdotool("keydown Left key F2");
    wait_until_held(&window, &[Key::Left]);
    window.wait_until_played(900);
    let mut recording = window.recording();
    recording.resize(900);
    assert_eq!(recording, replay("seed 7;820;80 left"));
    let lives = |lines| play::<AsteroidDodge>(lines).game.round.lives;
    assert!(lives("seed 7;820;80 left") > lives("seed 7;900"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_display_of_16_bits_gets_a_clear_error() {
    let desktop = Desktop::with_screen("1024x768x16");
    run(&mut desktop.command(GAME)).fails_with("a display with 16-bit colour");
}

#[test]
#[ignore = "needs Xvfb"]
fn tab_enter_full_stop_and_comma_do_the_jobs_of_f1_to_f4_in_any_layout() {
    for layout in ["us", "fr"] {
        let desktop = Desktop::start();
        run(desktop.command("setxkbmap").arg(layout)).succeeds();
        let window = open_replay(&desktop, "seed 7;40 left", &["--from", "40"]);
        desktop.xdotool("mousemove 0 0 key comma comma comma");
        wait_until_shown(&window, "seed 7;37 left");
        desktop.xdotool("key period Tab");
        let expected = inspected("seed 7;38 left", None);
        wait_until("the inspector shows", || window.picture() == expected);
        desktop.xdotool("key Tab Return");
        wait_until_shown(&window, "seed 7;40 left");
        assert_eq!(window.recording(), replay("seed 7;40 left"));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn from_skips_ahead_and_plays_on() {
    let desktop = Desktop::start();
    // Ten minutes in, which the test's patience would not cover at the usual speed.
    let window = desktop.open(GAME, &["--from", "36000"]);
    window.wait_until_played(36_010);
    desktop.xdotool("keydown Left");
    wait_until_held(&window, &[Key::Left]);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_input_method_that_is_not_running_does_no_harm() {
    let desktop = Desktop::start();
    let window = desktop.open_command(desktop.command(GAME).env("XMODIFIERS", "@im=ibus"));
    desktop.xdotool("keydown Left");
    wait_until_held(&window, &[Key::Left]);
}

#[test]
#[ignore = "needs Xvfb"]
fn scale_2_shows_the_whole_ship_on_a_projector() {
    let desktop = Desktop::with_screen("1920x1080x24");
    let _window = open_replay(&desktop, "", &["--scale", "2"]);
    wait_until("the screen shows a large, square ship", || {
        let ship = ship_pixels(&desktop.picture());
        let corners = ship.first().zip(ship.last());
        corners.is_some_and(|((left, top), (right, bottom))| {
            right - left > 60 && (right - left).abs_diff(bottom - top) <= 1
        })
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_window_of_any_shape_keeps_the_ship_square_and_clicks_on_their_pixel() {
    let desktop = Desktop::start();
    let window = open_replay(&desktop, "", &[]);
    desktop.xdotool(&format!("windowmove {} 0 0", window.id));
    for (width, height) in [(1600, 1000), (1000, 1300)] {
        desktop.xdotool(&format!("windowsize --sync {} {width} {height}", window.id));
        click_the_ships_corners(&desktop, &window, width);
    }

    // openbox maximises on a double click of the title bar.
    desktop.xdotool(&format!("mousemove --window {} 400 0", window.id));
    desktop.xdotool("mousemove_relative -- 0 -10 click --repeat 2 --delay 20 1");
    click_the_ships_corners(&desktop, &window, 1920);
    let corners = "1 click 380 540;1 click 419 579;";
    let played = replay(&format!("seed 0;{}", corners.repeat(3)));
    assert_eq!(window.recording(), played);
}

/// Waits for an enlarged, square ship in a window of this width, and clicks two of its corners.
fn click_the_ships_corners(desktop: &Desktop, window: &GameWindow, width: usize) {
    let mut corners = [(0, 0); 2];
    wait_until("the ship is square and in the middle", || {
        let picture = window.picture();
        let ship = ship_pixels(&picture);
        corners = [ship.first(), ship.last()].map(|corner| *corner.unwrap_or(&(0, 0)));
        let [(left, top), (right, bottom)] = corners;
        let square = right.abs_diff(left).abs_diff(bottom - top) <= 1;
        picture.width == width && square && (left + right).abs_diff(width) <= 2
    });
    for corner in corners {
        click_and_step(desktop, window, corner);
    }
}

//! Playing, pausing and rewinding, with no display and no real time.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use engine::harness::{Controls, Event, Hotkey, Playback, Replay};
use engine::{Canvas, Color, Game, Input, Key, Report, Sound, Speaker, sound};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use testkit::{play, replay};

const HIT: Sound = sound!("hit.wav");
const MUSIC: Sound = sound!("music.wav");

/// A game that forgets nothing that it is given, and shows how many updates it has run.
/// It asks about the pointer only while Up is held.
struct Diary {
    seed: u64,
    pressed: bool,
    entries: Vec<String>,
}

impl Game for Diary {
    fn new(seed: u64) -> Self {
        let (pressed, entries) = (false, Vec::new());
        Self {
            seed,
            pressed,
            entries,
        }
    }

    fn update(&mut self, input: &Input, _: f32) {
        let (down, pressed) = (input.is_down(Key::Left), input.just_pressed(Key::Left));
        let click = input.click();
        let pointer = input
            .is_down(Key::Up)
            .then(|| (input.pointer(), input.pointer_down()));
        self.entries
            .push(format!("{down} {pressed} {click:?} {pointer:?}"));
        self.pressed = pressed;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(0.0, 0.0, self.entries.len() as f32, 1.0, Color::WHITE);
    }

    fn inspect(&self, report: &mut Report) {
        report.value("seed", &self.seed);
        report.value("entries", &self.entries);
        report.place(1_u32, 700.0, 500.0, 50.0);
        report.events("updates", &[self.entries.len()]);
        report.events("presses", &["left"][..self.pressed.into()]);
    }

    fn sounds(&self, speaker: &mut Speaker) {
        speaker.music(MUSIC);
        if self.pressed {
            speaker.play(HIT);
        }
    }
}

/// A front end that records.
struct Player {
    playback: Playback,
    recording: Replay,
}

impl Player {
    fn start(lines: Option<&str>) -> Self {
        Self {
            playback: Playback::new(|seed| Box::new(Diary::new(seed)), 7, lines.map(replay)),
            recording: replay("seed 7"),
        }
    }

    /// Lets `elapsed` pass, and does all the work that is due.
    fn wait(&mut self, elapsed: Duration) {
        self.playback.pass(elapsed);
        let mut record = |kept, controls| {
            self.recording.resize(kept);
            self.recording.push(controls);
            Ok(())
        };
        while self.playback.advance_recording(&mut record).unwrap() {}
    }

    fn wait_updates(&mut self, updates: u32) {
        for _ in 0..updates {
            self.wait(Duration::from_nanos(16_666_667));
        }
    }

    fn send(&mut self, events: &[Event]) {
        for &event in events {
            self.playback.handle(event);
        }
        self.wait(Duration::ZERO);
    }

    fn press(&mut self, hotkeys: &[Hotkey]) {
        for &hotkey in hotkeys {
            self.send(&[Event::Hotkey(hotkey, true), Event::Hotkey(hotkey, false)]);
        }
    }

    /// Asserts that the game is as a new one would be after `lines`.
    #[track_caller]
    fn shows(&mut self, lines: &str) {
        let expected = play::<Diary>(&format!("seed 7;{lines}"));
        assert_eq!(self.playback.report(), expected.report());
        assert!(*self.playback.frame() == expected.frame());
    }

    #[track_caller]
    fn recorded(&self, lines: &str) {
        assert_eq!(self.recording, replay(&format!("seed 7;{lines}")));
        assert_eq!(self.playback.input(), &self.recording);
    }
}

const DOWN: Event = Event::Key(Key::Left, true);
const UP: Event = Event::Key(Key::Left, false);

#[test]
fn fast_and_slow_machines_both_run_3600_updates_a_minute() {
    for gap in [1, 200] {
        let mut player = Player::start(None);
        player.wait(Duration::from_micros(10));
        for _ in 0..60_000 / gap {
            player.wait(Duration::from_millis(gap));
        }
        player.recorded("3600");
    }
}

#[test]
fn a_stall_is_caught_up_by_at_most_a_quarter_of_a_second() {
    let mut player = Player::start(None);
    player.wait(Duration::MAX);
    player.recorded("14");
}

#[test]
fn a_tap_is_held_for_one_update_and_auto_repeat_does_not_lengthen_a_press() {
    let mut player = Player::start(None);
    for events in [&[DOWN, UP][..], &[], &[DOWN], &[DOWN], &[DOWN, UP]] {
        player.send(events);
        player.wait_updates(1);
    }
    player.recorded("1 left;1;2 left;1");
}

#[test]
fn auto_repeat_steps_again_but_does_not_toggle_again() {
    let mut player = Player::start(None);
    player.send(&[Event::Hotkey(Hotkey::Pause, true); 2]);
    player.send(&[Event::Hotkey(Hotkey::Inspect, true); 2]);
    assert!(player.playback.is_paused() && player.playback.is_inspecting());
    player.send(&[Event::Hotkey(Hotkey::Step, true); 5]);
    player.send(&[Event::Hotkey(Hotkey::StepBack, true); 2]);
    assert_eq!(player.playback.position(), 3);
}

#[test]
fn losing_the_focus_releases_every_key() {
    let mut player = Player::start(None);
    let inspect = Event::Hotkey(Hotkey::Inspect, true);
    player.send(&[DOWN, inspect]);
    player.wait_updates(2);
    player.send(&[Event::FocusLost, inspect]);
    player.wait_updates(2);
    player.recorded("2 left;2");
    assert!(!player.playback.is_inspecting());
}

#[test]
fn two_quick_clicks_reach_two_updates_and_one_off_the_canvas_reaches_none() {
    let mut player = Player::start(None);
    let clicks = [1.5, -0.5, 800.0, f32::NAN, 4.0].map(|x| Event::Click(x, 9.0));
    player.send(&clicks);
    player.wait_updates(3);
    player.recorded("1 click 1 9;2 click 4 9");
}

#[test]
fn a_step_gets_the_held_keys_and_the_last_click_of_the_pause() {
    let mut player = Player::start(None);
    player.press(&[Hotkey::Pause]);
    player.send(&[DOWN, UP, Event::Click(1.0, 2.0), Event::Click(3.0, 4.0)]);
    player.wait_updates(30);
    player.press(&[Hotkey::Step, Hotkey::Step]);
    player.send(&[DOWN]);
    player.press(&[Hotkey::Step]);
    player.wait_updates(30);
    player.recorded("2 click 3 4;1 left");
}

#[test]
fn a_replay_ignores_the_player_then_pauses_and_lets_the_player_go_on() {
    let mut player = Player::start(Some("seed 1;3 down"));
    player.send(&[DOWN, UP, Event::Click(1.0, 2.0)]);
    player.wait(Duration::from_millis(200));
    player.press(&[Hotkey::StepBack, Hotkey::Pause]);
    player.wait_updates(10);
    player.recorded("3 down");
    player.press(&[Hotkey::Pause]);
    player.wait_updates(1);
    player.send(&[DOWN]);
    player.wait_updates(2);
    player.recorded("3 down;1;2 left");
    assert!(Player::start(Some("")).playback.is_paused());
}

#[test]
fn going_back_and_forward_with_no_new_key_follows_the_old_run() {
    let mut player = Player::start(None);
    player.wait_updates(2);
    player.send(&[DOWN]);
    player.wait_updates(3);
    player.send(&[UP]);
    player.press(&[Hotkey::StepBack; 2]);
    player.wait_updates(10);
    player.shows("2;1 left");
    player.press(&[Hotkey::StepBack; 9]);
    player.shows("");

    // The game never asks about Q, and a tap during a pause reaches no update.
    player.send(&[DOWN, UP, Event::Key(Key::Q, true)]);
    player.press(&[Hotkey::Step]);
    player.send(&[Event::Key(Key::Q, false)]);
    assert!(player.playback.is_replaying() && player.playback.can_take_over());
    player.recorded("2;3 left");
    player.press(&[Hotkey::Pause]);
    player.wait_updates(6);
    player.shows("2;3 left;2");
    player.recorded("2;3 left;2");
}

#[test]
fn after_going_back_a_new_key_or_click_replaces_the_future() {
    for (events, expected) in [
        (&[DOWN][..], "4 right;3 left"),
        (&[Event::Click(1.0, 2.0)], "4 right;3 click 1 2"),
    ] {
        for paused in [true, false] {
            let mut player = Player::start(Some("9 right"));
            player.wait_updates(6);
            player.press(&[Hotkey::StepBack; 2]);
            player.playback.set_paused(paused);
            player.send(events);
            player.playback.set_paused(false);
            player.wait_updates(3);
            player.recorded(expected);
            player.shows(expected);
            // The replay's end is gone, and with it the pause there.
            player.wait_updates(5);
            assert_eq!(player.playback.position(), 12);
        }
    }
}

#[test]
fn a_key_that_was_held_before_going_back_does_not_take_over() {
    let mut player = Player::start(None);
    player.wait_updates(5);
    player.send(&[DOWN]);
    player.wait_updates(1);
    player.press(&[Hotkey::StepBack; 4]);
    player.press(&[Hotkey::Pause]);
    player.send(&[DOWN]);
    player.wait_updates(5);
    player.recorded("5;2 left");
}

#[test]
fn a_game_that_reads_the_clock_comes_back_to_the_same_present() {
    static CLOCK: AtomicU32 = AtomicU32::new(0);
    let new_game = |_| Box::new(Diary::new(CLOCK.fetch_add(1, Ordering::Relaxed).into())) as _;
    let mut player = Player::start(None);
    player.playback = Playback::new(new_game, 7, None);
    player.wait_updates(5);
    let present = player.playback.report();
    player.press(&[
        Hotkey::StepBack,
        Hotkey::StepBack,
        Hotkey::Step,
        Hotkey::Step,
    ]);
    assert_eq!(player.playback.report(), present);
}

#[test]
fn the_pointer_is_recorded_from_the_first_update_that_asks_about_it() {
    let mut player = Player::start(None);
    let mouse = |x| Event::Mouse(Some((x, 9.0)));
    for events in [
        &[mouse(1.0)][..],
        &[mouse(2.0)],
        &[mouse(3.0), Event::Key(Key::Up, true)],
        &[Event::Click(4.0, 9.0)],
        &[mouse(-50.0)],
        &[Event::Release],
        &[Event::Click(5.0, 9.0), Event::Release, Event::Mouse(None)],
    ] {
        player.send(events);
        player.wait_updates(1);
    }
    let lines = "2;1 up pointer 3 9;1 up click 4 9 drag 4 9;1 up drag 0 9;1 up;1 up click 5 9";
    player.recorded(lines);
    let entries = play::<Diary>(lines).game.entries;
    let pointers = entries[2..]
        .iter()
        .map(|entry| entry.rsplit(" Some((").next().unwrap());
    assert!(pointers.eq([
        "Some((3.0, 9.0)), false))",
        "Some((4.0, 9.0)), true))",
        "Some((0.0, 9.0)), true))",
        "None, false))",
        "Some((5.0, 9.0)), true))",
    ]));
}

#[test]
fn only_updates_in_real_time_make_a_sound() {
    let mut player = Player::start(Some("1 left;1;1 left;1;1 left;1;1 left;9"));
    let heard = |played: &[Sound]| {
        let (played, music) = (played.to_vec(), Some(MUSIC));
        Some(Speaker { played, music })
    };
    player.wait_updates(3);
    assert_eq!(player.playback.take_sounds(), heard(&[HIT, HIT]));
    player.playback.seek(5);
    assert_eq!(player.playback.take_sounds(), None);
    player.wait(Duration::ZERO);
    assert_eq!(player.playback.take_sounds(), heard(&[]));
    player.press(&[Hotkey::Step, Hotkey::Step, Hotkey::StepBack]);
    assert_eq!(player.playback.take_sounds(), None);
    player.press(&[Hotkey::Pause]);
    player.wait_updates(1);
    assert_eq!(player.playback.take_sounds(), heard(&[HIT]));
}

#[test]
fn the_last_three_events_of_each_kind_stay_in_view_and_follow_a_step_back() {
    let mut player = Player::start(Some("1;1 left;7;1 left"));
    let recent = |player: &Player| {
        let events = player.playback.recent_events().iter();
        events
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    player.wait_updates(10);
    let shown =
        r#"2 presses: "left", 8 updates: 8, 9 updates: 9, 10 updates: 10, 10 presses: "left""#;
    assert_eq!(recent(&player), shown);
    player.press(&[Hotkey::StepBack]);
    let shown = r#"2 presses: "left", 7 updates: 7, 8 updates: 8, 9 updates: 9"#;
    assert_eq!(recent(&player), shown);
}

#[test]
fn a_seek_runs_one_update_at_a_time_behind_the_old_frame() {
    let mut player = Player::start(Some("100 left"));
    player.wait_updates(3);
    let before = player.playback.frame().clone();
    player.playback.seek(50);
    for played in 3..50 {
        assert_eq!(player.playback.played(), played);
        assert!(*player.playback.frame() == before);
        player.playback.pass(Duration::from_secs(1));
        assert!(player.playback.advance());
    }
    assert!(!player.playback.advance());
    player.shows("50 left");
}

#[test]
fn a_seek_past_the_present_holds_no_key_and_plays_on() {
    let mut player = Player::start(None);
    player.send(&[DOWN]);
    player.playback.seek(40);
    player.wait(Duration::ZERO);
    player.wait_updates(2);
    player.recorded("40;2 left");
}

#[test]
fn the_inspector_follows_the_mouse_while_paused() {
    let mut player = Player::start(Some(""));
    player.press(&[Hotkey::Inspect]);
    let panel = player.playback.frame().clone();
    assert!(panel != Canvas::default() && !player.playback.has_new_frame());
    player.send(&[Event::Mouse(Some((710.0, 510.0)))]);
    assert!(*player.playback.frame() != panel);
    player.press(&[Hotkey::Inspect]);
    player.shows("");
}

#[test]
fn whatever_the_player_does_the_game_is_its_input_replayed_and_the_past_is_kept() {
    let hotkeys = [Hotkey::Pause, Hotkey::Step, Hotkey::StepBack];
    for seed in 0..100 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut player = Player::start((seed % 2 == 0).then_some("4 left click 1 1;3"));
        for _ in 0..100 {
            let before: Vec<Controls> = player.playback.input().controls().collect();
            let mut earliest = player.playback.position();
            // Several things may happen before the front end next does any work.
            for _ in 0..rng.random_range(1..4) {
                let playback = &mut player.playback;
                let hotkey = hotkeys[rng.random_range(0..3)];
                match rng.random_range(0..16) {
                    0..2 => playback.handle(Event::Key(Key::Left, rng.random())),
                    12 => playback.handle(Event::Key(Key::Up, rng.random_bool(0.2))),
                    13 => playback.handle(Event::Mouse(Some((rng.random_range(0.0..900.0), 1.0)))),
                    14 => playback.handle(Event::Release),
                    2..8 => playback.handle(Event::Hotkey(hotkey, rng.random())),
                    8 => playback.handle(Event::Click(5.0, 6.0)),
                    9 => playback.seek(rng.random_range(0..playback.length() + 3)),
                    _ => playback.pass(Duration::from_millis(rng.random_range(0..60))),
                }
                earliest = earliest.min(playback.position());
            }
            player.wait(Duration::ZERO);

            let mut input = player.playback.input().clone();
            let past = input.controls().zip(before).take(earliest as usize);
            assert!(past.into_iter().all(|(now, before)| now == before));
            input.resize(player.playback.position());
            let recorded = player.recording.controls().take(input.updates() as usize);
            assert!(recorded.eq(input.controls()), "seed {seed}");
            let expected = play::<Diary>(&input.to_string()).report();
            assert_eq!(player.playback.report(), expected, "seed {seed}");
        }
        player.playback.seek(player.playback.length());
        player.wait(Duration::ZERO);
        assert_eq!(player.playback.input(), &player.recording, "seed {seed}");
    }
}

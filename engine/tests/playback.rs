//! Playing, pausing and rewinding, with no display and no real time.

use std::time::Duration;

use engine::harness::{Controls, Event, Hotkey, Playback, Replay};
use engine::{Canvas, Color, Game, Input, Key, Report};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use testkit::{play, replay};

/// A game that forgets nothing that it is given, and shows how many updates it has run.
struct Diary {
    seed: u64,
    entries: Vec<String>,
}

impl Game for Diary {
    fn new(seed: u64) -> Self {
        let entries = Vec::new();
        Self { seed, entries }
    }

    fn update(&mut self, input: &Input, _: f32) {
        let (down, pressed) = (input.is_down(Key::Left), input.just_pressed(Key::Left));
        let click = input.click();
        self.entries.push(format!("{down} {pressed} {click:?}"));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(0.0, 0.0, self.entries.len() as f32, 1.0, Color::WHITE);
    }

    fn inspect(&self, report: &mut Report) {
        report.value("seed", &self.seed);
        report.value("entries", &self.entries);
        report.place(1_u32, 700.0, 500.0, 50.0);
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
fn a_replay_ignores_the_player_then_pauses_and_hands_over() {
    let mut player = Player::start(Some("seed 1;3 up"));
    player.send(&[DOWN, UP, Event::Click(1.0, 2.0)]);
    player.wait(Duration::from_millis(200));
    player.press(&[Hotkey::StepBack, Hotkey::Pause]);
    player.wait_updates(10);
    player.recorded("3 up");
    player.press(&[Hotkey::Pause]);
    player.wait_updates(1);
    player.send(&[DOWN]);
    player.wait_updates(2);
    player.recorded("3 up;1;2 left");
    assert!(Player::start(Some("")).playback.is_paused());
}

#[test]
fn stepping_back_only_looks() {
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

    player.send(&[DOWN, UP, Event::Click(1.0, 2.0)]);
    player.press(&[Hotkey::Step]);
    player.recorded("2;3 left");
    player.press(&[Hotkey::Pause]);
    player.wait_updates(6);
    player.shows("2;3 left;2");
    player.recorded("2;3 left;2");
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
fn whatever_the_player_does_the_game_is_its_input_replayed_and_no_input_is_lost() {
    let hotkeys = [Hotkey::Pause, Hotkey::Step, Hotkey::StepBack];
    for seed in 0..100 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut player = Player::start((seed % 2 == 0).then_some("4 left click 1 1;3"));
        for _ in 0..100 {
            let before: Vec<Controls> = player.playback.input().controls().collect();
            // Several things may happen before the front end next does any work.
            for _ in 0..rng.random_range(1..4) {
                let playback = &mut player.playback;
                let hotkey = hotkeys[rng.random_range(0..3)];
                match rng.random_range(0..12) {
                    0..2 => playback.handle(Event::Key(Key::Left, rng.random())),
                    2..8 => playback.handle(Event::Hotkey(hotkey, rng.random())),
                    8 => playback.handle(Event::Click(5.0, 6.0)),
                    9 => playback.seek(rng.random_range(0..playback.length() + 3)),
                    _ => playback.pass(Duration::from_millis(rng.random_range(0..60))),
                }
            }
            player.wait(Duration::ZERO);

            let mut input = player.playback.input().clone();
            assert!(input.controls().take(before.len()).eq(before));
            assert!(player.recording.updates() >= player.playback.position());
            input.resize(player.recording.updates());
            assert_eq!(player.recording, input);
            input.resize(player.playback.position());
            let expected = play::<Diary>(&input.to_string()).report();
            assert_eq!(player.playback.report(), expected, "seed {seed}");
        }
    }
}

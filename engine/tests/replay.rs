//! The replay format: what is read, what is refused, and what is written.

use std::fs;

use engine::Key;
use engine::harness::{Controls, Recorder, Replay};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use testkit::replay;

fn read(bytes: &[u8]) -> Result<Replay, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Replay::read(file.path()).map_err(|error| error.to_string())
}

/// Short and long lines of keys, clicks and pointers, of which neighbours are often alike.
fn random_replay(seed: u64, updates: u32) -> Replay {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut pick = |choices: &[&'static str]| choices[rng.random_range(0..choices.len())];
    let line = |_| {
        let count = pick(&["1", "1", "2", "30"]);
        let keys = pick(&["", "", "left", "up space a 7"]);
        let pointer = pick(&["", "", "pointer 0 599", "drag 0 599", "drag 799 0"]);
        format!(
            "{count} {keys} {pointer} {};",
            pick(&["", "", "", "click 5 6"])
        )
    };
    let mut replay = replay(&(0..updates).map(line).collect::<String>());
    replay.resize(updates);
    replay
}

#[test]
fn a_line_is_a_count_and_then_what_is_held() {
    let replay = replay("seed 7;2 left;0 up;1 space 5 a;1");
    let (left, mixed) = ([Key::Left], [Key::A, Key::Digit5, Key::Space]);
    let expected = [&left[..], &left, &mixed, &[]].map(Controls::holding);
    assert_eq!((replay.seed, replay.updates()), (Some(7), 4));
    assert!(replay.controls().eq(expected));
}

#[test]
fn a_click_belongs_to_the_first_update_of_its_line() {
    let (joined, apart) = ("3 click 799 0 up", "1 up click 799 0;2 up");
    assert!(replay(joined).controls().eq(replay(apart).controls()));
    assert!(replay(joined).controls().ne(replay("3 up").controls()));
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let clean = replay("seed 7;30 left a;1 click 120 80 drag 1 2");
    for saved in [
        &b"\xef\xbb\xbfseed 7\r\n30 left a\r\n1 click 120 80 drag 1 2\r\n"[..],
        b"# caf\xe9\rseed 7\r30 left a\r1 drag 1 2 click 120 80",
        b"\n  SEED\t7 # why\n\n\t30\tLeft  A#now\n \n1 Click 120 80\tDRAG 1  2\n\n",
    ] {
        assert_eq!(read(saved), Ok(clean.clone()));
    }
}

#[test]
fn an_error_names_the_line_and_the_word() {
    for (line, message) in [
        (
            &b"left 30"[..],
            "a number of updates, or `seed`, found `left`",
        ),
        (b"-3 left", "found `-3`"),
        (b"3 f1", "found `f1`"),
        (b"3 \x1b[2J", "found `\\u{1b}[2J`"),
        (b"30 left 5 right", "`5` before `right`: start a new line"),
        (b"30 5 a SPACE", "`5` before `SPACE`: start a new line"),
        (b"30 left 15 right", "found `15`: start a new line"),
        (b"seed", "found the end of the line"),
        (b"seed 1 2", "nothing after the seed, found `2`"),
        (b"1 click 800 0", "from 0 to 799, found `800`"),
        (b"1 click 5", "the click's y"),
        (b"1 click 1 1 click 2 2", "a line of its own"),
        (b"0 click 1 1", "needs an update"),
        (
            b"1 pointer 5 600",
            "the pointer's y, from 0 to 599, found `600`",
        ),
        (b"1 drag -1 5", "the pointer's x"),
        (b"1 pointer 1 1 drag 2 2", "a line of its own"),
        (b"5184000", "24 hours"),
        (b"99999999999999999999999", "24 hours"),
        (b"\xff\xfe3\x000\x00", "save the file as UTF-8"),
    ] {
        let error = read(&[b"1\r\n# note\r\n", line].concat()).unwrap_err();
        assert!(error.contains(", line 3: "), "{error}");
        assert!(error.contains(message), "{error}");
    }
    assert!(read(b"seed 1\nseed 2").unwrap_err().contains("second"));
    assert_eq!(replay("5183999;1").updates(), 24 * 3600 * 60);
}

#[test]
fn a_recording_reads_back_whole_after_any_update_and_any_take_over() {
    let folder = tempfile::tempdir().unwrap();
    for seed in 0..10 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let path = folder.path().join(seed.to_string());
        let mut recorder = Recorder::create(&path, seed, "").unwrap();
        let mut played = Replay::default();
        for controls in random_replay(seed, 600).controls() {
            if rng.random_bool(0.05) {
                played.resize(played.updates().saturating_sub(rng.random_range(1..30)));
            }
            recorder.record(played.updates(), controls).unwrap();
            played.push(controls);
            let saved = fs::read_to_string(&path).unwrap();
            assert_eq!(saved, format!("seed {seed}\n# \n{played}"));
        }
    }
}

#[test]
fn a_recording_of_every_kind_of_key_reads_back_whatever_its_comment_holds() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("r");
    let mut recorder = Recorder::create(&path, 3, "a title\n9 left\rof three lines").unwrap();
    let keys = [Key::Digit0, Key::Digit9, Key::Z, Key::Space, Key::Left];
    recorder.record(0, Controls::holding(&keys)).unwrap();
    assert_eq!(Replay::read(&path), Ok(replay("seed 3;1 left space z 0 9")));
}

#[test]
fn a_replay_of_any_length_prints_as_text_that_reads_back() {
    for seed in 0..50 {
        let whole = random_replay(seed, 300);
        let length = seed as u32 * 10;
        let mut resized = whole.clone();
        resized.resize(length);
        let padded = whole
            .controls()
            .chain(std::iter::repeat(Controls::default()));
        assert!(resized.controls().eq(padded.take(length as usize)));
        assert_eq!(resized.to_string().parse(), Ok(resized));
    }
}

#[test]
fn a_recording_stops_at_the_size_that_can_be_read_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("full");
    let keys = "left right up down space a b c d e f g h i j k l m n o p q r s t u v w x y z";
    let long_line = replay(&format!("1 {keys} click 799 599"));
    let controls = long_line.controls().next().unwrap();
    let mut recorder = Recorder::create(&path, 0, "").unwrap();
    let recorded = (0..).take_while(|&kept| recorder.record(kept, controls).is_ok());
    let count = recorded.count() as u32;
    assert!(fs::metadata(&path).unwrap().len() > (16 << 20) - 100);
    assert_eq!(Replay::read(&path).unwrap().updates(), count);
}

#[test]
fn the_parser_never_panics() {
    let words = "seed|click|drag|left|0|1|799|5184000|4294967296|-1|#|\n|\r| | |\t|é|\u{feff}|\0";
    let words: Vec<&str> = words.split('|').collect();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    let mut accepted = 0;
    for _ in 0..50_000 {
        let length = rng.random_range(0..12);
        let picks = (0..length).map(|_| words[rng.random_range(0..words.len())]);
        match picks.collect::<String>().parse::<Replay>() {
            Ok(replay) => accepted += replay.updates().min(1),
            Err(error) => assert!(error.to_string().starts_with("line ")),
        }
    }
    assert!(accepted > 500, "the inputs reach too little of the parser");
}

//! The framebuffer of each challenge.

mod common;

use challenges::Challenge::*;
use challenges::FLAGS;
use challenges::tank::TankGame;
use common::{place_asteroid, play};
use testkit::assert_frame;

#[test]
fn each_challenge_shows_what_it_adds() {
    for (challenge, name, replay) in [
        (SecondPlayer, "second-player", "seed 7;150;15 right"),
        (Flame, "flame", "seed 7;150;15 right"),
        (SplitControls, "split-controls", "seed 7;150;40 left;60 d"),
        (Fly, "fly", "seed 7;150;45 up right"),
        (Jump, "jump", "seed 7;150;1 space;22"),
        (Mouse, "mouse", "seed 7;150;20 click 680 400"),
        (Shield, "shield", "seed 7;600;19 right;230"),
        (Lasers, "lasers", "seed 7;150;50 space"),
    ] {
        assert_frame!(name, play(&[challenge], replay).frame());
    }
}

#[test]
fn the_flame_is_absent_at_rest_and_with_both_arrows() {
    let rest = play(&[Flame], "5").frame();
    assert!(rest == play(&[Flame], "5 left right").frame());
    assert_frame!("flame-at-rest", rest);
}

#[test]
fn the_flame_covers_an_asteroid() {
    let mut session = play(&[Flame], "3 right");
    place_asteroid(&mut session, 410.0, 580.0);
    assert_frame!("flame-over-asteroid", session.frame());
}

#[test]
fn all_challenges_show_together() {
    let all = FLAGS.map(|(challenge, _, _)| challenge);
    let replay = "seed 7;70 d;530;19 right;210;15 up w a;20 space d click 150 200";
    assert_frame!("all", play(&all, replay).frame());
}

#[test]
fn the_hero_drives_among_grey_tanks() {
    let replay = "20 click 200 120;20 left click 650 150;30 up click 250 450;10";
    assert_frame!("tank", testkit::play::<TankGame>(replay).frame());
}

//! The tank game.

mod random_play;

use challenges::tank::steering::{Pedals, Pose};
use challenges::tank::world::{World, spawn_tank};
use challenges::tank::{GREY, TankGame};
use testkit::{assert_near, play};

fn poses(replay: &str) -> Vec<Pose> {
    let session = play::<TankGame>(replay);
    session.game.world.poses.values().copied().collect()
}

#[test]
#[expect(clippy::approx_constant, reason = "the reference values, as given")]
fn the_hero_follows_the_reference_paths() {
    for (replay, x, y, heading) in [
        ("20 up", 400.000, 318.900, 1.57080),
        ("20 up;60", 400.000, 399.597, 1.57080),
        ("20 down;30", 400.000, 234.715, 1.57080),
        ("15 right;20", 400.000, 300.000, 2.04204),
        ("10 left;10;25 up;20", 415.704, 368.022, 1.34390),
        ("10 up down", 400.000, 304.950, 1.57080),
        ("10 left right", 400.000, 300.000, 1.37881),
    ] {
        let hero = poses(replay)[0];
        assert_near(hero.x, x);
        assert_near(hero.y, y);
        assert_near(hero.heading, heading);
    }
}

#[test]
fn walk_and_turn_are_held_within_30() {
    for (replay, limit) in [("200 up right", 30.0), ("200 down left", -30.0)] {
        let world = play::<TankGame>(replay).game.world;
        let motion = world.motions.values().next().unwrap();
        assert_eq!((motion.walk, motion.turn), (limit, limit));
    }
}

#[test]
fn the_recipe_keeps_a_coordinate_of_0() {
    let mut world = World::default();
    let pose = Pose {
        x: 0.0,
        ..Pose::default()
    };
    let id = spawn_tank(&mut world, pose, Pedals::default(), GREY);
    assert_eq!((world.poses[id].x, world.poses[id].y), (0.0, 300.0));
    assert_near(poses("1 click 0 0")[1].x, 30.0);
}

#[test]
fn a_click_adds_a_tank_that_drives_itself_and_ignores_the_keys() {
    let (idle, busy) = (
        poses("40 click 200 100"),
        poses("40 down left click 200 100"),
    );
    assert_eq!(idle[0], Pose::default());
    assert_eq!(idle[1], busy[1]);
    assert!(idle[1].x < 170.0);
}

#[test]
fn every_tank_stays_whole_on_the_canvas() {
    for seed in 0..5 {
        let mut session = play::<TankGame>("");
        for controls in random_play::random_replay(seed, 3000).controls() {
            session.update(controls);
            for pose in session.game.world.poses.values() {
                assert!((30.0..=770.0).contains(&pose.x) && (30.0..=570.0).contains(&pose.y));
            }
        }
    }
}

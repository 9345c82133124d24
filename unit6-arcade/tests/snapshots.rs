//! The framebuffer at unit 6's key moments. Each subject is known by one colour of its picture.

use engine::Color;
use engine::harness::Session;
use testkit::{Subject, assert_frame, play, replay};
use unit6_arcade::AsteroidDodge;
use unit6_arcade::components::{Position, Velocity};
use unit6_arcade::recipes::{spawn_missile, spawn_rock};
use unit6_arcade::round::{GOLD, Phase};

const GREEN: Color = Color(0x33cc66);
const FIRE: Color = Color(0xffee88);
const SHIP: Subject = Subject::new("the ship", GREEN).within(0, 540, 800, 40);
const EXHAUST: Subject = Subject::new("the exhaust", FIRE).within(0, 580, 800, 20);
const LIVES: Subject = Subject::new("the lives", GREEN).within(0, 0, 200, 40);
const ASTEROIDS: Subject = Subject::new("the asteroids", Color(0xa08f8f)).within(0, 40, 800, 480);

fn add_asteroid(session: &mut Session<AsteroidDodge>, x: f32, y: f32, class: u32) {
    let still = Velocity { vx: 0.0, vy: 0.0 };
    spawn_rock(&mut session.game.world, Position { x, y }, still, class);
}

#[test]
fn the_first_wave_says_which_key_fires() {
    let frame = play::<AsteroidDodge>("seed 7;150").frame();
    let name = Subject::new("the wave's name", GOLD).within(200, 250, 400, 20);
    assert_frame!("first-wave", frame, [SHIP, EXHAUST, LIVES, name]);
}

#[test]
fn a_late_wave_has_every_kind_of_entity() {
    let mut session = play::<AsteroidDodge>("seed 0");
    session.game.round.wave = 8;
    session.game.round.score = 4200;
    session.play(&replay("260;10 right;22 space right;4 space"));
    let world = &mut session.game.world;
    spawn_missile(world, Position { x: 520.0, y: 470.0 });
    spawn_missile(world, Position { x: 560.0, y: 190.0 });
    add_asteroid(&mut session, 560.0, 170.0, 3);
    session.play(&replay("11 space"));
    let explosion = Subject::new("the explosion", FIRE).within(530, 140, 60, 60);
    let mine = Subject::new("a mine", Color(0x8a2140)).within(0, 40, 800, 200);
    let all = [SHIP, EXHAUST, ASTEROIDS, explosion, mine];
    assert_frame!("battle", session.frame(), all);
}

#[test]
fn the_ship_explodes_with_its_last_life() {
    let mut session = play::<AsteroidDodge>("seed 7;200");
    session.game.round.lives = 1;
    add_asteroid(&mut session, 400.0, 545.0, 1);
    session.play(&replay("10"));
    assert_eq!(session.game.round.phase, Phase::GameOver);
    let title = Subject::new("Game Over", Color::WHITE).within(200, 240, 400, 60);
    let explosion = Subject::new("the explosion", FIRE).within(370, 560, 60, 30);
    assert_frame!("game-over", session.frame(), [title, explosion, ASTEROIDS]);
}

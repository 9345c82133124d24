//! What the rules and the site can learn about a game: what it draws, asks and plays.

use engine::harness::{Drawn, Shape};
use engine::{Canvas, Color, Game, Input, Key, Report, Sound, Speaker, Text, picture, sound};
use testkit::play;

const HIT: Sound = sound!("hit.wav");
const RED: Color = Color(0xff0000);

#[derive(Default)]
struct Sample {
    updates: u32,
    fired: bool,
    input: Input,
}

impl Game for Sample {
    fn new(_: u64) -> Self {
        Self::default()
    }

    fn update(&mut self, input: &Input, _: f32) {
        self.updates += 1;
        self.input = *input;
        self.fired = input.just_pressed(Key::Space);
        let _ = input.is_down(Key::A) && input.is_down(Key::B) && input.is_down(Key::C);
        let _ = self.updates > 500 && input.is_down(Key::R) && input.click().is_some();
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(-5.0, 2.5, 30.0, 40.0, RED);
        canvas.circle(50.0, 60.0, 10.0, RED);
        canvas.line(9.0, 1.0, 4.0, 7.0, RED);
        canvas.text(400.0, 5.0, Text::new("Zoë").title().centered().color(RED));
        let (x, y) = self.input.pointer().unwrap_or_default();
        canvas.picture(
            x,
            y,
            8.0,
            9.0,
            picture!("ship.png").sheet(2, 2).frame(7).mirrored(),
        );
        // A game may read the canvas, even while its drawing is only being listed.
        canvas.pixel(799, 599);
    }

    fn inspect(&self, _: &mut Report) {}

    fn sounds(&self, speaker: &mut Speaker) {
        if self.fired {
            speaker.play(HIT.volume(0.5));
        }
    }
}

#[test]
fn the_log_lists_each_drawing_call_once_with_its_box() {
    let (words, name) = ("Zoë".to_owned(), "ship.png");
    let expected = [
        (Shape::Rect(RED), [-5.0, 2.5, 30.0, 40.0]),
        (Shape::Circle(RED), [40.0, 50.0, 20.0, 20.0]),
        (Shape::Line(RED), [4.0, 1.0, 5.0, 6.0]),
        (Shape::Text { words, color: RED }, [355.0, 5.0, 90.0, 60.0]),
        (
            Shape::Picture {
                name,
                frame: 3,
                mirrored: true,
            },
            [6.0, 7.0, 8.0, 9.0],
        ),
    ];
    let parts = |it: Drawn| (it.shape, [it.x, it.y, it.width, it.height]);
    let drawn = play::<Sample>("1 pointer 6 7").drawn();
    assert_eq!(drawn.into_iter().map(parts).collect::<Vec<_>>(), expected);
}

#[test]
fn exploring_finds_the_keys_that_are_asked_later_or_behind_other_keys() {
    let mut session = play::<Sample>("1");
    assert!(session.asked().keys().eq([Key::Space, Key::A]));
    assert!(!session.asked().button());
    session.explore(600);
    assert!(
        session
            .asked()
            .keys()
            .eq([Key::Space, Key::A, Key::B, Key::C, Key::R])
    );
    assert!(session.asked().click && !session.asked().pointer);
    session.frame();
    assert!(session.asked().pointer);
    assert_eq!(play::<Sample>("").asked().keys().count(), 0);
}

#[test]
fn a_session_says_what_its_last_update_would_play() {
    assert_eq!(play::<Sample>("1 space").sounds().played, [HIT.volume(0.5)]);
    assert_eq!(play::<Sample>("2 space").sounds(), Speaker::default());
}

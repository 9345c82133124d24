//! The framebuffer with one of everything on it.

use engine::{Canvas, Color, Text};
use testkit::{Subject, assert_frame};

#[test]
fn every_shape_and_text_style_is_drawn() {
    let mut canvas = Canvas::default();
    canvas.rect(-20.0, 100.0, 120.0, 60.0, Color(0x33cc66));
    canvas.circle(200.0, 130.0, 30.0, Color(0xff0000));
    canvas.circle(400.0, 40_500.0, 40_000.0, Color(0x3399ff));
    canvas.line(300.0, 100.0, 360.0, 160.0, Color::WHITE);
    canvas.line(400.0, 130.0, 1e6, 1e5, Color::WHITE);
    canvas.text(10.0, 10.0, Text::new("Left, na☃ve"));
    canvas.text(800.0, 10.0, Text::new("Right").right_aligned());
    let title = Text::new("Title").title().centered();
    canvas.text(400.0, 300.0, title.color(Color(0xff8833)));
    let subjects = [
        Subject::new("the rectangle", Color(0x33cc66)),
        Subject::new("the small circle", Color(0xff0000)),
        Subject::new("the huge circle", Color(0x3399ff)),
        Subject::new("the short line", Color::WHITE).within(300, 100, 60, 60),
        Subject::new("the long line", Color::WHITE).within(700, 130, 100, 50),
        Subject::new("the left text", Color::WHITE).within(0, 0, 200, 40),
        Subject::new("the right text", Color::WHITE).within(700, 0, 100, 40),
        Subject::new("the title", Color(0xff8833)),
    ];
    assert_frame!("shapes", canvas, subjects);
}

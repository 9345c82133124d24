//! The framebuffer with one of everything on it.

use engine::harness::Playback;
use engine::{Canvas, Color, Game, Input, Report, Text, picture};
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

/// A game with as much to inspect as a large one has.
struct Busy(u32);

impl Game for Busy {
    fn new(_: u64) -> Self {
        Self(0)
    }

    fn update(&mut self, _: &Input, _: f32) {
        self.0 += 1;
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture(600.0, 300.0, 160.0, 80.0, picture!("ship.png"));
        canvas.text(10.0, 10.0, Text::new("Zoë, Łódź, Ελλάδα, Київ"));
    }

    fn inspect(&self, report: &mut Report) {
        report.value("city", &"Łódź");
        for bucket in 0..20 {
            let rows = (0..bucket * 100_u32).map(|id| (id, &()));
            report.bucket(&"velocities"[..5 + bucket as usize % 6], rows);
        }
        report.place_rect(1_u32, 600.0, 300.0, 160.0, 80.0);
        report.events("shots", &[self.0]);
        report.events("hits", &[[123_456; 9]][..usize::from(self.0 == 2)]);
    }
}

#[test]
fn the_inspector_has_room_for_twenty_buckets_and_recent_events() {
    let mut playback = Playback::new(|seed| Box::new(Busy::new(seed)), 0, None);
    playback.set_inspecting(true);
    playback.seek(50);
    while playback.advance() {}
    let subjects = [
        Subject::new("the picture", Color(0x33cc66)),
        Subject::new("the old hit", Color(0xffee55)).within(0, 270, 400, 30),
    ];
    assert_frame!("busy-inspector", playback.frame(), subjects);
}

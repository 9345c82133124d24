//! Scenery, more text and decoration, which `hand_ins.rs` adds to every right game.

use std::cell::Cell;

use engine::{Canvas, Color, Game, HEIGHT, Report, Text, WIDTH};

thread_local! {
    static IS_DRAWING: Cell<bool> = const { Cell::new(false) };
}

/// The game's own `draw` calls this first. It returns false when it is that `draw`'s turn.
pub fn draw(game: &impl Game, canvas: &mut Canvas) -> bool {
    if IS_DRAWING.replace(true) {
        return false;
    }
    let mut report = Report::default();
    game.inspect(&mut report);

    canvas.rect(0.0, 0.0, WIDTH, HEIGHT, Color(0x101030));
    // The stars slide along as the first entity moves.
    let shift = report.places.first().map_or(0.0, |it| it.x / 4.0);
    for star in 0..150 {
        let x = ((star * 337) as f32 + shift).rem_euclid(WIDTH);
        canvas.rect(x, (star * 211 % 600) as f32, 2.0, 2.0, Color::WHITE);
    }
    canvas.circle(600.0, 250.0, 70.0, Color(0x303060));
    canvas.rect(0.0, 0.0, WIDTH, 60.0, Color(0x202040));
    canvas.rect(0.0, 582.0, WIDTH, 18.0, Color(0x204020));
    for it in &report.places {
        canvas.rect(it.x + 3.0, it.y + 3.0, it.width, it.height, Color(0x080818));
        canvas.rect(
            it.x - 2.0,
            it.y - 2.0,
            it.width + 4.0,
            it.height + 4.0,
            Color(0xcccccc),
        );
    }

    game.draw(canvas);

    for it in &report.places {
        canvas.circle(
            it.x + it.width / 2.0,
            it.y + it.height / 2.0,
            it.width / 4.0,
            Color(0x99ccff),
        );
        canvas.line(it.x, it.y, it.x + it.width, it.y, Color::WHITE);
    }
    canvas.text(10.0, 34.0, Text::new("Level 1"));
    canvas.text(WIDTH - 10.0, 34.0, Text::new("Record: 99").right_aligned());
    canvas.text(WIDTH / 2.0, 180.0, Text::new("Sector 7").centered());
    canvas.text(10.0, 578.0, Text::new("Arrows: move"));
    IS_DRAWING.set(false);
    true
}

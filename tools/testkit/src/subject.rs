//! What a snapshot is a picture of.

use engine::{Canvas, Color};

/// Something that must be in a frame, known by its colour and, if that is not enough, its place.
#[derive(Debug, Clone, Copy)]
pub struct Subject {
    name: &'static str,
    color: Color,
    /// The x, y, width and height of the part of the canvas to look in.
    area: [usize; 4],
}

impl Subject {
    /// The subject is in a frame if any pixel is `color`. A failure calls it `name`.
    pub const fn new(name: &'static str, color: Color) -> Subject {
        let area = [0, 0, Canvas::COLUMNS, Canvas::ROWS];
        Subject { name, color, area }
    }

    /// Looks only in this rectangle, whose top-left corner is (`x`, `y`).
    pub const fn within(mut self, x: usize, y: usize, width: usize, height: usize) -> Subject {
        self.area = [x, y, width, height];
        self
    }

    #[track_caller]
    pub(crate) fn assert_in(&self, frame: &Canvas, snapshot: &str) {
        let [x, y, width, height] = self.area;
        let rows = frame.pixels().chunks(Canvas::COLUMNS).skip(y).take(height);
        let mut pixels = rows.flat_map(|row| row.iter().skip(x).take(width));
        assert!(
            pixels.any(|&pixel| pixel == self.color.0),
            "the frame `{snapshot}` does not show {}: no pixel is {:?} in the {width} × {height} at \
             ({x}, {y}).\nFix the game, or change the test so that it shows this again. \
             Accepting the snapshot will not help.",
            self.name,
            self.color,
        );
    }
}

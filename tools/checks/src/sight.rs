//! Looking at a frame. The background may be any one colour, and whatever differs from it is lit.

use std::collections::BTreeSet;
use std::ops::Range;

use engine::{Canvas, Color, Text};

/// Pixels as (x, y).
pub(crate) type Pixels = BTreeSet<(usize, usize)>;

pub(crate) struct Sight {
    frame: Canvas,
    pub background: Color,
}

impl Sight {
    pub fn of(frame: Canvas) -> Sight {
        // The background fills more than half of any frame, so it is the median of a sample.
        let mut sample: Vec<u32> = frame.pixels().iter().copied().step_by(997).collect();
        sample.sort_unstable();
        let background = Color(sample[sample.len() / 2]);
        Sight { frame, background }
    }

    /// The colour of a pixel, if it is on the canvas.
    pub fn at(&self, x: usize, y: usize) -> Option<Color> {
        (x < Canvas::COLUMNS && y < Canvas::ROWS).then(|| self.frame.pixel(x, y))
    }

    pub fn lit(&self, columns: Range<usize>, rows: Range<usize>) -> Pixels {
        let region = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
        let is_lit =
            |&(x, y): &(usize, usize)| self.at(x, y).is_some_and(|it| it != self.background);
        region.filter(is_lit).collect()
    }

    pub fn all_lit(&self) -> Pixels {
        self.lit(0..Canvas::COLUMNS, 0..Canvas::ROWS)
    }
}

/// The pixels that a side covers along one axis, as far as `limit`.
pub(crate) fn pixels_of(start: f32, size: f32, limit: usize) -> Range<usize> {
    let end = (start.round() + size.round()) as usize;
    start.round() as usize..end.min(limit)
}

/// The numbers written in `text` in the engine's ordinary font, from left to right.
pub(crate) fn read_numbers(text: &Pixels) -> Vec<i64> {
    const CELL: (usize, usize) = (10, 20);
    let mut digits = Vec::new();
    for digit in 0..10 {
        let mut canvas = Canvas::default();
        canvas.text(0.0, 0.0, Text::new(&digit.to_string()));
        let glyph = Sight::of(canvas).lit(0..CELL.0, 0..CELL.1);
        let &(first_x, first_y) = glyph.first().expect("a digit has pixels");
        for &(x, y) in text.iter().filter(|at| at.0 >= first_x && at.1 >= first_y) {
            let (left, top) = (x - first_x, y - first_y);
            let mut cell = (0..CELL.0).flat_map(|x| (0..CELL.1).map(move |y| (x, y)));
            if cell.all(|(x, y)| glyph.contains(&(x, y)) == text.contains(&(left + x, top + y))) {
                digits.push((left, digit));
            }
        }
    }
    digits.sort_unstable();
    let numbers = digits.chunk_by(|a, b| b.0 == a.0 + CELL.0);
    let value = |number: &[(usize, i64)]| number.iter().take(18).fold(0, |sum, it| sum * 10 + it.1);
    numbers.map(value).collect()
}

//! Looking at a frame. The background may be any one colour, and whatever differs from it is lit.

use std::ops::Range;

use engine::{Canvas, Color, Text};

/// Pixels as (x, y), in reading order.
pub type Pixels = Vec<(usize, usize)>;

/// Columns, and rows.
pub type Region = (Range<usize>, Range<usize>);

pub struct Sight {
    frame: Canvas,
    background: Color,
}

impl Sight {
    pub fn of(frame: Canvas) -> Sight {
        let background = Color(commonest(frame.pixels(), 997));
        Sight { frame, background }
    }

    /// The colour of a pixel, if it is on the canvas.
    pub fn at(&self, x: usize, y: usize) -> Option<Color> {
        (x < Canvas::COLUMNS && y < Canvas::ROWS).then(|| self.frame.pixel(x, y))
    }

    pub fn is_lit(&self, x: usize, y: usize) -> bool {
        self.at(x, y).is_some_and(|it| it != self.background)
    }

    pub fn lit(&self, (columns, rows): Region) -> Pixels {
        let mut lit = Pixels::new();
        for y in rows {
            let row = &self.frame.pixels()[y * Canvas::COLUMNS..];
            for x in columns.clone() {
                if row[x] != self.background.0 {
                    lit.push((x, y));
                }
            }
        }
        lit
    }

    /// The pixels that differ from most of their own row of the region, which may be a coloured bar.
    pub fn marks(&self, (columns, rows): Region) -> Pixels {
        let mut marks = Pixels::new();
        for y in rows {
            let row = &self.frame.pixels()[y * Canvas::COLUMNS..][columns.clone()];
            let ground = commonest(row, 23);
            let differing = columns.clone().zip(row).filter(|&(_, &it)| it != ground);
            marks.extend(differing.map(|(x, _)| (x, y)));
        }
        marks
    }

    /// How the frame differs from a square of this size here, if it does. It may be decorated.
    pub fn flaw_in_square(&self, x: f32, y: f32, size: f32) -> Option<&'static str> {
        let (columns, rows) = region(x, y, size, size);
        let (left, top) = (columns.clone().next()?, rows.clone().next()?);
        if !self.is_lit(left, top) || !self.is_lit(columns.end - 1, rows.end - 1) {
            return Some("it is missing, smaller, or somewhere else");
        }
        let beyond = [self.at(columns.end, top), self.at(left, rows.end)];
        beyond
            .contains(&self.at(left, top))
            .then_some("it is drawn larger")
    }
}

/// A colour that fills more than half is the median of a sample.
fn commonest(pixels: &[u32], stride: usize) -> u32 {
    let mut sample: Vec<u32> = pixels.iter().copied().step_by(stride).collect();
    sample.sort_unstable();
    sample[sample.len() / 2]
}

/// The pixels of the canvas that a rectangle covers.
pub fn region(x: f32, y: f32, width: f32, height: f32) -> Region {
    let side = |start: f32, length: f32, limit: usize| {
        start.round() as usize..((start.round() + length.round()) as usize).min(limit)
    };
    (
        side(x, width, Canvas::COLUMNS),
        side(y, height, Canvas::ROWS),
    )
}

/// The numbers written in `text` in the engine's ordinary font, from left to right.
pub fn read_numbers(text: &Pixels) -> Vec<i64> {
    const CELL: (usize, usize) = (10, 20);
    let mut canvas = Canvas::default();
    canvas.text(0.0, 0.0, Text::new("0123456789"));
    let font = Sight::of(canvas);
    let is_set = |x, y| {
        text.binary_search_by_key(&(y, x), |at| (at.1, at.0))
            .is_ok()
    };

    let mut digits = Vec::new();
    for digit in 0..10 {
        let offset = digit * CELL.0;
        let glyph = font.lit((offset..offset + CELL.0, 0..CELL.1));
        let (first_x, first_y) = (glyph[0].0 - offset, glyph[0].1);
        for &(x, y) in text.iter().filter(|at| at.0 >= first_x && at.1 >= first_y) {
            let (left, top) = (x - first_x, y - first_y);
            let mut cell = (0..CELL.0).flat_map(|x| (0..CELL.1).map(move |y| (x, y)));
            if glyph
                .iter()
                .all(|&(x, y)| is_set(left + x - offset, top + y))
                && cell.all(|(x, y)| font.is_lit(offset + x, y) == is_set(left + x, top + y))
            {
                digits.push((left, digit as i64));
            }
        }
    }
    digits.sort_unstable();
    let numbers = digits.chunk_by(|a, b| b.0 == a.0 + CELL.0);
    let value = |number: &[(usize, i64)]| number.iter().take(18).fold(0, |sum, it| sum * 10 + it.1);
    numbers.map(value).collect()
}

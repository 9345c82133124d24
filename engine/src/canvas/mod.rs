//! The framebuffer, and the rectangles that everything else is painted with.

mod color;
mod png;
mod shapes;
mod text;

use std::ops::Range;

pub use self::png::encode_png;
pub use color::Color;
pub use text::Text;

/// The width of the canvas, in pixels.
pub const WIDTH: f32 = Canvas::COLUMNS as f32;

/// The height of the canvas, in pixels.
pub const HEIGHT: f32 = Canvas::ROWS as f32;

/// An 800 × 600 picture. The origin is the top-left corner, and y grows downward.
///
/// Positions round to the nearest pixel. Any number is safe to pass: what lies off the canvas is
/// clipped, and a NaN or a negative size draws nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Canvas {
    pixels: Vec<u32>,
}

impl Default for Canvas {
    fn default() -> Self {
        let pixels = vec![Color::BLACK.0; Self::COLUMNS * Self::ROWS];
        Self { pixels }
    }
}

impl Canvas {
    /// [`WIDTH`], for indexing.
    pub const COLUMNS: usize = 800;
    /// [`HEIGHT`], for indexing.
    pub const ROWS: usize = 600;

    /// Fills a rectangle whose top-left corner is (`x`, `y`).
    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        let columns = clip(x, width, Self::COLUMNS);
        let rows = clip(y, height, Self::ROWS);
        if columns.is_empty() {
            return;
        }
        for row in rows {
            self.pixels[row * Self::COLUMNS..][columns.clone()].fill(color.0);
        }
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    ///
    /// If the pixel is off the canvas.
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        Color(self.pixels[y * Self::COLUMNS..][..Self::COLUMNS][x])
    }

    /// Every pixel as `0xRRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The picture as the bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(&self.pixels, Self::COLUMNS)
    }

    /// Darkens a rectangle, so that text shows on it and the game shows through it.
    pub(crate) fn shade(&mut self, x: f32, y: f32, width: f32, height: f32) {
        for row in clip(y, height, Self::ROWS) {
            for column in clip(x, width, Self::COLUMNS) {
                let pixel = &mut self.pixels[row * Self::COLUMNS + column];
                *pixel = ((*pixel >> 2) & 0x3f3f3f) + 0x141c2c;
            }
        }
    }

    pub(crate) fn clear(&mut self) {
        self.pixels.fill(Color::BLACK.0);
    }
}

/// The pixels of one axis that a side covers. The start and the length round separately, so a
/// rectangle keeps its size as it moves.
fn clip(start: f32, length: f32, limit: usize) -> Range<usize> {
    let start = start.round();
    let end = start + length.round();
    // `as` saturates: negative numbers and NaN become 0.
    (start as usize).min(limit)..(end as usize).min(limit)
}

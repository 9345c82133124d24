//! The framebuffer, and the rectangles that everything else is painted with.

mod color;
mod font;
mod image;
mod log;
mod picture;
mod png;
mod shapes;
mod text;

use std::ops::Range;
use std::sync::LazyLock;

pub use self::png::encode_png;
pub use color::Color;
pub use image::{Image, PictureFile};
pub use log::{Drawn, Shape};
pub use picture::Picture;
pub use text::Text;

/// The width of the canvas, in pixels.
pub const WIDTH: f32 = Canvas::COLUMNS as f32;

/// The height of the canvas, in pixels.
pub const HEIGHT: f32 = Canvas::ROWS as f32;

/// 800 × 600 pixels to draw on. The origin is the top-left corner, and y grows downward.
///
/// Positions round to the nearest pixel. Any number is safe to pass: what lies off the canvas is
/// clipped, and a NaN or a negative size draws nothing.
#[derive(Clone)]
pub struct Canvas {
    pixels: Vec<u32>,
    /// A canvas that has a log has no pixels. It lists each drawing call, and paints nothing.
    log: Option<Vec<Drawn>>,
}

impl PartialEq for Canvas {
    fn eq(&self, other: &Self) -> bool {
        self.pixels == other.pixels
    }
}

impl Eq for Canvas {}

impl Default for Canvas {
    fn default() -> Self {
        let pixels = vec![Color::BLACK.0; Self::COLUMNS * Self::ROWS];
        Self { pixels, log: None }
    }
}

impl Canvas {
    /// [`WIDTH`], for indexing.
    pub const COLUMNS: usize = 800;
    /// [`HEIGHT`], for indexing.
    pub const ROWS: usize = 600;

    /// Fills a rectangle whose top-left corner is (`x`, `y`).
    pub fn rect(&mut self, x: f32, y: f32, width: f32, height: f32, color: Color) {
        if let Some(log) = &mut self.log {
            return log::add(log, Shape::Rect(color), [x, y, width, height]);
        }
        let columns = clip(x, width, Self::COLUMNS);
        let rows = clip(y, height, Self::ROWS);
        match columns.len() {
            0 => {}
            1..8 => self.fill::<1>(columns, rows, color),
            8.. => self.fill::<8>(columns, rows, color),
        }
    }

    /// Fills rows at least `N` wide, `N` pixels at a time. The last `N` overlap those before them,
    /// which is much quicker than finishing each short row pixel by pixel.
    fn fill<const N: usize>(&mut self, columns: Range<usize>, rows: Range<usize>, color: Color) {
        let block = [color.0; N];
        for row in rows {
            let row = &mut self.pixels[row * Self::COLUMNS..][columns.clone()];
            for chunk in row.as_chunks_mut().0 {
                *chunk = block;
            }
            if let Some(last) = row.last_chunk_mut() {
                *last = block;
            }
        }
    }

    /// The colour of one pixel.
    ///
    /// # Panics
    ///
    /// If the pixel is off the canvas.
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        Color(self.pixels()[y * Self::COLUMNS..][..Self::COLUMNS][x])
    }

    /// Every pixel as `0xRRGGBB`, row by row.
    pub fn pixels(&self) -> &[u32] {
        static BLANK: LazyLock<Canvas> = LazyLock::new(Canvas::default);
        match self.log {
            Some(_) => &BLANK.pixels,
            None => &self.pixels,
        }
    }

    /// The canvas as the bytes of a PNG file.
    pub fn to_png(&self) -> Vec<u8> {
        encode_png(self.pixels(), Self::COLUMNS)
    }

    /// Lists the drawing calls that `draw` makes.
    pub(crate) fn log_of(draw: &dyn Fn(&mut Canvas)) -> Vec<Drawn> {
        let (pixels, log) = (Vec::new(), Some(Vec::new()));
        let mut canvas = Self { pixels, log };
        draw(&mut canvas);
        canvas.log.unwrap_or_default()
    }

    /// Sets one pixel, if it is on the canvas.
    fn dot(&mut self, x: i32, y: i32, color: Color) {
        let (x, y) = (x as usize, y as usize);
        if x < Self::COLUMNS && y < Self::ROWS {
            self.pixels[y * Self::COLUMNS + x] = color.0;
        }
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
    if start.is_nan() {
        return 0..0;
    }
    let start = nearest(start);
    let end = start.saturating_add(nearest(length));
    start.clamp(0, limit as i64) as usize..end.clamp(0, limit as i64) as usize
}

/// `value.round() as i64`, without the call into the maths library.
fn nearest(value: f32) -> i64 {
    (f64::from(value) + 0.5_f64.copysign(value.into())) as i64
}

//! Decoded pictures, and how two of them differ.

use std::fmt;

use engine::Canvas;
use engine::harness::{Image, encode_png};

/// Rows of `0xRRGGBB`. The top byte holds transparency, which no frame has.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    pub width: usize,
    pub pixels: Vec<u32>,
}

impl Picture {
    /// Decodes a PNG of any colour type.
    pub fn decode(file: &[u8]) -> Result<Picture, String> {
        let image = Image::decode(file).map_err(|error| format!("not a PNG: {error}"))?;
        let pixels = image.pixels.iter().map(|pixel| pixel ^ 0xff00_0000);
        let (width, pixels) = (image.width, pixels.collect());
        Ok(Picture { width, pixels })
    }

    pub fn to_png(&self) -> Vec<u8> {
        encode_png(&self.pixels, self.width)
    }

    /// How many pixels differ and where, or `None` if the pictures are the same.
    pub fn difference(&self, other: &Picture) -> Option<String> {
        if (self.width, self.height()) != (other.width, other.height()) {
            return Some(format!("expected {self:?}, found {other:?}"));
        }
        let changed = (0..self.pixels.len()).filter(|&i| self.pixels[i] != other.pixels[i]);
        let (xs, ys): (Vec<_>, Vec<_>) = changed.map(|i| (i % self.width, i / self.width)).unzip();
        let (left, right) = (xs.iter().min()?, xs.iter().max()?);
        let (top, bottom) = (ys.first()?, ys.last()?);
        let count = match xs.len() {
            1 => "1 pixel differs".to_owned(),
            count => format!("{count} pixels differ"),
        };
        Some(format!(
            "{count}, between ({left}, {top}) and ({right}, {bottom})"
        ))
    }

    /// This picture, `actual`, and their difference in magenta over a dimmed copy, left to right.
    pub fn beside(&self, actual: &Picture) -> Picture {
        const DIVIDER: [u32; 4] = [0x808080; 4];
        let width = self.width.max(actual.width);
        let mut pixels = Vec::new();
        for y in 0..self.height().max(actual.height()) {
            let pairs = (0..width).map(|x| (self.pixel(x, y), actual.pixel(x, y)));
            pixels.extend(pairs.clone().map(|(old, _)| old.unwrap_or(0)));
            pixels.extend(DIVIDER);
            pixels.extend(pairs.clone().map(|(_, new)| new.unwrap_or(0)));
            pixels.extend(DIVIDER);
            pixels.extend(pairs.map(|pair| match pair {
                (Some(old), Some(new)) if old == new => (old >> 2) & 0x3f3f3f,
                _ => 0xff00ff,
            }));
        }
        let width = 3 * width + 2 * DIVIDER.len();
        Picture { width, pixels }
    }

    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn pixel(&self, x: usize, y: usize) -> Option<u32> {
        self.pixels.chunks(self.width).nth(y)?.get(x).copied()
    }
}

impl From<&Canvas> for Picture {
    fn from(canvas: &Canvas) -> Picture {
        Picture {
            width: Canvas::COLUMNS,
            pixels: canvas.pixels().to_vec(),
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a picture of {} × {}", self.width, self.height())
    }
}

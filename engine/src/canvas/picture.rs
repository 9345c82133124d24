//! Pictures: how a game declares one, and how it is drawn.

use std::fmt;

use super::image::{Image, paint};
use super::log::{self, Shape};
use super::{Canvas, clip, nearest};

/// Builds a PNG file from the game's `assets` folder into the program, as a [`Picture`].
///
/// ```
/// use engine::{Picture, picture};
///
/// const SHIP: Picture = picture!("ship.png");
/// ```
///
/// The `assets` folder is beside `src`. The game does not compile if the file is missing, is not a
/// PNG, or is larger than 2048 × 2048 pixels.
#[macro_export]
macro_rules! picture {
    ($name:literal) => {{
        static FILE: $crate::harness::PictureFile = $crate::harness::PictureFile::new(
            concat!("assets/", $name),
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $name)),
        );
        $crate::Picture::new($name, || FILE.image())
    }};
}

/// A picture for [`Canvas::picture`], declared with [`picture!`]. It is small and cheap to copy,
/// so it can be a field of a component. `{:?}` prints the name of its file.
#[derive(Clone, Copy)]
pub struct Picture {
    name: &'static str,
    /// A function, because a `const` cannot refer to the `static` that keeps the decoded pixels.
    image: fn() -> &'static Image,
    columns: u16,
    rows: u16,
    frame: u32,
    mirrored: bool,
}

impl Picture {
    #[doc(hidden)]
    pub const fn new(name: &'static str, image: fn() -> &'static Image) -> Self {
        Self {
            name,
            image,
            columns: 1,
            rows: 1,
            frame: 0,
            mirrored: false,
        }
    }

    /// Treats the file as a sprite sheet: a grid of frames of equal size. It shows frame 0.
    ///
    /// # Panics
    ///
    /// If `columns` or `rows` is 0, or over 2048.
    pub const fn sheet(mut self, columns: usize, rows: usize) -> Self {
        assert!(
            matches!((columns, rows), (1..=Image::MAX_SIDE, 1..=Image::MAX_SIDE)),
            "a sheet has from 1 to 2048 columns, and from 1 to 2048 rows"
        );
        (self.columns, self.rows, self.frame) = (columns as u16, rows as u16, 0);
        self
    }

    /// Chooses a frame of the sheet. Frames are counted from 0, in reading order. After the last
    /// frame the count starts again, so a number that keeps growing plays an animation in a loop.
    pub const fn frame(mut self, frame: usize) -> Self {
        self.frame = (frame % self.frames()) as u32;
        self
    }

    /// How many frames the sheet has. A picture that is not a sheet has one.
    pub const fn frames(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    /// Swaps left and right.
    pub const fn mirrored(mut self) -> Self {
        self.mirrored.toggle();
        self
    }
}

impl PartialEq for Picture {
    fn eq(&self, other: &Self) -> bool {
        let parts = |it: &Self| (it.name, it.columns, it.rows, it.frame, it.mirrored);
        parts(self) == parts(other)
    }
}

impl Eq for Picture {}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Canvas {
    /// Draws `picture`, stretched to fill the rectangle whose top-left corner is (`x`, `y`).
    /// Its pixels keep hard edges, and what is behind shows through where it is transparent.
    ///
    /// # Panics
    ///
    /// If the picture's file is damaged. The message names the file.
    pub fn picture(&mut self, x: f32, y: f32, width: f32, height: f32, picture: Picture) {
        if let Some(log) = &mut self.log {
            let shape = Shape::Picture {
                name: picture.name,
                frame: picture.frame as usize,
                mirrored: picture.mirrored,
            };
            return log::add(log, shape, [x, y, width, height]);
        }
        let columns = clip(x, width, Self::COLUMNS);
        let rows = clip(y, height, Self::ROWS);
        if columns.is_empty() || rows.is_empty() {
            return;
        }

        let image = (picture.image)();
        let (frame, per_row) = (picture.frame as usize, usize::from(picture.columns));
        let across = Axis::new(x, width, image.width, per_row, frame % per_row);
        let down = Axis::new(
            y,
            height,
            image.height,
            picture.rows.into(),
            frame / per_row,
        );

        let mut sources = [0_u16; Self::COLUMNS];
        let sources = &mut sources[..columns.len()];
        for (source, column) in sources.iter_mut().zip(columns.clone()) {
            *source = across.source(column, picture.mirrored) as u16;
        }
        let is_stretched = picture.mirrored || across.length != across.frame_length as f64;

        // A row of the file is stretched once, however many rows of the canvas show it.
        let mut stretched = [0; Self::COLUMNS];
        let stretched = &mut stretched[..columns.len()];
        let mut stretched_row = None;
        for row in rows {
            let source_row = down.source(row, false);
            let pixels = &image.pixels[source_row * image.width..];
            let behind = &mut self.pixels[row * Self::COLUMNS..][columns.clone()];
            if !is_stretched {
                paint(&pixels[sources[0].into()..][..behind.len()], behind);
                continue;
            }
            if stretched_row.replace(source_row) != Some(source_row) {
                for (pixel, &source) in stretched.iter_mut().zip(&*sources) {
                    *pixel = pixels[usize::from(source)];
                }
            }
            paint(stretched, behind);
        }
    }
}

/// Along x or along y, how the pixels of the canvas map to those of one frame.
struct Axis {
    /// Where the picture starts on the canvas, and its length there.
    start: f64,
    length: f64,
    /// Where the frame starts in the file, and its length there.
    frame_start: usize,
    frame_length: usize,
}

impl Axis {
    fn new(start: f32, length: f32, file_length: usize, frames: usize, frame: usize) -> Self {
        Self {
            start: nearest(start) as f64,
            length: nearest(length) as f64,
            frame_start: frame * file_length / frames,
            frame_length: (file_length / frames).max(1),
        }
    }

    /// The pixel of the file that lies under the centre of this pixel of the canvas.
    fn source(&self, pixel: usize, mirrored: bool) -> usize {
        let mut along = f64::from(pixel as u32) + 0.5 - self.start;
        if mirrored {
            along = self.length - along;
        }
        let offset = (along * f64::from(self.frame_length as u32) / self.length) as u32;
        self.frame_start + (offset as usize).min(self.frame_length - 1)
    }
}

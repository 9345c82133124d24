//! embedded-graphics' built-in fonts, as the lit pixels of each character.

use std::sync::{Mutex, PoisonError};

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{self as sets, MonoFont};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point, Size};

/// One size of font. embedded-graphics has it in parts, one for each group of languages.
macro_rules! font {
    ($size:ident) => {
        Font {
            parts: &[
                sets::iso_8859_1::$size,  // western Europe
                sets::iso_8859_2::$size,  // central Europe
                sets::iso_8859_5::$size,  // Cyrillic
                sets::iso_8859_7::$size,  // Greek
                sets::iso_8859_9::$size,  // Turkish
                sets::iso_8859_13::$size, // the Baltic
                sets::iso_8859_16::$size, // Romanian, and the French œ
            ],
            glyphs: Mutex::new(Vec::new()),
        }
    };
}

pub(super) static BODY: Font = font!(FONT_10X20);
pub(super) static SMALL: Font = font!(FONT_7X13);

/// No part has a character after this one.
const LAST_CHARACTER: char = '№';

/// A font whose glyphs are decoded once each. Under plain `cargo run` embedded-graphics is not
/// optimised, and decoding the score's glyphs each time would cost more than the rest of a frame.
pub(super) struct Font {
    parts: &'static [MonoFont<'static>],
    /// The glyphs that have been decoded, at the index of their character's code.
    glyphs: Mutex<Vec<Option<&'static [Point]>>>,
}

impl Font {
    /// The size of every character.
    pub fn size(&self) -> Size {
        self.parts[0].character_size
    }

    /// The lit pixels of `character`, or of `?` if the font does not have it.
    pub fn glyph(&self, character: char) -> &'static [Point] {
        let character = if character > LAST_CHARACTER {
            '?'
        } else {
            character
        };
        let mut glyphs = self.glyphs.lock().unwrap_or_else(PoisonError::into_inner);
        if glyphs.len() <= character as usize {
            glyphs.resize(character as usize + 1, None);
        }
        glyphs[character as usize].get_or_insert_with(|| self.decode(character).leak())
    }

    #[cold]
    fn decode(&self, character: char) -> Vec<Point> {
        // A part gives the index of `?` for a character that it does not have.
        let has_it = |part: &&MonoFont<'_>| {
            part.glyph_mapping.index(character) != part.glyph_mapping.index('?')
        };
        let part = self.parts.iter().find(has_it).unwrap_or(&self.parts[0]);
        // A part is one image, with the glyphs in a grid.
        let (width, height) = (self.size().width as i32, self.size().height as i32);
        let per_row = part.image.size().width as i32 / width;
        let index = part.glyph_mapping.index(character) as i32;
        let corner = Point::new(index % per_row * width, index / per_row * height);
        let mut dots = Vec::new();
        for pixel in 0..width * height {
            let dot = Point::new(pixel % width, pixel / width);
            if part.image.pixel(corner + dot) == Some(BinaryColor::On) {
                dots.push(dot);
            }
        }
        dots
    }
}

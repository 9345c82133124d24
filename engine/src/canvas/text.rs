//! Text, in embedded-graphics' built-in fonts.

use std::convert::Infallible;
use std::sync::OnceLock;

use embedded_graphics::mono_font::ascii::{FONT_7X13, FONT_10X20};
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use embedded_graphics::text::Baseline;
use embedded_graphics::text::renderer::TextRenderer;

use super::{Canvas, Color, HEIGHT, WIDTH};

/// One line of text and its style, for [`Canvas::text`]. Characters outside ASCII show as `?`.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    words: &'a str,
    font: &'static Font,
    scale: i32,
    /// The share of the text's width that lies left of the x it is drawn at.
    anchor: f32,
    color: Color,
}

impl<'a> Text<'a> {
    /// White text with characters of 10 × 20, which starts at x.
    pub fn new(words: &'a str) -> Self {
        Self {
            words,
            font: &BODY,
            scale: 1,
            anchor: 0.0,
            color: Color::WHITE,
        }
    }

    /// Makes the text three times as large.
    pub fn title(self) -> Self {
        Self { scale: 3, ..self }
    }

    /// Puts the middle of the text at x.
    pub fn centered(mut self) -> Self {
        self.anchor = 0.5;
        self
    }

    /// Makes the text end at x.
    pub fn right_aligned(mut self) -> Self {
        self.anchor = 1.0;
        self
    }

    /// Changes the colour.
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    pub(crate) fn small(mut self) -> Self {
        self.font = &SMALL;
        self
    }

    pub(crate) fn width(&self) -> f32 {
        self.words.chars().count() as f32 * self.advance()
    }

    fn advance(&self) -> f32 {
        self.font.face.character_size.width as f32 * self.scale as f32
    }
}

impl Canvas {
    /// Draws `text` with its top at `y`.
    pub fn text(&mut self, x: f32, y: f32, text: Text<'_>) {
        let (scale, advance) = (text.scale, text.advance());
        let (start, top) = ((x - text.anchor * text.width()).round(), y.round());
        for (index, character) in text.words.chars().enumerate() {
            let left = start + index as f32 * advance;
            // A character is at most twice as tall as it is wide.
            if (-advance..WIDTH).contains(&left) && (-2.0 * advance..HEIGHT).contains(&top) {
                for dot in &text.font.glyph(character).dots {
                    let (x, y) = (left as i32 + dot.x * scale, top as i32 + dot.y * scale);
                    match scale {
                        1 => self.dot(x, y, text.color),
                        _ => self.rect(x as f32, y as f32, scale as f32, scale as f32, text.color),
                    }
                }
            }
        }
    }
}

static BODY: Font = Font::new(&FONT_10X20);
static SMALL: Font = Font::new(&FONT_7X13);

/// A font whose glyphs are decoded once each. Under plain `cargo run` embedded-graphics is not
/// optimised, and decoding the score's glyphs anew would cost more than the rest of a frame.
struct Font {
    face: &'static MonoFont<'static>,
    glyphs: [OnceLock<Glyph>; 128],
}

impl Font {
    const fn new(face: &'static MonoFont<'static>) -> Self {
        let glyphs = [const { OnceLock::new() }; 128];
        Self { face, glyphs }
    }

    fn glyph(&self, character: char) -> &Glyph {
        let character = if character.is_ascii() { character } else { '?' };
        self.glyphs[character as usize].get_or_init(|| {
            let mut glyph = Glyph { dots: Vec::new() };
            let style = MonoTextStyle::new(self.face, BinaryColor::On);
            let text = character.to_string();
            let Ok(_) = style.draw_string(&text, Point::zero(), Baseline::Top, &mut glyph);
            glyph
        })
    }
}

/// The lit pixels of one character.
struct Glyph {
    dots: Vec<Point>,
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        FONT_10X20.character_size
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(dot, _) in pixels {
            self.dots.push(dot);
        }
        Ok(())
    }
}

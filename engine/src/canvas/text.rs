//! Text.

use super::font::{BODY, Font, SMALL};
use super::log::{self, Shape};
use super::{Canvas, Color, HEIGHT, WIDTH};

/// One line of text and its style, for [`Canvas::text`]. The font has the Latin letters of most
/// European languages, Greek and Cyrillic. Any other character shows as `?`.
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
        self.font.size().width as f32 * self.scale as f32
    }
}

impl Canvas {
    /// Draws `text` with its top at `y`.
    pub fn text(&mut self, x: f32, y: f32, text: Text<'_>) {
        let (scale, advance) = (text.scale, text.advance());
        let start = x - text.anchor * text.width();
        if let Some(log) = &mut self.log {
            let (words, color) = (text.words.to_owned(), text.color);
            let height = text.font.size().height as f32 * scale as f32;
            return log::add(
                log,
                Shape::Text { words, color },
                [start, y, text.width(), height],
            );
        }
        let (start, top) = (start.round(), y.round());
        for (index, character) in text.words.chars().enumerate() {
            let left = start + index as f32 * advance;
            // A character is at most twice as tall as it is wide.
            if (-advance..WIDTH).contains(&left) && (-2.0 * advance..HEIGHT).contains(&top) {
                for dot in text.font.glyph(character) {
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

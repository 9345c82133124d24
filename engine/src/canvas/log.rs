//! A list of what a game drew, for rules and tests that would otherwise have to study pixels.

use super::Color;

/// One drawing call. Its box is where the game asked for it, and is neither rounded nor clipped.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawn {
    /// What was drawn.
    pub shape: Shape,
    /// The left edge of the box around it.
    pub x: f32,
    /// The top edge of the box.
    pub y: f32,
    /// The width of the box.
    pub width: f32,
    /// The height of the box.
    pub height: f32,
}

/// Which drawing call it was.
#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    /// A filled rectangle.
    Rect(Color),
    /// A filled circle.
    Circle(Color),
    /// A line between two opposite corners of the box.
    Line(Color),
    /// One line of text.
    Text {
        /// What it says.
        words: String,
        /// Its colour.
        color: Color,
    },
    /// One frame of a picture.
    Picture {
        /// The name of its file.
        name: &'static str,
        /// Which frame of the sheet, counted from 0.
        frame: usize,
        /// Whether left and right are swapped.
        mirrored: bool,
    },
}

/// This is kept out of line, so that the calls that paint stay small and quick.
#[cold]
pub(super) fn add(log: &mut Vec<Drawn>, shape: Shape, [x, y, width, height]: [f32; 4]) {
    log.push(Drawn {
        shape,
        x,
        y,
        width,
        height,
    });
}

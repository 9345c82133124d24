//! Colours.

use std::fmt;

/// A colour written as `0xRRGGBB`: the web's `#33cc66` is `Color(0x33cc66)`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    /// The colour of an empty canvas.
    pub const BLACK: Color = Color(0x000000);
    /// The colour of text, unless you choose another.
    pub const WHITE: Color = Color(0xffffff);
}

impl fmt::Debug for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "#{:06x}", self.0)
    }
}

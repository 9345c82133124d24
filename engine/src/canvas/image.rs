//! A PNG file that is built into the program, and its pixels once it is decoded.

use std::io::Cursor;
use std::sync::OnceLock;

use png::{Decoder, DecodingError, Transformations};

use crate::asset::{holds_at, refuse};

const RGB: u32 = 0xff_ffff;

/// What [`picture!`](crate::picture) keeps in a `static`. Only that macro leads to the decoder, so
/// the linker leaves the decoder out of a game that has no pictures.
pub struct PictureFile {
    path: &'static str,
    bytes: &'static [u8],
    image: OnceLock<Image>,
}

impl PictureFile {
    /// Checks the start of the file, while the game is being compiled.
    pub const fn new(path: &'static str, bytes: &'static [u8]) -> Self {
        if bytes.len() < 24 || !holds_at(bytes, 0, b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR") {
            refuse(
                path,
                "is not a PNG file: export it as PNG from a drawing program",
            );
        }
        let width = u32::from_be_bytes([bytes[16], bytes[17], bytes[18], bytes[19]]);
        let height = u32::from_be_bytes([bytes[20], bytes[21], bytes[22], bytes[23]]);
        if width as usize > Image::MAX_SIDE || height as usize > Image::MAX_SIDE {
            refuse(
                path,
                "is too large: a picture has at most 2048 x 2048 pixels",
            );
        }
        let image = OnceLock::new();
        Self { path, bytes, image }
    }

    /// The pixels. The first call decodes them, and panics if the file is damaged.
    pub fn image(&self) -> &Image {
        self.image.get_or_init(|| match Image::decode(self.bytes) {
            Ok(image) => image,
            Err(cause) => panic!("{} is a damaged PNG file: {cause}", self.path),
        })
    }
}

/// The pixels of a picture.
pub struct Image {
    /// The length of a row.
    pub width: usize,
    pub(super) height: usize,
    /// Row by row, as `0xAARRGGBB`. An alpha of 0 is transparent, and one of 255 is solid.
    pub pixels: Vec<u32>,
}

impl Image {
    pub(super) const MAX_SIDE: usize = 2048;

    /// Decodes a PNG file of any kind.
    pub fn decode(bytes: &[u8]) -> Result<Self, DecodingError> {
        let mut decoder = Decoder::new(Cursor::new(bytes));
        // Every kind of PNG then comes out as grey and alpha, or as red, green, blue and alpha.
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
        decoder.set_ignore_text_chunk(true);
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info()?;
        let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let frame = reader.next_frame(&mut samples)?;

        let (width, height) = (frame.width as usize, frame.height as usize);
        let per_pixel = frame.color_type.samples();
        let mut pixels = vec![0; width * height];
        for (pixel, samples) in pixels.iter_mut().zip(samples.chunks_exact(per_pixel)) {
            let [alpha, red, green, blue] = match *samples {
                [grey, alpha] => [alpha, grey, grey, grey],
                [red, green, blue, alpha] => [alpha, red, green, blue],
                _ => unreachable!("the decoder adds an alpha to every pixel"),
            };
            *pixel = u32::from_be_bytes([alpha, red, green, blue]);
        }
        Ok(Self {
            width,
            height,
            pixels,
        })
    }
}

/// Paints pixels of an image over as many pixels of the canvas.
pub(super) fn paint(pixels: &[u32], canvas: &mut [u32]) {
    let (groups, rest) = pixels.as_chunks::<4>();
    let (groups_behind, rest_behind) = canvas.as_chunks_mut::<4>();
    // Most groups of four are all solid or all transparent, and need no mixing.
    for (group, behind) in groups.iter().zip(groups_behind) {
        let [a, b, c, d] = *group;
        if (a & b & c & d) >> 24 == 255 {
            *behind = [a & RGB, b & RGB, c & RGB, d & RGB];
        } else if (a | b | c | d) >> 24 != 0 {
            paint_each(group, behind);
        }
    }
    paint_each(rest, rest_behind);
}

#[inline(always)]
fn paint_each(pixels: &[u32], canvas: &mut [u32]) {
    for (&pixel, behind) in pixels.iter().zip(canvas) {
        match pixel >> 24 {
            0 => {}
            255 => *behind = pixel & RGB,
            _ => *behind = blend(pixel, *behind),
        }
    }
}

/// Mixes each channel by the alpha of `pixel`, and rounds to the nearest value.
fn blend(pixel: u32, behind: u32) -> u32 {
    let alpha = pixel >> 24;
    // Each number holds up to two channels, 16 bits apart.
    let mix = |over: u32, under: u32| {
        let sum = over * alpha + under * (255 - alpha) + 0x80_0080;
        // This divides both channels by 255.
        (sum + (sum >> 8 & 0xff_00ff)) >> 8 & 0xff_00ff
    };
    let red_and_blue = mix(pixel & 0xff_00ff, behind & 0xff_00ff);
    let green = mix(pixel >> 8 & 0xff, behind >> 8 & 0xff);
    red_and_blue | green << 8
}

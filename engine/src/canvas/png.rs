//! Pixels to PNG.

/// Encodes rows of `width` pixels, each `0xRRGGBB`, as a PNG file.
///
/// # Panics
///
/// If `pixels` is not one or more whole rows.
pub fn encode_png(pixels: &[u32], width: usize) -> Vec<u8> {
    let mut rgb = Vec::with_capacity(pixels.len() * 3);
    for pixel in pixels {
        rgb.extend_from_slice(&pixel.to_be_bytes()[1..]);
    }

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Trying every filter on every row is most of the encoder's time, and gains flat colours little.
    encoder.set_filter(png::Filter::NoFilter);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(&rgb))
        .expect("whole rows of pixels always encode into memory");
    file
}

//! Pixels to PNG.

/// Encodes rows of `width` pixels, each `0xRRGGBB`, as a PNG file.
///
/// # Panics
///
/// If `pixels` holds less than one row.
pub fn encode_png(pixels: &[u32], width: usize) -> Vec<u8> {
    let mut rows = Vec::with_capacity(pixels.len() * 4);
    for row in pixels.chunks(width) {
        // Each row starts with the number of its filter. Flat colours compress well with none.
        rows.push(0);
        for pixel in row {
            rows.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
    }
    // The encoder's own `write_image_data` is generic, and would take a sixth of the time that the
    // engine takes to compile. It compresses with this same library.
    let compressed = miniz_oxide::deflate::compress_to_vec_zlib(&rows, 6);

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width as u32, (pixels.len() / width) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_chunk(png::chunk::IDAT, &compressed))
        .expect("whole rows of pixels always encode into memory");
    file
}

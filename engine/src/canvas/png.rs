//! Pixels to PNG. The png crate's encoder is generic, so it would be compiled as part of the engine,
//! and add a sixth to that time. This calls the two libraries that do the encoder's work.

/// Encodes rows of `width` pixels, each `0xRRGGBB`, as a PNG file.
pub fn encode_png(pixels: &[u32], width: usize) -> Vec<u8> {
    let mut rows = Vec::with_capacity(pixels.len() * 4);
    for row in pixels.chunks(width) {
        // Each row starts with the number of its filter. Flat colours compress well with none.
        rows.push(0);
        for pixel in row {
            rows.extend_from_slice(&pixel.to_be_bytes()[1..]);
        }
    }

    // After the size come 8 bits for each channel, and colour type 2, which is RGB.
    let mut header = [0, 0, 0, 0, 0, 0, 0, 0, 8, 2, 0, 0, 0];
    header[..4].copy_from_slice(&(width as u32).to_be_bytes());
    header[4..8].copy_from_slice(&((pixels.len() / width) as u32).to_be_bytes());

    let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
    add_chunk(&mut file, b"IHDR", &header);
    add_chunk(
        &mut file,
        b"IDAT",
        &miniz_oxide::deflate::compress_to_vec_zlib(&rows, 6),
    );
    add_chunk(&mut file, b"IEND", &[]);
    file
}

fn add_chunk(file: &mut Vec<u8>, name: &[u8; 4], contents: &[u8]) {
    file.extend_from_slice(&(contents.len() as u32).to_be_bytes());
    let start = file.len();
    file.extend_from_slice(name);
    file.extend_from_slice(contents);
    let checksum = crc32fast::hash(&file[start..]);
    file.extend_from_slice(&checksum.to_be_bytes());
}

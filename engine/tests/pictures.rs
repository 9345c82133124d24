//! Pictures: which files are read, and which pixels are drawn.

use std::cell::Cell;
use std::panic::catch_unwind;

use engine::harness::PictureFile;
use engine::{Canvas, Color, Picture, picture};
use png::BitDepth::{Eight, Four, One, Sixteen, Two};
use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};
use png::{BitDepth, ColorType};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const BEHIND: u32 = 0x204060;

/// Does what `picture!` does, for a file that the test makes. It replaces the test's last picture.
fn load(file: Vec<u8>) -> Picture {
    thread_local!(static FILE: Cell<Option<&'static PictureFile>> = const { Cell::new(None) });
    FILE.set(Some(Box::leak(Box::new(PictureFile::new(
        "assets/a.png",
        file.leak(),
    )))));
    Picture::new("a.png", || FILE.get().unwrap().image())
}

/// A PNG file. A palette has red and green. `transparent` is its tRNS chunk, unless it is empty.
fn png(size: (u32, u32), kind: (ColorType, BitDepth), transparent: &[u8], data: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.0, size.1);
    encoder.set_color(kind.0);
    encoder.set_depth(kind.1);
    if kind.0 == Indexed {
        encoder.set_palette(vec![255, 0, 0, 0, 255, 0]);
    }
    if !transparent.is_empty() {
        encoder.set_trns(transparent);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    file
}

fn draw([x, y, width, height]: [f32; 4], picture: Picture) -> Canvas {
    let mut canvas = Canvas::default();
    canvas.rect(0.0, 0.0, 800.0, 600.0, Color(BEHIND));
    canvas.picture(x, y, width, height, picture);
    canvas
}

#[test]
fn every_kind_of_png_gives_its_colours_and_its_transparency() {
    for (kind, transparent, data, expected) in [
        ((Grayscale, One), &[][..], &[0b0100_0000][..], [0, 0xffffff]),
        ((Grayscale, Four), &[0, 3], &[0x53], [0x555555, BEHIND]),
        (
            (Grayscale, Sixteen),
            &[],
            &[1, 0, 9, 9],
            [0x010101, 0x090909],
        ),
        (
            (Grayscale, Sixteen),
            &[9, 9],
            &[9, 0, 9, 9],
            [0x090909, BEHIND],
        ),
        (
            (GrayscaleAlpha, Eight),
            &[],
            &[7, 255, 7, 0],
            [0x070707, BEHIND],
        ),
        ((Indexed, Two), &[], &[0b0001_0000], [0xff0000, 0x00ff00]),
        ((Indexed, Eight), &[0], &[0, 1], [BEHIND, 0x00ff00]),
        ((Rgb, Eight), &[], &[1, 2, 3, 4, 5, 6], [0x010203, 0x040506]),
        (
            (Rgb, Eight),
            &[0, 1, 0, 2, 0, 3],
            &[1, 2, 3, 4, 5, 6],
            [BEHIND, 0x040506],
        ),
        (
            (Rgba, Eight),
            &[],
            &[1, 2, 3, 255, 0, 0, 0, 128],
            [0x010203, 0x102030],
        ),
    ] {
        let picture = load(png((2, 1), kind, transparent, data));
        let canvas = draw([0.0, 0.0, 2.0, 1.0], picture);
        assert_eq!(canvas.pixels()[..2], expected, "{kind:?}");
    }
}

#[test]
fn an_interlaced_file_of_16_bits_gives_the_same_pixels_as_a_palette() {
    const SHIPS: [Picture; 2] = [picture!("ship.png"), picture!("ship-interlaced.png")];
    let [plain, interlaced] = SHIPS.map(|ship| draw([0.0, 0.0, 8.0, 8.0], ship));
    assert!(plain == interlaced);
    assert_eq!(plain.pixels()[2..4], [BEHIND, 0x33cc66]);
    assert_eq!(format!("{:?}", SHIPS[0].sheet(2, 2).frame(3)), "ship.png");
}

#[test]
fn every_alpha_mixes_each_channel_to_the_nearest_value() {
    let data: Vec<u8> = (0..=255).flat_map(|alpha| [255, 3, 150, alpha]).collect();
    let picture = load(png((256, 1), (Rgba, Eight), &[], &data));
    let canvas = draw([0.0, 0.0, 256.0, 1.0], picture);
    for (alpha, pixel) in canvas.pixels()[..256].iter().enumerate() {
        let share = alpha as f64 / 255.0;
        let mix = |over: f64, under: f64| (over * share + under * (1.0 - share)).round() as u8;
        let expected = [0, mix(255.0, 32.0), mix(3.0, 64.0), mix(150.0, 96.0)];
        assert_eq!(pixel.to_be_bytes(), expected, "alpha {alpha}");
    }
}

/// A sheet of 3 × 2 frames of 5 × 4 pixels. The colour of each pixel is its number.
fn numbered_sheet() -> Picture {
    let data: Vec<u8> = (0..15 * 8).flat_map(|number| [0, 0, number]).collect();
    load(png((15, 8), (Rgb, Eight), &[], &data)).sheet(3, 2)
}

#[test]
fn each_pixel_shows_the_pixel_of_the_frame_that_is_under_its_centre() {
    let sheet = numbered_sheet();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..100 {
        let [left, top] = [800, 600].map(|limit| rng.random_range(-150..limit));
        let [width, height] = [(); 2].map(|()| rng.random_range(1..300_i32));
        let (frame, mirrored) = (rng.random_range(0..20), rng.random());
        let picture = sheet.frame(frame as usize);
        let picture = if mirrored {
            picture.mirrored()
        } else {
            picture
        };
        let canvas = draw(
            [left, top, width, height].map(|it| it as f32 + 0.3),
            picture,
        );

        for (index, &pixel) in canvas.pixels().iter().enumerate() {
            let (x, y) = (index as i32 % 800 - left, index as i32 / 800 - top);
            let mut expected = BEHIND;
            if (0..width).contains(&x) && (0..height).contains(&y) {
                let x = if mirrored { width - 1 - x } else { x };
                let column = frame % 3 * 5 + (2 * x + 1) * 5 / (2 * width);
                let row = frame / 3 % 2 * 4 + (2 * y + 1) * 4 / (2 * height);
                expected = (row * 15 + column) as u32;
            }
            assert_eq!(pixel, expected, "{x} {y} of {width} × {height}");
        }
    }
}

#[test]
fn no_place_size_or_sheet_makes_drawing_panic() {
    let picture = numbered_sheet();
    let numbers = [
        f32::NAN,
        f32::INFINITY,
        f32::MIN,
        -1e9,
        -3.0,
        0.0,
        0.6,
        40.0,
        3e9,
    ];
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(4);
    let mut canvas = Canvas::default();
    for _ in 0..3000 {
        let [x, y, width, height] = [(); 4].map(|()| numbers[rng.random_range(0..numbers.len())]);
        let sheet = picture.sheet(rng.random_range(1..40), rng.random_range(1..40));
        let frame = sheet.frame(rng.random_range(0..usize::MAX));
        canvas.picture(x, y, width, height, frame.mirrored());
    }
    assert!(canvas.pixels().iter().all(|&pixel| pixel < 15 * 8));
}

#[test]
fn a_bad_file_is_named_with_what_is_wrong() {
    let wide = |width| {
        png(
            (width, 1),
            (Grayscale, Eight),
            &[],
            &vec![9; width as usize],
        )
    };
    assert_eq!(
        draw([0.0, 0.0, 1.0, 1.0], load(wide(2048))).pixel(0, 0),
        Color(0x090909)
    );
    for (file, problem) in [
        (Vec::new(), "is not a PNG file"),
        (
            b"\xff\xd8\xff\xe0 a JPEG file that was renamed".to_vec(),
            "is not a PNG file",
        ),
        (wide(2049), "is too large"),
        (wide(2048)[..45].to_vec(), "is a damaged PNG file"),
    ] {
        let Err(panic) = catch_unwind(|| draw([0.0, 0.0, 1.0, 1.0], load(file))) else {
            panic!("no error says that it {problem}");
        };
        let message: &String = panic.downcast_ref().unwrap();
        assert!(
            message.starts_with(&format!("assets/a.png {problem}")),
            "{message}"
        );
    }
}

//! Drawing: exact pixels for ordinary numbers, and no panic or long wait for any others.

use engine::{Canvas, Color, Text};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const INK: Color = Color::WHITE;

/// The pixels that `draw` lights, in reading order.
fn lit(draw: impl FnOnce(&mut Canvas)) -> Vec<(usize, usize)> {
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    let indices = (0..800 * 600).filter(|&index| canvas.pixels()[index] != 0);
    indices.map(|index| (index % 800, index / 800)).collect()
}

#[test]
fn a_rectangle_covers_its_rounded_size_from_its_rounded_corner() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..200 {
        let [x, y] = [(); 2].map(|()| rng.random_range(-80.0..850.0_f32));
        let [width, height] = [(); 2].map(|()| rng.random_range(-5.0..90.0_f32));
        let side = |start: f32, length: f32, limit: i32| {
            let (start, length) = (start.round() as i32, length.round() as i32);
            (start.max(0)..(start + length).min(limit)).map(|pixel| pixel as usize)
        };
        let rows = side(y, height, 600);
        let expected = rows.flat_map(|y| side(x, width, 800).map(move |x| (x, y)));
        let found = lit(|canvas| canvas.rect(x, y, width, height, INK));
        assert!(expected.eq(found), "{x} {y} {width} {height}");
    }
}

#[test]
fn a_circle_is_the_pixels_whose_centres_are_inside_it() {
    for radius in [1, 2, 7, 30, 450] {
        let inside =
            |&(x, y): &(usize, usize)| (x as f32 - 399.5).hypot(y as f32 - 299.5) <= radius as f32;
        let all = (0..600).flat_map(|y| (0..800).map(move |x| (x, y)));
        let found = lit(|canvas| canvas.circle(400.0, 300.0, radius as f32, INK));
        assert!(all.filter(inside).eq(found), "radius {radius}");
    }
}

#[test]
fn huge_shapes_are_clipped() {
    let all = 800 * 600;
    assert_eq!(lit(|it| it.rect(-1e9, -1e9, 3e9, 3e9, INK)).len(), all);
    assert_eq!(lit(|it| it.circle(400.0, 300.0, 1e9, INK)).len(), all);
    let diagonal: Vec<_> = (0..600).map(|step| (step, step)).collect();
    assert_eq!(lit(|it| it.line(-1e6, -1e6, 1e6, 1e6, INK)), diagonal);
}

#[test]
fn nan_and_negative_sizes_draw_nothing() {
    let nothing = lit(|canvas| {
        for bad in [f32::NAN, -30.0] {
            canvas.rect(50.0, 50.0, bad, 30.0, INK);
            canvas.circle(50.0, 50.0, bad, INK);
        }
        canvas.rect(f32::NAN, 5.0, 30.0, 30.0, INK);
        canvas.circle(f32::NAN, 5.0, 30.0, INK);
        canvas.line(5.0, 5.0, f32::NAN, 30.0, INK);
        canvas.text(5.0, f32::NAN, Text::new("text"));
    });
    assert_eq!(nothing, []);
}

#[test]
fn drawing_never_panics_and_uses_only_the_colour_given() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(2);
    let edges = [f32::NAN, f32::INFINITY, f32::MAX, 0.0, 4e4, 1e6, 2.2e9];
    let mut number = || match rng.random_range(0..4) {
        0 => f32::from_bits(rng.random()),
        1 => edges[rng.random_range(0..edges.len())],
        2 => -edges[rng.random_range(0..edges.len())],
        _ => rng.random_range(-100.0..900.0),
    };
    let mut canvas = Canvas::default();
    for _ in 0..10_000 {
        canvas.rect(number(), number(), number(), number(), INK);
        canvas.circle(number(), number(), number(), INK);
        canvas.line(number(), number(), number(), number(), INK);
        canvas.text(number(), number(), Text::new("a\n\0é🚀").title());
    }
    assert!(canvas.pixels().iter().all(|&it| it == INK.0 || it == 0));
}

#[test]
fn european_letters_each_have_a_glyph_and_other_characters_show_as_a_question_mark() {
    let glyph = |letter: char| lit(|it| it.text(0.0, 0.0, Text::new(&letter.to_string())));
    let letters = "?eëŁóźßœ€ğșāΩλЖяїЩ№";
    let glyphs: std::collections::HashSet<_> = letters.chars().map(glyph).collect();
    assert_eq!(glyphs.len(), letters.chars().count());
    for unknown in ['\n', 'א', '日', '🚀'] {
        assert_eq!(glyph(unknown), glyph('?'));
    }
}

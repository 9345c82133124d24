//! The cost of drawing sprites that are partly transparent, against tiny-skia.

use std::time::Instant;

use anyhow::{Result, ensure};
use tiny_skia::{Color, Pixmap, PixmapPaint, Transform};

use crate::programs::{Running, command};
use crate::sandbox::Sandbox;
use crate::table::Table;
use crate::{peers, sprites};

pub fn compare(sandbox: &Sandbox, table: &mut Table) -> Result<()> {
    let program = sandbox.build_in(&sandbox.course().join("unit4-collisions"), "pictures")?;
    let sprite = Pixmap::decode_png(include_bytes!("../assets/sprite.png"))?;
    let mut pixmap = peers::pixmap();
    for (scale, label) in [(1, "32 × 32"), (2, "scaled to 64 × 64")] {
        for count in [200, 2_000, 20_000] {
            let words = format!("{count} {}", scale * sprite.width());
            let mut ours = Running::start(&mut command(&program, sandbox.path(), &words))?;
            let frames = 4_000 / count + 1;
            for _ in 0..7 {
                let (seconds, start) = (ours.time_frames(frames)?, Instant::now());
                (0..frames).for_each(|_| draw(&sprite, count, scale as f32, &mut pixmap));
                let theirs = start.elapsed().as_secs_f64() / frames as f64;
                table.add(&format!("{count} sprites, {label}"), seconds, theirs);
            }
            // The two round differently where they mix colours.
            let frame = Pixmap::load_png(sandbox.path().join("frame.png"))?;
            let mut channels = frame.data().iter().zip(pixmap.data());
            let is_same = channels.all(|(a, b)| a.abs_diff(*b) <= 3);
            ensure!(is_same, "the two pictures differ");
        }
    }
    Ok(())
}

fn draw(sprite: &Pixmap, count: usize, scale: f32, pixmap: &mut Pixmap) {
    pixmap.fill(Color::BLACK);
    for (x, y) in sprites::corners(count) {
        let place = Transform::from_scale(scale, scale).post_translate(x, y);
        // The default paint takes the nearest pixel, as we do.
        pixmap.draw_pixmap(0, 0, sprite.as_ref(), &PixmapPaint::default(), place, None);
    }
}

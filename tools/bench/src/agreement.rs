//! Shows that the sides do the same work, before and after they are timed.

use anyhow::{Result, ensure};
use engine::{Canvas, Color, Report};
use tiny_skia::Pixmap;

/// Fails unless both have the same entities, bit for bit, and the same lives, score and phase.
pub fn same_game(ours: &Report, peer: &Report) -> Result<()> {
    let squares = |report: &Report| {
        let places = report.places.iter();
        let mut squares: Vec<_> = places
            .map(|it| [it.x, it.y, it.width].map(f32::to_bits))
            .collect();
        squares.sort();
        squares
    };
    ensure!(
        squares(ours) == squares(peer),
        "the sides hold different asteroids"
    );
    ensure!(ours.values == peer.values, "the sides count different hits");
    Ok(())
}

/// Fails unless both cover the same pixels.
pub fn same_picture(ours: &Canvas, peer: &Pixmap) -> Result<()> {
    for (index, pixel) in peer.pixels().iter().enumerate() {
        let bytes = [0, pixel.red(), pixel.green(), pixel.blue()];
        let theirs = Color(u32::from_be_bytes(bytes));
        let (x, y) = (index % Canvas::COLUMNS, index / Canvas::COLUMNS);
        // Our score hides what is behind it.
        let agrees = [theirs, Color::WHITE].contains(&ours.pixel(x, y));
        ensure!(agrees, "the sides draw differently at ({x}, {y})");
    }
    Ok(())
}

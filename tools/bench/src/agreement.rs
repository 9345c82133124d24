//! Shows that the two sides do the same work, before either is timed.

use anyhow::{Result, ensure};
use engine::{Canvas, Color};

use crate::crowd::Side;
use crate::ours::Ours;
use crate::peer::{Peer, Position, Sprite};

/// Fails unless both have the same entities, bit for bit, and cover the same pixels.
pub fn require(ours: &mut Ours, peer: &mut Peer) -> Result<()> {
    let bits = |square: [f32; 3]| square.map(f32::to_bits);
    let places = ours.session.report().places;
    let mut our_squares: Vec<_> = places
        .iter()
        .map(|it| bits([it.x, it.y, it.size]))
        .collect();
    let entities = peer.world.query_mut::<(&Position, &Sprite)>().into_iter();
    let mut peer_squares: Vec<_> = entities
        .map(|(at, it)| bits([at.0, at.1, it.size]))
        .collect();
    our_squares.sort();
    peer_squares.sort();
    ensure!(
        our_squares == peer_squares,
        "the sides hold different asteroids"
    );
    ensure!(
        ours.session.game.round.lives == peer.lives,
        "the sides count different hits"
    );

    ours.draw();
    peer.draw();
    for (index, pixel) in peer.pixmap.pixels().iter().enumerate() {
        let theirs = Color(u32::from_be_bytes([
            0,
            pixel.red(),
            pixel.green(),
            pixel.blue(),
        ]));
        let (x, y) = (index % Canvas::COLUMNS, index / Canvas::COLUMNS);
        // Our score hides what is behind it.
        let agrees = [theirs, Color::WHITE].contains(&ours.canvas.pixel(x, y));
        ensure!(agrees, "the sides draw differently at ({x}, {y})");
    }
    Ok(())
}

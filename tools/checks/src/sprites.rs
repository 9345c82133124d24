//! What is drawn for an entity.

use engine::{Canvas, Color};

use crate::advice::require;
use crate::probe::{Body, Probe, lit_pixels, pixels_of};
use crate::{NewGame, Verdict};

pub fn an_entity_is_drawn_as_its_sprite_says(game: NewGame) -> Verdict {
    let probe = Probe::start(game, 0);
    probe.bucket("sprites", "2.1")?;
    let bodies = probe.bodies_in("sprites");
    require!(!bodies.is_empty(), "2.1",
        expected: "an entity with a sprite and a place",
        happened: "there is none",
        cause: "the recipe does not insert a Sprite, or `inspect` does not call report.place",
    );
    let frame = probe.frame();
    for body in &bodies {
        require_filled(&frame, body)?;
        let (id, size) = (body.id, body.size);
        let lit = lit_pixels(
            &frame,
            pixels_of(body.x, size + 1.0),
            pixels_of(body.y, size + 1.0),
        );
        let own_color =
            |&(x, y): &(usize, usize)| probe.color(id).is_none_or(|own| own == frame.pixel(x, y));
        require!(lit.len() <= (size * size) as usize && lit.iter().all(own_color), "2.1",
            expected: "entity {id} in the colour and size of its sprite",
            happened: "it is drawn larger, or in another colour",
            cause: "`draw` still has unit 1's loop, or render_system does not read the sprite",
        );
    }
    Ok(())
}

/// Every visible pixel of the entity's square is lit.
pub(crate) fn require_filled(frame: &Canvas, body: &Body) -> Verdict {
    let id = body.id;
    for y in pixels_of(body.y, body.size).take_while(|&y| y < Canvas::ROWS) {
        for x in pixels_of(body.x, body.size).take_while(|&x| x < Canvas::COLUMNS) {
            require!(frame.pixel(x, y) != Color::BLACK, "2.1",
                expected: "entity {id} drawn as a filled square",
                happened: "its pixel at ({x}, {y}) is black",
                cause: "`draw` does not call render_system, or render_system skips this sprite",
            );
        }
    }
    Ok(())
}

//! What is drawn for an entity.

use engine::Color;

use super::drift::the_game_starts_with_a_position;
use super::prelude::*;

pub fn the_game_has_sprites(game: &Subject) -> Verdict {
    game.require(the_game_starts_with_a_position)?;
    first_sprite(&Probe::start(game, 0)).map(drop)
}

pub fn every_sprite_is_drawn_at_its_place(game: &Subject) -> Verdict {
    game.require(the_game_has_sprites)?;
    let mut probe = Probe::start(game, 0);
    // Long enough to see the ship move and a few asteroids, and too short to lose.
    for key in [Key::Left, Key::Right, Key::Right, Key::Left, Key::Left] {
        let (sight, bodies) = (probe.sight(), probe.bodies_in("sprites"));
        for body @ &Body { id, x, y, size, .. } in &bodies {
            // Another entity may hide this one, and so may the text along the top.
            let mut others = bodies.iter().filter(|it| it.id != id);
            if y >= HEIGHT / 6.0
                && others.all(|it| it.depth_in(body) < -2.0)
                && let Some(flaw) = sight.flaw_in_square(x, y, size)
            {
                fail!(
                    expected: "entity {id} drawn as a square of {size} at ({x:.0}, {y:.0})",
                    happened: "{flaw}",
                    cause: "`draw` does not call render_system, or canvas.rect is not given the \
                            position's x and y and then the sprite's size twice",
                );
            }
        }
        probe.hold(&[key], 28)?;
    }
    Ok(())
}

pub fn the_sprite_decides_the_size(game: &Subject) -> Verdict {
    game.require(every_sprite_is_drawn_at_its_place)?;
    let mut probe = Probe::start(game, 0);
    let Body { id, size, .. } = first_sprite(&probe)?;
    let size = size + 8.0;
    probe.resize(id, size)?;
    let Body {
        x,
        y,
        size: reported,
        ..
    } = first_sprite(&probe)?;
    require!(near(reported, size) && probe.sight().flaw_in_square(x, y, size).is_none(),
        expected: "an entity whose sprite's size is set to {size} to be drawn and reported so",
        happened: "it keeps its old size",
        cause: "render_system or report.place uses a fixed size in place of the sprite's",
    );
    Ok(())
}

pub fn the_sprite_decides_the_colour(game: &Subject) -> Verdict {
    game.require(every_sprite_is_drawn_at_its_place)?;
    let (mut probe, color) = (Probe::start(game, 0), Color(0x8a2be2));
    let Body { id, x, y, size, .. } = first_sprite(&probe)?;
    probe.paint(id, color)?;
    let sight = probe.sight();
    let lit = sight.lit(region(x, y, size, size));
    require!(lit.iter().any(|&(x, y)| sight.at(x, y) == Some(color)),
        expected: "an entity whose sprite's colour is set to {color:?} to be drawn in it",
        happened: "it keeps its old colour",
        cause: "a fixed colour is drawn in place of the sprite's, as in unit 1's loop",
    );
    Ok(())
}

fn first_sprite(probe: &Probe) -> Verdict<Body> {
    probe.bucket("sprites")?;
    let Some(&body) = probe.bodies_in("sprites").first() else {
        fail!(
            expected: "an entity with a sprite and a place",
            happened: "there is none",
            cause: "the recipe does not insert a Sprite, or `inspect` does not call report.place",
        );
    };
    Ok(body)
}

//! What is drawn for an entity.

use engine::Color;

use super::drift::{require_drawn, the_game_starts_with_a_position};
use super::prelude::*;

pub fn the_game_has_sprites(game: &Subject) -> Verdict {
    first_sprite(&Probe::after(game, the_game_starts_with_a_position)?).map(drop)
}

pub fn every_sprite_is_drawn_at_its_place(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, the_game_has_sprites)?;
    // This is long enough to see the ship move and a few asteroids fall, and too short to lose.
    for key in [Key::Left, Key::Right, Key::Right, Key::Left, Key::Left] {
        require_drawn(&probe, &probe.bodies_in("sprites"))?;
        probe.hold(&[key], 28)?;
    }
    Ok(())
}

pub fn the_sprite_decides_the_size(game: &Subject) -> Verdict {
    let mut probe = Probe::after(game, every_sprite_is_drawn_at_its_place)?;
    let Body { id, size, .. } = first_sprite(&probe)?;
    let size = size + 8.0;
    probe.resize(id, size)?;
    let body = probe.follow(id)?;
    require!(near(body.size, size) && probe.drawing().spans(body.area()),
        expected: "an entity to be drawn and reported with size {size}, after its sprite is given \
                   that size",
        happened: "it keeps its old size",
        cause if near(body.size, size) => "render_system uses a fixed size in place of the sprite's",
        cause: "report.place uses a fixed size in place of the sprite's",
    )
}

pub fn the_sprite_decides_the_colour(game: &Subject) -> Verdict {
    game.require(every_sprite_is_drawn_at_its_place)?;
    let (mut probe, color) = (Probe::start(game, 0), Color(0x8a2be2));
    let body = first_sprite(&probe)?;
    probe.paint(body.id, color)?;
    require!(probe.drawing().inside(body.area()).0.iter().any(|it| it.color() == Some(color)),
        expected: "an entity to be drawn in {color:?}, after its sprite is given that colour",
        happened: "it keeps its old colour",
        cause: "a fixed colour is drawn in place of the sprite's, as in unit 1's loop",
    )
}

fn first_sprite(probe: &Probe) -> Verdict<Body> {
    require_some!(probe.bodies_in("sprites").first().copied(),
        expected: "an entity with a sprite and a place",
        happened: "there is none",
        cause if probe.bucket("sprites")?.len == 0 => "the recipe does not insert a Sprite",
        cause: "`inspect` does not call report.place for it",
    )
}

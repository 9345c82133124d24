//! What is drawn for an entity.

use engine::{Canvas, Key};

use crate::advice::require;
use crate::probe::{Body, Probe};
use crate::sight::{Sight, pixels_of};
use crate::{NewGame, Verdict};

pub fn every_entity_is_drawn_as_its_sprite_says(game: NewGame) -> Verdict {
    let mut probe = Probe::start(game, 0);
    probe.bucket("sprites", "2.1")?;
    require!(!probe.bodies_in("sprites").is_empty(), "2.1",
        expected: "an entity with a sprite and a place",
        happened: "there is none",
        cause: "the recipe does not insert a Sprite, or `inspect` does not call report.place",
    );
    // Long enough to see the ship move and five asteroids, and too short to lose.
    for keys in [[Key::Left], [Key::Right]].iter().cycle().take(10) {
        let (sight, bodies) = (probe.sight(), probe.bodies_in("sprites"));
        for body in &bodies {
            // Another entity may hide this one, and so may the text along the top.
            let crowded = bodies
                .iter()
                .any(|it| it != body && it.depth_in(body) > -2.0);
            if !crowded && body.y > 50.0 {
                require_drawn(&probe, &sight, body)?;
            }
        }
        probe.hold(keys, 20)?;
    }
    Ok(())
}

/// The square is in the right place, of the right size, and mostly the right colour: a learner may
/// decorate it.
fn require_drawn(probe: &Probe, sight: &Sight, body: &Body) -> Verdict {
    let Body { id, x, y, size, .. } = *body;
    let columns = pixels_of(x, size, Canvas::COLUMNS);
    let rows = pixels_of(y, size, Canvas::ROWS);
    if columns.is_empty() || rows.is_empty() {
        return Ok(());
    }
    let lit = sight.lit(columns.clone(), rows.clone());
    let corners = [(columns.start, rows.start), (columns.end - 1, rows.end - 1)];
    require!(corners.iter().all(|corner| lit.contains(corner)), "2.1",
        expected: "entity {id} drawn as a square of {size} at ({x:.0}, {y:.0})",
        happened: "it is missing, smaller, or somewhere else",
        cause: "`draw` does not call render_system, or canvas.rect is not given the position's x \
                and y and then the sprite's size twice",
    );

    let own = probe.color(id).or(sight.at(columns.start, rows.start));
    let in_own_color = lit.iter().filter(|&&(x, y)| sight.at(x, y) == own).count();
    let beyond = [
        sight.at(columns.end, rows.start),
        sight.at(columns.start, rows.end),
    ];
    require!(in_own_color * 2 > columns.len() * rows.len() && !beyond.contains(&own), "2.1",
        expected: "entity {id} in the colour and size of its sprite",
        happened: "it is drawn larger, or in another colour",
        cause: "a fixed size or colour is drawn in place of the sprite's, as in unit 1's loop",
    );
    Ok(())
}

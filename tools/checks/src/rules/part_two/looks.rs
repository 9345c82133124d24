//! Pictures, animation and the order of drawing. A picture is known by the name of its file.

use engine::harness::Shape;

use super::arena::*;
use super::foundations::ready;
use super::homing::a_mine_chases_the_ship_and_costs_a_life;

/// How one kind of entity looks.
pub struct Look {
    pub what: &'static str,
    pub file: &'static str,
    size: f32,
    /// The frames in a second, and in the sheet.
    animation: Option<(f32, usize)>,
    layer: f32,
}

const fn look(
    what: &'static str,
    file: &'static str,
    size: f32,
    animation: Option<(f32, usize)>,
    layer: f32,
) -> Look {
    Look {
        what,
        file,
        size,
        animation,
        layer,
    }
}

/// In the order in which `scene` returns them.
const LOOKS: [Look; 8] = [
    look("the ship", "ship.png", PLAYER_SIZE, None, 1.0),
    look(
        "a small asteroid",
        "rock-small.png",
        CLASS_SIZES[0],
        Some((10.0, 16)),
        0.0,
    ),
    look(
        "a medium asteroid",
        "rock-medium.png",
        CLASS_SIZES[1],
        Some((10.0, 16)),
        0.0,
    ),
    look(
        "a large asteroid",
        "rock-large.png",
        CLASS_SIZES[2],
        Some((10.0, 16)),
        0.0,
    ),
    look("a mine", "mine.png", MINE_SIZE, Some((8.0, 4)), 1.0),
    look("a shot", "shot.png", 20.0, None, -1.0),
    look("a missile", "missile.png", MISSILE_SIZE, None, -1.0),
    look("a spark", "spark.png", 8.0, Some((12.0, 4)), 2.0),
];
/// Its size is a multiple of the size of what broke.
const EXPLOSION: Look = look("an explosion", "explosion.png", 1.5, Some((20.0, 8)), 2.0);
/// Its size is a multiple of its parent's.
pub const FLAME: Look = look("an exhaust", "exhaust.png", 1.0, Some((20.0, 4)), -2.0);

pub fn the_background_is_drawn_first(game: &Subject) -> Verdict {
    let arena = ready(game, "sprites")?;
    let (ship, marks) = (arena.ship()?.area(), arena.drawing().0);
    let space = marks
        .iter()
        .position(|it| it.picture() == Some("space.png") && it.area.contains(CANVAS));
    let (happened, cause) = match space {
        None => (
            "it is missing, or smaller",
            "`draw` does not call canvas.picture with WIDTH, HEIGHT and SPACE",
        ),
        Some(_) => (
            "it covers the ship",
            "`draw` must draw the background before it calls render_system",
        ),
    };
    require!(space.is_some_and(|space| marks[..space].iter().all(|it| it.area != ship)),
        expected: "space.png to fill the canvas, behind everything else",
        happened: "{happened}",
        cause: "{cause}",
    )
}

pub fn each_entity_is_drawn_with_its_picture(game: &Subject) -> Verdict {
    game.require(the_background_is_drawn_first)?;
    let (arena, ids) = scene(game, "sprites")?;
    let drawing = arena.drawing();
    for (look @ Look { what, size, .. }, id) in LOOKS.iter().zip(ids) {
        let body = arena.follow(id)?;
        let found = body.size;
        require!(near(found, *size),
            expected: "{what} to have a sprite of size {size}",
            happened: "its size is {found}",
            cause: "the size in its recipe is not the lesson's",
        )?;
        require_picture(&drawing, body, look)?;
        if look.file.starts_with("rock") {
            arena.require_number(id, what, "colliders", size * ROCK_COLLIDER)?;
        }
    }
    Ok(())
}

pub fn an_animation_shows_the_frame_for_its_age(game: &Subject) -> Verdict {
    ready(game, "animations")?;
    game.require(each_entity_is_drawn_with_its_picture)?;
    let (mut arena, ids) = scene(game, "animations")?;
    // The missile has lost its target, so it stays where it is put.
    arena.put(ids[6], (50.0, 550.0))?;
    // The second wait takes every sheet past its last frame, and only the sparks are gone by then.
    for seconds in [0.23, 1.7] {
        let before = arena.details();
        arena.wait(seconds - DT)?;
        arena.put(ids[4], ASIDE)?;
        arena.tick()?;
        let (drawing, details) = (arena.drawing(), arena.details());
        for (look, id) in LOOKS.iter().zip(ids) {
            if let (Some((fps, frames)), Some(body)) = (look.animation, arena.body(id)) {
                let (what, age) = (look.what, |it: &Details| {
                    it.number("animations", id, "age").unwrap_or(0.0)
                });
                require_fps(&details, id, look)?;
                let (passed, age) = (age(&details) - age(&before), age(&details));
                // An age may start again when the sheet does.
                require!(near((passed - seconds + 0.005).rem_euclid(frames as f32 / fps), 0.005),
                    expected: "the `age` of an animation to grow by {seconds} in {seconds} seconds",
                    happened: "for {what} it grew by {passed:.2}",
                    cause: "`update` does not call animation_system, or it does not add dt to `age`",
                )?;
                let frame = require_picture(&drawing, body, look)?.1;
                let [wanted, late] = [age, age - DT].map(|age| (age * fps) as usize % frames);
                require!(frame == wanted || frame == late,
                    expected: "{what} to show frame {wanted} at an age of {age:.2} seconds",
                    happened: "it shows frame {frame}",
                    cause: "the frame number must be (age * fps) as usize. The method `frame` \
                            returns a new picture, which you must store in the sprite",
                )?;
            }
        }
    }
    Ok(())
}

pub fn whatever_breaks_leaves_an_explosion_that_plays_once(game: &Subject) -> Verdict {
    game.require(an_animation_shows_the_frame_for_its_age)?;
    let mut arena = ready(game, "animations")?;
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    let shot = arena.fire(Key::Space)?;
    let at = arena.land(&[shot.id], rock)?;
    let explosion = require_explosion(&arena, ASIDE, CLASS_SIZES[0], "an asteroid")?;
    require_explosion(&arena, at, shot.size, "a shot")?;
    require_fps(&arena.details(), explosion.id, &EXPLOSION)?;
    require!(!arena.has_row("colliders", explosion.id) || !arena.has_row("teams", explosion.id),
        expected: "an explosion to touch nothing",
        happened: "it has a Collider and a Team",
        cause: "its recipe inserts rows that it does not need",
    )?;

    // Everything else would only slow the next updates down.
    let mut others = arena.born.clone();
    others.retain(|it| it.id != explosion.id);
    arena.destroy_all(&others)?;
    let mut frames = Vec::new();
    while let Some(body) = arena.body(explosion.id).filter(|_| frames.len() < 40) {
        require!(body.is_at((explosion.x, explosion.y)),
            expected: "an explosion to stay where it is",
            happened: "it moved",
            cause: "its recipe gives it a Velocity",
        )?;
        frames.push(require_picture(&arena.drawing(), body, &EXPLOSION)?.1);
        arena.tick()?;
    }
    let is_gone = arena.body(explosion.id).is_none();
    frames.dedup();
    require!(is_gone && frames == [0, 1, 2, 3, 4, 5, 6, 7],
        expected: "an explosion to show the frames from 0 to 7 once, and then to be gone",
        happened: "it showed {frames:?}",
        cause if frames.len() == 1 => "its picture needs .sheet(8, 1)",
        cause if !is_gone => "its recipe does not insert a Lifetime of about 0.4 seconds",
        cause if frames.starts_with(&[0, 1, 2, 3, 4, 5, 6, 7]) =>
            "the explosion's Lifetime is longer than its 8 frames take, so the animation starts \
             again. If the Lifetime is exactly 0.4, then animation_system runs after \
             apply_commands, and adds dt to a new explosion's `age` one update too early",
        cause: "its Lifetime is too short, its `age` does not start at 0, or its sheet is not 8 \
                frames across",
    )
}

pub fn a_higher_layer_is_drawn_over_a_lower_one(game: &Subject) -> Verdict {
    ready(game, "layers")?;
    game.require(whatever_breaks_leaves_an_explosion_that_plays_once)?;
    let (mut arena, ids) = scene(game, "layers")?;
    let explosion = require_explosion(&arena, BROKEN_AT, CLASS_SIZES[0], "an asteroid")?.id;
    let (drawing, details) = (arena.drawing(), arena.details());
    let mut order = Vec::new();
    for (look, id) in LOOKS.iter().zip(ids).chain([(&EXPLOSION, explosion)]) {
        require_layer(&details, id, look)?;
        order.push((require_picture(&drawing, arena.follow(id)?, look)?.0, look));
    }
    order.sort_by_key(|it| it.0);
    for [(_, first), (_, second)] in order.array_windows() {
        let (under, over) = (first.what, second.what);
        require!(first.layer <= second.layer,
            expected: "{under} to be drawn over {over}",
            happened: "the order is the opposite",
            cause: "render_system does not sort by layer, from the lowest to the highest, \
                    with 0 for an entity that has no row",
        )?;
    }
    let [ship, _, _, _, _, shot, _, spark] = ids;
    arena.set_layer(ship, -7)?;
    arena.set_layer(shot, 100)?;
    let drawing = arena.drawing();
    let turn = |id, kind: usize| {
        Some(
            require_picture(&drawing, arena.body(id)?, &LOOKS[kind])
                .ok()?
                .0,
        )
    };
    let turns = [
        turn(ship, 0),
        turn(ids[6], 6),
        turn(spark, 7),
        turn(shot, 5),
    ];
    require!(turns[0].is_some() && turns.is_sorted(),
        expected: "a ship on layer -7 to be drawn under everything, and a shot on layer 100 over everything",
        happened: "one of them is not drawn, or is drawn in its old order",
        cause: "render_system handles only the layers in the lesson's table. Any i32 must work, so \
                sort the entities by layer",
    )
}

/// Where an asteroid has just broken in `scene`.
const BROKEN_AT: Point = (300.0, 400.0);

/// A game with one entity of each kind in `LOOKS`.
fn scene<'a>(game: &'a Subject, bucket: &str) -> Verdict<(Arena<'a>, [Id; 8])> {
    game.require(a_mine_chases_the_ship_and_costs_a_life)?;
    let mut arena = ready(game, bucket)?;
    let victim = arena.fetch(Enemy::Rock(1), BROKEN_AT)?;
    let mut rock = |class| arena.fetch(Enemy::Rock(class), (150.0 * class as f32, 250.0));
    let (small, medium, large) = (rock(1)?, rock(2)?, rock(3)?);
    let mine = arena.fetch(Enemy::Mine, ASIDE)?;
    let shot = arena.fire(Key::Space)?.id;
    arena.put(shot, (50.0, 450.0))?;
    let spent = arena.fire(Key::Space)?.id;
    arena.put(spent, (100.0, 450.0))?;
    let missile = arena.fire(Key::Up)?.id;
    arena.land(&[spent], victim)?;
    let spark = arena.born.iter().min_by(|a, b| a.size.total_cmp(&b.size));
    let spark = spark.map_or(victim, |it| it.id);
    let ids = [
        arena.ship()?.id,
        small,
        medium,
        large,
        mine,
        shot,
        missile,
        spark,
    ];
    Ok((arena, ids))
}

/// The entity is drawn with its picture. Returns its place in the order of drawing, and its frame.
pub fn require_picture(drawing: &Drawing, body: Body, look: &Look) -> Verdict<(usize, usize)> {
    let (area, mut found) = (body.area(), "no picture");
    for (index, mark) in drawing.0.iter().enumerate() {
        if let Shape::Picture { name, frame, .. } = mark.shape
            && area.contains(mark.area)
            && mark.area.contains(area)
        {
            if name == look.file {
                return Ok((index, frame));
            }
            found = name;
        }
    }
    let Look { what, file, .. } = look;
    fail!(
        expected: "{what} to be drawn with {file}, {area}",
        happened: "{found} is drawn there",
        cause if found == "no picture" =>
            "render_system does not call canvas.picture for this entity with its x, its y, and its \
             size as both width and height",
        cause: "its recipe uses the wrong picture, or render_system does not draw the picture that \
                is in its Sprite",
    )
}

pub fn require_fps(details: &Details, id: Id, look: &Look) -> Verdict {
    let (what, wanted) = (look.what, look.animation.map_or(0.0, |it| it.0));
    let row = details.text("animations", id).unwrap_or("no row");
    require!(details.number("animations", id, "fps") == Some(wanted),
        expected: "{what} to have an Animation with an `fps` of {wanted}",
        happened: "it has {row:.80}",
        cause: "its recipe does not insert that Animation",
    )
}

pub fn require_layer(details: &Details, id: Id, look: &Look) -> Verdict {
    let (Look { what, layer, .. }, found) = (look, details.number("layers", id, "").unwrap_or(0.0));
    require!(found == *layer,
        expected: "{what} to be on layer {layer}",
        happened: "it is on layer {found}",
        cause: "its recipe does not insert that Layer",
    )
}

pub fn new_explosions(arena: &Arena) -> Vec<Body> {
    let (drawing, mut born) = (arena.drawing(), arena.born.clone());
    born.retain(|&it| require_picture(&drawing, it, &EXPLOSION).is_ok());
    born
}

/// The last update left one explosion for something of this size that broke at this point.
fn require_explosion(arena: &Arena, at: Point, size: f32, what: &str) -> Verdict<Body> {
    let (all, size) = (new_explosions(arena), size * EXPLOSION.size);
    let is_here = |it: &&Body| distance(it.middle(), at) < 0.1 && near(it.size, size);
    let here: Vec<&Body> = all.iter().filter(is_here).collect();
    if let [&explosion] = here[..] {
        return Ok(explosion);
    }
    let found: Vec<(f32, Point)> = all.iter().map(|it| (it.size, it.middle())).collect();
    fail!(
        expected: "{what} that breaks to leave one explosion of size {size}, with its centre at \
                   {at:.0?}",
        happened: "the sizes and centres of the new explosions are {found:.0?}",
        cause if found.is_empty() =>
            "a system must read `breaks` after break_system has run, and spawn a sprite with \
             explosion.png",
        cause: "each entity in `breaks` needs one explosion, which is centred on the entity and \
                1.5 times as large as the entity's sprite",
    )
}

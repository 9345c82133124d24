//! Missiles and mines, which steer toward another entity.

use super::arena::*;
use super::contact::*;
use super::foundations::ready;

pub fn a_missile_chooses_the_nearest_enemy_on_the_canvas(game: &Subject) -> Verdict {
    let mut arena = ready(game, "homings")?;
    game.require(a_missile_breaks_a_large_asteroid)?;
    let mut rocks = Vec::new();
    for at in [
        (100.0, 400.0),
        (650.0, 350.0),
        (400.0, 150.0),
        (400.0, HEIGHT + 30.0),
    ] {
        rocks.push(arena.fetch(Enemy::Rock(1), at)?);
    }
    for (x, nearest) in [(250.0, rocks[0]), (500.0, rocks[1])] {
        arena.move_ship(x)?;
        let missile = arena.fire(Key::Up)?.id;
        let details = arena.details();
        let row = details.text("homings", missile).unwrap_or("no row");
        require!(names(row, nearest),
            expected: "a new missile to have the nearest enemy, {nearest}, as its target",
            happened: "it has {row:.80} in `homings`",
            cause if !arena.has_row("homings", missile) => "spawn_missile does not insert a Homing",
            cause if names(row, rocks[3]) =>
                "nearest_enemy does not ignore an enemy that has fallen off the canvas",
            cause: "nearest_enemy or `distance` is not the lesson's",
        )?;
        arena.land(&[missile], nearest)?;
    }
    Ok(())
}

pub fn a_missile_turns_toward_the_centre_of_its_target(game: &Subject) -> Verdict {
    game.require(a_missile_chooses_the_nearest_enemy_on_the_canvas)?;
    let mut arena = ready(game, "homings")?;
    let rock = arena.fetch(Enemy::Rock(3), ASIDE)?;
    let missile = arena.fire(Key::Up)?.id;
    let aim = |arena: &mut Arena, from: Point, to: Point| {
        arena.put(rock, to)?;
        arena.put(missile, from)?;
        arena.set_velocity(missile, 0.0, -MISSILE_SPEED)
    };
    aim(&mut arena, (100.0, 500.0), (750.0, 300.0))?;
    require_chase(&mut arena, missile, "missile", rock, MISSILE_SPEED)?;

    // The corner of so large a sprite is in another direction than its middle.
    arena.resize(rock, 300.0)?;
    aim(&mut arena, (600.0, 150.0), (300.0, 400.0))?;
    require_chase(&mut arena, missile, "missile", rock, MISSILE_SPEED)
}

pub fn a_missile_on_top_of_its_target_still_hits(game: &Subject) -> Verdict {
    game.require(a_missile_turns_toward_the_centre_of_its_target)?;
    let mut arena = ready(game, "homings")?;
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    let missile = arena.fire(Key::Up)?.id;
    arena.put(missile, ASIDE)?;
    arena.tick()?;
    require!(arena.body(rock).is_none(),
        expected: "a missile that is exactly at the centre of its target to hit it",
        happened: "the target is still there",
        cause: "homing_system divides by a distance of 0, so the velocity becomes NaN, which is not a number",
    )
}

pub fn a_missile_flies_on_when_its_target_is_gone(game: &Subject) -> Verdict {
    game.require(a_missile_turns_toward_the_centre_of_its_target)?;
    let mut arena = ready(game, "homings")?;
    arena.fetch(Enemy::Rock(1), (30.0, 100.0))?;
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    let shot = arena.fire(Key::Space)?.id;
    arena.put(shot, (50.0, 450.0))?;
    let missile = arena.fire(Key::Up)?.id;
    // The sparks of this hit take the slot that the target has left.
    arena.land(&[shot], rock)?;
    let (vx, vy) = (-270.0, -360.0);
    arena.set_velocity(missile, vx, vy)?;
    for _ in 0..3 {
        arena.tick()?;
        let (happened, cause) = match arena.body(missile) {
            Some(it) if it.moves_at(vx, vy) => continue,
            Some(it) => (
                format!("it changed to {}", it.velocity()),
                "homing_system must do nothing when center_of gives None for the target. It must not \
                 choose another target, or look one up by its slot",
            ),
            None => (
                "it was destroyed".to_owned(),
                "homing_system destroys a missile that has no target",
            ),
        };
        return fail!(
            expected: "a missile whose target is destroyed to keep its velocity, ({vx}, {vy})",
            happened: "{happened}",
            cause: "{cause}",
        );
    }
    Ok(())
}

pub fn a_mine_starts_above_the_canvas_and_lasts_10_seconds(game: &Subject) -> Verdict {
    game.require(a_missile_turns_toward_the_centre_of_its_target)?;
    let mut arena = ready(game, "homings")?;
    let mine @ Body { id, x, y, size, .. } = arena.wait_for_drop(Enemy::Mine, 0.2)?;
    let is_above = (-150.0..=1.0).contains(&(y + size)) && (-size..=WIDTH).contains(&x);
    require!(near(size, MINE_SIZE) && is_above,
        expected: "a mine of size {MINE_SIZE} that starts just above the canvas",
        happened: "one of size {size} started at {mine}",
        cause: "the size or the place in spawn_mine is not the lesson's",
    )?;
    arena.require_lifetime(id, "a mine", [MINE_TIME, 0.1, 0.15])
}

pub fn a_mine_chases_the_ship_and_costs_a_life(game: &Subject) -> Verdict {
    game.require(a_mine_starts_above_the_canvas_and_lasts_10_seconds)?;
    let mut arena = ready(game, "homings")?;
    let mine = arena.fetch(Enemy::Mine, ASIDE)?;
    for bucket in ["velocities", "homings"] {
        require!(arena.has_row(bucket, mine),
            expected: "a mine to have a row in `{bucket}`",
            happened: "it has none",
            cause: "spawn_mine does not insert it",
        )?;
    }
    for (bucket, wanted) in [
        ("colliders", MINE_COLLIDER),
        ("healths", 3.0),
        ("damages", 1.0),
    ] {
        arena.require_number(mine, "a mine", bucket, wanted)?;
    }
    let ship = arena.move_ship(100.0)?.id;
    require_chase(&mut arena, mine, "mine", ship, MINE_SPEED)?;
    let lives = arena.value("lives")?;
    arena.ram(&[mine], &[])?;
    require!(arena.value("lives")? == lives - 1 && arena.body(mine).is_none(),
        expected: "a mine that reaches the ship to cost a life, and to break",
        happened: "no life was lost, or the mine is still there",
        cause: "a mine is not on Team::Enemy",
    )
}

pub fn a_mine_takes_three_shots(game: &Subject) -> Verdict {
    game.require(a_mine_chases_the_ship_and_costs_a_life)?;
    let mut arena = ready(game, "homings")?;
    let mine = arena.fetch(Enemy::Mine, ASIDE)?;
    require_three_shots(&mut arena, mine, "a mine")?;
    require!(pieces_in(&arena).is_empty(),
        expected: "a broken mine to leave no asteroids",
        happened: "it split",
        cause: "a mine has a row in `splits`, which may be left over from an experiment",
    )
}

/// The entity soon flies at its target, and keeps doing so for a few updates.
fn require_chase(arena: &mut Arena, id: Id, what: &str, target: Id, speed: f32) -> Verdict {
    let (mut on_course, mut first, mut last) = (0, None, ((0.0, 0.0), (0.0, 0.0)));
    for _ in 0..updates_in(0.85) {
        arena.tick()?;
        let (Some(body), Some(target)) = (arena.body(id), arena.body(target)) else {
            return Ok(());
        };
        let (here, there) = (body.middle(), target.middle());
        let scale = speed / distance(here, there);
        let wanted = ((there.0 - here.0) * scale, (there.1 - here.1) * scale);
        let found = (body.dx / DT, body.dy / DT);
        on_course = if distance(found, wanted) < 0.15 * speed {
            on_course + 1
        } else {
            0
        };
        if on_course == 4 {
            return Ok(());
        }
        (first, last) = (first.or(Some(found)), (found, wanted));
    }
    let (found, wanted) = last;
    let length = found.0.hypot(found.1);
    let cosine = (found.0 * wanted.0 + found.1 * wanted.1) / (length * speed);
    fail!(
        expected: "a {what} to fly toward its target within about half a second, at {wanted:.0?}",
        happened: "its velocity is {found:.0?}",
        cause if cosine > 0.98 =>
            "the direction is correct, but the speed is wrong: divide the x and y differences by \
             the distance, and multiply them by the `speed` in the entity's Homing",
        cause if first.is_some_and(|first| distance(first, found) < 1.0) && cosine > -0.9 =>
            "the velocity never changes: `update` does not call homing_system, or it finds no \
             target",
        cause if cosine < 0.0 =>
            "it flies away from its target: the direction must be the target's centre minus its \
             own centre",
        cause: "it turns too slowly, it aims at a corner and not at the centre from center_of, or \
                one of vx and vy is wrong",
    )
}

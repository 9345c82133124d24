//! Children: the exhaust follows its parent, and is destroyed with it.

use super::arena::*;
use super::foundations::ready;
use super::looks::*;
use crate::rules::cleanup::require_no_row;

pub fn an_exhaust_is_always_just_below_its_parent(game: &Subject) -> Verdict {
    let mut arena = ready(game, "children")?;
    game.require(a_higher_layer_is_drawn_over_a_lower_one)?;
    let ship = arena.ship()?.id;
    let flame = exhaust_of(&arena, ship, "the ship")?;
    require_fps(&arena.details(), flame, &FLAME)?;
    require_layer(&arena.details(), flame, &FLAME)?;
    arena.move_ship(PLAYER_SIZE / 2.0 + 1.5 * STRIDE)?;
    arena.tick()?;
    // The third update pushes the ship into the wall.
    for key in [Key::Left, Key::Left, Key::Left, Key::Right] {
        arena.step(&[key], DT)?;
        require_follows(&arena, flame, ship, "the ship", 0.0)?;
    }
    let missile = arena.fire(Key::Up)?.id;
    let trail = exhaust_of(&arena, missile, "a missile")?;
    arena.tick()?;
    require_follows(&arena, trail, missile, "a missile", 0.0)?;
    arena.adopt(flame, ship, 7.0)?;
    arena.tick()?;
    require_follows(&arena, flame, ship, "the ship", 7.0)
}

pub fn children_are_destroyed_with_their_parent(game: &Subject) -> Verdict {
    game.require(an_exhaust_is_always_just_below_its_parent)?;
    let mut arena = ready(game, "children")?;
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    let flame = exhaust_of(&arena, arena.ship()?.id, "the ship")?;
    let require_gone = |arena: &Arena, id: Id, whose: &str, cause: &str| {
        require!(!arena.has_row("children", id),
            expected: "the {whose} to be destroyed in the same update",
            happened: "it is still there",
            cause: "{cause}",
        )?;
        require_no_row(arena, id)
    };
    let cause = "Command::Destroy must also destroy the children of the entity";

    let missile = arena.fire(Key::Up)?.id;
    let trail = exhaust_of(&arena, missile, "a missile")?;
    arena.land(&[missile], rock)?;
    require_gone(&arena, trail, "exhaust of a missile that breaks", cause)?;
    require!(arena.has_row("children", flame),
        expected: "the ship to keep its exhaust when a missile breaks",
        happened: "it was destroyed too",
        cause: "a child must be destroyed only if its `parent` is the entity that was destroyed",
    )?;

    let missile = arena.fire(Key::Up)?.id;
    let trail = exhaust_of(&arena, missile, "a missile")?;
    arena.tick()?;
    arena.adopt(flame, trail, 0.0)?;
    arena.put(missile, (50.0, 500.0))?;
    arena.wait(MISSILE_TIME - 4.0 * DT)?;
    let end = arena.updates + 6;
    while arena.body(missile).is_some() && arena.updates < end {
        arena.tick()?;
    }
    require_gone(
        &arena,
        trail,
        "exhaust of a missile whose time is up",
        cause,
    )?;
    let cause = "destroying a child must destroy its children too: let the function call itself";
    require_gone(&arena, flame, "child of a destroyed child", cause)
}

fn exhaust_of(arena: &Arena, parent: Id, what: &str) -> Verdict<Id> {
    let (details, rows) = (arena.details(), &arena.bucket("children")?.rows);
    let is_its = |id: &Id| {
        details
            .text("children", *id)
            .is_some_and(|it| names(it, parent))
    };
    require_some!(rows.iter().map(|row| row.id).find(is_its),
        expected: "{what} to have an exhaust, whose row in `children` names it as the parent",
        happened: "there is no such row",
        cause: "its recipe does not call spawn_exhaust",
    )
}

fn require_follows(arena: &Arena, child: Id, parent: Id, what: &str, dx: f32) -> Verdict {
    let parent = arena.follow(parent)?;
    let wanted = (parent.x + dx, parent.y + EXHAUST_DROP * parent.size);
    let body = require_some!(arena.body(child),
        expected: "the exhaust of {what} to have a position",
        happened: "it has none",
        cause: "`update` does not call follow_system, or follow_system uses get_mut, which finds \
                no row because the exhaust has no position yet; use `insert`",
    )?;
    let is_near = distance((body.x, body.y), wanted) < MISSILE_SPEED * DT + TOLERANCE;
    require!(body.is_at(wanted) && near(body.size, parent.size),
        expected: "the exhaust of {what} to be as large as its parent, and at {wanted:.1?}",
        happened: "it is at {body}",
        cause if is_near && dx == 0.0 && (near(body.x, wanted.0) || near(body.y, wanted.1)) =>
            "it is one update behind: call follow_system after everything that moves its parent",
        cause: "follow_system must add the child's dx and dy to the position of its parent",
    )?;
    require_picture(&arena.drawing(), body, &FLAME).map(drop)
}

//! What happens when two entities touch: teams, health, the score, and asteroids that split.

use super::arena::*;
use super::foundations::ready;
use super::spawner::require_rock;
use super::titles::*;
use super::weapons::*;
use crate::rules::cleanup::require_no_row;
use crate::rules::round::TOP_RIGHT;

pub fn the_colliders_decide_what_is_a_hit(game: &Subject) -> Verdict {
    let mut arena = ready(game, "colliders")?;
    arena.require_bucket("teams")?;
    arena.require_number(arena.ship()?.id, "the ship", "colliders", PLAYER_COLLIDER)?;
    for (side, x, y) in [
        ("left", -1.0, 0.0),
        ("right", 1.0, 0.0),
        ("top", 0.0, -1.0),
        ("bottom", 0.0, 1.0),
    ] {
        arena = Arena::new(game, 0);
        let rock = arena.fetch(Enemy::Rock(2), ASIDE)?;
        if !game.has(PICTURES) {
            arena.require_number(rock, "an asteroid", "colliders", arena.follow(rock)?.size)?;
        }
        let ship = arena.move_ship(200.0)?.middle();
        let collider = arena.details().number("colliders", rock, "").unwrap_or(0.0);
        let reach = (PLAYER_COLLIDER + collider) / 2.0;
        let mut hits = |gap: f32| {
            arena.put(
                rock,
                (ship.0 + x * (reach + gap), ship.1 + y * (reach + gap)),
            )?;
            arena.tick()?;
            Ok(arena.body(rock).is_none() || arena.value("lives")? < LIVES)
        };
        let cause = match hits(4.0)? {
            true => Some(
                "`hitbox` reads the size of the Sprite instead of the Collider, or it does not \
                 divide the collider's size by 2",
            ),
            false => {
                hits(0.0)?.then_some("`overlap` compares with <= or >=, or a hitbox is too large")
            }
        };
        if let Some(cause) = cause {
            return fail!(
                expected: "no hit from an asteroid whose collider is just outside the {side} of \
                           the ship's collider",
                happened: "it was a hit",
                cause: "{cause}",
            );
        }
        require!(hits(-0.25)?,
            expected: "a hit from an asteroid whose collider overlaps the {side} of the ship's \
                       collider",
            happened: "nothing happened",
            cause: "`hitbox` must extend from the entity's centre by half of the collider's size, \
                    on all four sides",
        )?;
    }
    Ok(())
}

pub fn a_shot_hits_an_asteroid_and_is_used_up(game: &Subject) -> Verdict {
    game.require(space_fires_a_shot_from_the_centre_of_the_ship)?;
    let mut arena = ready(game, "teams")?;
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    let shot = arena.fire(Key::Space)?.id;
    arena.require_number(shot, "a shot", "colliders", SHOT_SIZE)?;
    let cause = match arena.has_row("teams", shot) {
        false => "spawn_shot does not insert a Team",
        true if !arena.has_row("healths", rock) => {
            "collision_system does not destroy a Team::Friend entity that is not a player, such as \
             a shot"
        }
        true if !arena.has_row("healths", shot) => {
            "spawn_shot does not insert a Health, so a shot cannot break"
        }
        true => {
            "only one of the two entities in a hit is hurt, the asteroid has no Damage, or \
             break_system is not called after the hit"
        }
    };
    arena.land(&[shot], rock)?;
    require!(arena.body(shot).is_none(),
        expected: "a shot to be destroyed in the update in which it hits an asteroid",
        happened: "it is still there",
        cause: "{cause}",
    )?;
    require!(game.has(HEALTH) || arena.body(rock).is_none(),
        expected: "a shot to destroy the asteroid that it hits",
        happened: "the asteroid is still there",
        cause: "collision_system does not destroy the enemy",
    )?;
    require!(arena.value("lives")? == LIVES && arena.rows("invulnerables") == 0,
        expected: "a shot that hits an asteroid to have no effect on the ship or its lives",
        happened: "it counted as a hit on the ship",
        cause: "your code does not test whether the Team::Friend entity in a hit is in `players`",
    )?;
    require_no_row(&arena, shot)
}

pub fn only_different_teams_collide(game: &Subject) -> Verdict {
    game.require(a_shot_hits_an_asteroid_and_is_used_up)?;
    let mut arena = ready(game, "teams")?;
    let rocks = [
        arena.fetch(Enemy::Rock(1), (100.0, 300.0))?,
        arena.fetch(Enemy::Rock(1), (105.0, 300.0))?,
    ];
    arena.crash()?;
    for spark in arena.born.clone().iter().take(2) {
        arena.put(spark.id, (100.0, 300.0))?;
    }
    arena.tick()?;
    let hits = arena.events("hits").map_or(0, <[String]>::len);
    require!(hits == 0 && rocks.iter().all(|&id| arena.body(id).is_some()),
        expected: "an asteroid to be unharmed by another asteroid, and by a spark",
        happened: "one was hit",
        cause: "collision_system must test only friends against enemies, and a spark has no Team",
    )
}

pub fn an_asteroid_takes_as_many_shots_as_it_has_health(game: &Subject) -> Verdict {
    let mut arena = ready(game, "healths")?;
    arena.require_bucket("damages")?;
    game.require(a_shot_hits_an_asteroid_and_is_used_up)?;
    let rock = arena.fetch(Enemy::Rock(3), ASIDE)?;
    arena.require_number(rock, "an asteroid", "healths", 3.0)?;
    arena.require_number(rock, "an asteroid", "damages", 1.0)?;
    require_three_shots(&mut arena, rock, "an asteroid")
}

/// The target has a Health of 3. Two shots land together, and a third breaks it.
pub fn require_three_shots(arena: &mut Arena, target: Id, what: &str) -> Verdict {
    let shot = arena.fire(Key::Space)?.id;
    arena.require_number(shot, "a shot", "damages", 1.0)?;
    arena.require_number(shot, "a shot", "healths", 1.0)?;
    arena.destroy(shot)?;
    arena.shoot_twice(target)?;
    let (happened, cause) = match arena.details().number("healths", target, "") {
        Some(1.0) => ("", ""),
        Some(3.0) => (
            "its health is still 3",
            "the enemy is not hurt, or the shot is destroyed before its Damage is read",
        ),
        Some(2.0) => ("it has 2", "only one hit on each enemy counts in an update"),
        _ => (
            "its health is 0, or it is gone",
            "a hit destroys the enemy whatever its health, or hurts it twice",
        ),
    };
    require!(happened.is_empty(),
        expected: "{what} with a health of 3 to have 1 left, after two shots land in one update",
        happened: "{happened}",
        cause: "{cause}",
    )?;
    arena.shoot(Key::Space, target)?;
    require!(arena.body(target).is_none(),
        expected: "{what} to be destroyed in the update in which its health reaches 0",
        happened: "it is still there after the third shot",
        cause: "break_system does not destroy every entity whose health is 0",
    )?;
    require_no_row(arena, target)
}

pub fn the_ship_breaks_whatever_it_touches(game: &Subject) -> Verdict {
    game.require(an_asteroid_takes_as_many_shots_as_it_has_health)?;
    let mut arena = ready(game, "damages")?;
    let (ship, rock) = (arena.ship()?.id, arena.fetch(Enemy::Rock(3), ASIDE)?);
    arena.require_number(ship, "the ship", "damages", 100.0)?;
    require!(!arena.has_row("healths", ship),
        expected: "the ship to have no row in `healths`",
        happened: "it has one",
        cause: "spawn_player inserts a Health, but the ship has lives instead",
    )?;
    arena.ram(&[rock], &[])?;
    require!(arena.body(rock).is_none(),
        expected: "the ship to break an asteroid with a health of 3 in one update",
        happened: "the asteroid is still there",
        cause: "`hurt` subtracts a fixed number instead of the Damage of `source`",
    )
}

pub fn every_hit_scores_and_makes_sparks(game: &Subject) -> Verdict {
    let mut arena = ready(game, "healths")?;
    arena.require_events("hits")?;
    game.require(an_asteroid_takes_as_many_shots_as_it_has_health)?;
    let require_score = |arena: &Arena, hits: i64| {
        let (score, wanted) = (arena.value("score")?, hits * POINTS_PER_HIT);
        require!(score == wanted,
            expected: "a score of {wanted} after {hits} hit(s)",
            happened: "it is {score}",
            cause: "round_system must add {POINTS_PER_HIT} for every hit, and nothing else may change the score",
        )?;
        let text = arena
            .drawing()
            .text()
            .keep(|it| it.area.overlaps(TOP_RIGHT));
        require!(text.0.iter().any(|it| it.shows(score) && CANVAS.grown(4.0).contains(it.area)),
            expected: "the top right of the canvas to show {score} for the score",
            happened: "it shows {text}",
            cause: "draw_round does not write round.score there, or part of it is off the canvas",
        )
    };
    let rock = arena.fetch(Enemy::Rock(3), ASIDE)?;
    require_score(&arena, 0)?;
    let shot = arena.fire(Key::Space)?.id;
    let at = arena.land(&[shot], rock)?;
    require_score(&arena, 1)?;
    require_sparks(&mut arena, at, "the shot")?;
    arena.shoot_twice(rock)?;
    require_score(&arena, 3)?;
    arena.destroy_asteroids()?;
    arena.crash()?;
    require_score(&arena, 4)
}

pub fn each_entity_that_breaks_is_one_event(game: &Subject) -> Verdict {
    let mut arena = ready(game, "healths")?;
    arena.require_events("breaks")?;
    game.require(an_asteroid_takes_as_many_shots_as_it_has_health)?;
    let rock = arena.fetch(Enemy::Rock(3), ASIDE)?;
    arena.shoot(Key::Space, rock)?;
    arena.shoot_twice(rock)?;
    let breaks = arena.require_events("breaks")?;
    require!(breaks.len() == 3 && breaks.iter().filter(|it| names(it, rock)).count() == 1,
        expected: "three events in `breaks` when two shots break asteroid {rock}: one for each entity",
        happened: "the events are {breaks:?}",
        cause: "break_system must push exactly one event for each entity whose health is 0, and \
                `breaks` must be cleared at the start of each update",
    )
}

pub fn a_broken_asteroid_leaves_two_pieces_of_the_next_class(game: &Subject) -> Verdict {
    let mut arena = ready(game, "splits")?;
    game.require(an_asteroid_takes_as_many_shots_as_it_has_health)?;
    let mut rock = arena.fetch(Enemy::Rock(3), (300.0, 250.0))?;
    for class in [3, 2, 1] {
        let at = arena.follow(rock)?.middle();
        for _ in 0..class {
            require!(arena.rows("asteroids") == 1 + arena.drops.iter().filter(|it| !arena.is_mine(it.id)).count(),
                expected: "an asteroid to stay in one piece until it breaks",
                happened: "pieces appeared while it still had health",
                cause: "split_system reads `hits`, and it must read `breaks`",
            )?;
            arena.shoot(Key::Space, rock)?;
        }
        let pieces = require_pieces(&mut arena, class, at)?;
        if let [left, right] = pieces[..] {
            rock = right;
            arena.destroy(left)?;
            arena.put(rock, (500.0, 350.0))?;
        }
    }
    Ok(())
}

pub fn an_asteroid_splits_once_however_it_breaks(game: &Subject) -> Verdict {
    game.require(a_broken_asteroid_leaves_two_pieces_of_the_next_class)?;
    let mut arena = ready(game, "splits")?;
    let rock = arena.fetch(Enemy::Rock(2), ASIDE)?;
    arena.shoot_twice(rock)?;
    let count = pieces_in(&arena).len();
    require!(count == 2,
        expected: "2 pieces when two shots break one asteroid in the same update",
        happened: "there are {count}",
        cause: "split_system reads `hits`, which names the asteroid once for each shot; `breaks` names it only once",
    )?;
    let mut arena = Arena::new(game, 0);
    let rock = arena.fetch(Enemy::Rock(2), ASIDE)?;
    arena.ram(&[rock], &[])?;
    let count = pieces_in(&arena).len();
    require!(count == 2,
        expected: "2 pieces when the ship breaks an asteroid of class 2",
        happened: "there are {count}",
        cause: "an asteroid must split whenever it is in `breaks`, whatever has hit it",
    )
}

/// The asteroids that the last update made, apart from the spawner's.
pub fn pieces_in(arena: &Arena) -> Vec<Body> {
    let born = arena.born.iter().copied();
    born.filter(|it| arena.has_row("asteroids", it.id))
        .collect()
}

/// An asteroid of this class has just broken at this point. Returns its pieces, the left one first.
fn require_pieces(arena: &mut Arena, class: usize, at: Point) -> Verdict<Vec<Id>> {
    let (pieces, wanted) = (pieces_in(arena), if class > 1 { 2 } else { 0 });
    let count = pieces.len();
    require!(count == wanted,
        expected: "a broken asteroid of class {class} to leave {wanted} pieces",
        happened: "it left {count}",
        cause if count == 0 =>
            "`update` does not call split_system after break_system and before apply_commands, or \
             a piece has no Asteroid marker",
        cause: "split_system must make two pieces, and only for an entity that has a row in \
                `splits`",
    )?;
    arena.tick()?;
    let mut moved = Vec::new();
    for piece in pieces {
        let (start, found, size) = (piece.middle(), piece.size, CLASS_SIZES[class - 2]);
        require!(near(found, size),
            expected: "the pieces of an asteroid of class {class} to have size {size}",
            happened: "one has size {found}",
            cause: "Splits already holds the class of the pieces, so pass that number to \
                    spawn_rock unchanged",
        )?;
        require!(distance(start, at) < 3.0,
            expected: "the pieces to start at the centre of the broken asteroid, {at:.0?}",
            happened: "the centre of one is at {start:.0?}",
            cause: "a position is a top-left corner: take the centre from center_of",
        )?;
        require_rock(arena, piece.id, class - 1, "a piece")?;
        moved.push(arena.follow(piece.id)?);
    }
    moved.sort_by(|a, b| a.dx.total_cmp(&b.dx));
    let (vx, vy) = PIECE_VELOCITY;
    for (piece, vx) in moved.iter().zip([-vx, vx]) {
        let velocity = piece.velocity();
        require!(piece.moves_at(vx, vy),
            expected: "one of the pieces to fly at ({vx}, {vy})",
            happened: "its velocity is {velocity}",
            cause: "the velocities of the pieces are not the lesson's",
        )?;
    }
    Ok(moved.iter().map(|it| it.id).collect())
}

pub fn a_missile_breaks_a_large_asteroid(game: &Subject) -> Verdict {
    game.require(up_launches_a_missile_from_the_centre_of_the_ship)?;
    game.require(an_asteroid_takes_as_many_shots_as_it_has_health)?;
    let mut arena = ready(game, "damages")?;
    let rock = arena.fetch(Enemy::Rock(3), ASIDE)?;
    let missile = arena.fire(Key::Up)?.id;
    arena.require_number(missile, "a missile", "damages", 3.0)?;
    arena.require_number(missile, "a missile", "colliders", MISSILE_COLLIDER)?;
    let cause = match ["teams", "healths"]
        .iter()
        .find(|it| !arena.has_row(it, missile))
    {
        Some(bucket) => format!("spawn_missile does not insert a row in `{bucket}`"),
        None => "a missile is not Team::Friend, or its Health is more than 1".to_owned(),
    };
    arena.land(&[missile], rock)?;
    let left = if arena.body(rock).is_some() {
        "asteroid"
    } else {
        "missile"
    };
    require!(arena.body(rock).is_none() && arena.body(missile).is_none(),
        expected: "a missile and a large asteroid to break each other",
        happened: "the {left} is still there",
        cause: "{cause}",
    )
}

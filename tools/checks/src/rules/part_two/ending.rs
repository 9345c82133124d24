//! How a round ends and starts again, and the reward for a wave.

use super::arena::*;
use super::foundations::ready;
use super::looks::new_explosions;
use super::safety::each_crash_costs_one_life_and_the_asteroid;
use super::spawner::a_new_wave_begins_every_25_seconds;
use super::titles::*;
use crate::rules::round::TOP_LEFT;

/// Takes the last life, while Space is held from before.
pub fn lose(arena: &mut Arena) -> Verdict {
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    lose_to(arena, rock)
}

fn lose_to(arena: &mut Arena, rock: Id) -> Verdict {
    arena.set_lives(1)?;
    arena.step(&[Key::Space], DT)?;
    let shots = arena.fired();
    arena.destroy_all(&shots)?;
    arena.ram(&[rock], &[Key::Space])
}

pub fn game_over_shows_its_message_over_the_world(game: &Subject) -> Verdict {
    game.require(each_crash_costs_one_life_and_the_asteroid)?;
    let mut arena = ready(game, "teams")?;
    let (rock, playing) = (
        arena.fetch(Enemy::Rock(1), (100.0, 300.0))?,
        arena.drawing(),
    );
    lose(&mut arena)?;
    arena.set_velocity(rock, 0.0, 60.0)?;
    arena.step(&[Key::Left], DT)?;
    let score = arena.value("score")?;
    arena.step(&[Key::Left], DT)?;
    let (rock, drawing) = (arena.follow(rock)?, arena.drawing());
    let message = drawing
        .text()
        .keep(|it| it.area.overlaps(MIDDLE) && !playing.0.contains(it));
    require!(!message.0.is_empty() && drawing.spans(rock.area()),
        expected: "a message in the middle of the canvas at 0 lives, with the asteroids behind it",
        happened: "the message or the asteroids are missing",
        cause: "the phase never becomes GameOver, or `draw` does not call both render_system and draw_round",
    )?;
    let hits = arena.events("hits").map_or(0, <[String]>::len);
    require!(hits == 0 && arena.value("score")? == score,
        expected: "no events and no more points once the game is over",
        happened: "the last hit is still in `hits`, or the score kept rising",
        cause: "the events must be cleared in the first line of `update`, before it can return",
    )?;
    require!(game.has(FINISH) || arena.bodies.iter().all(|it| it.moves_at(0.0, 0.0)),
        expected: "all movement to stop when the lives reach 0",
        happened: "the ship or the asteroids kept moving",
        cause: "`update` does not return early when the phase is GameOver",
    )?;
    arena.step(&[], RESTART_DELAY)?;
    let outside = arena
        .drawing()
        .text()
        .keep(|it| !CANVAS.grown(4.0).contains(it.area));
    require!(outside.0.is_empty(),
        expected: "all the text at game over to be on the canvas",
        happened: "{outside} is not",
        cause: "the text's x or y is wrong: to put `centered` text in the middle, use x = WIDTH / \
                2.0",
    )
}

pub fn a_fresh_press_of_space_starts_a_round_that_follows_from_the_seed(game: &Subject) -> Verdict {
    game.require(game_over_shows_its_message_over_the_world)?;
    // The x of the first asteroid in each of two rounds.
    let rounds = |seed| {
        let mut arena = Arena::new(game, seed);
        let first = arena.wait_for_drop(Enemy::Rock(1), 1.0)?.x;
        lose(&mut arena)?;
        arena.step(&[Key::Space], RESTART_DELAY + 0.1)?;
        arena.step(&[Key::Space], DT)?;
        require!(arena.is_over(),
            expected: "the game to stay over while Space is still held from play",
            happened: "it restarted",
            cause: "`update` calls is_down, which is true for as long as a key is held; call \
                    just_pressed instead",
        )?;
        arena.tick()?;
        arena.step(&[Key::Space], DT)?;
        let (lives, score) = (arena.value("lives")?, arena.value("score")?);
        let leftovers = arena.rows("asteroids") + arena.rows("invulnerables");
        require!(lives == LIVES && score == 0 && leftovers == 0 && arena.ship()?.is_at(PLAYER_START),
            expected: "a new game after a press of Space, more than a second after game over",
            happened: "it has {lives} lives, a score of {score}, and \
                       {leftovers} rows in `asteroids` and `invulnerables`",
            cause if lives == 0 => "`update` does not restart on Space at game over",
            cause: "the restart resets only part of the game",
        )?;
        Ok([first, arena.wait_for_drop(Enemy::Rock(1), 1.0)?.x])
    };
    let (once, again, other) = (rounds(1)?, rounds(1)?, rounds(2)?);
    require!(once == again,
        expected: "the same asteroids from the same seed and keys",
        happened: "two such games differ, so a replay would not repeat",
        cause: "some randomness does not come from the spawner's generator",
    )?;
    require!(once[0] != other[0] && once[1] != other[1] && once[0] != once[1],
        expected: "different asteroids for a different seed, and different asteroids in the next \
                   round",
        happened: "two rounds begin with the same asteroid",
        cause: "the generator is not made from `seed`, or the restart does not take a new seed \
                from the generator",
    )
}

pub fn each_wave_gives_a_life_up_to_five(game: &Subject) -> Verdict {
    game.require(a_new_wave_begins_every_25_seconds)?;
    let mut arena = ready(game, "teams")?;
    arena.require_events("waves")?;
    arena.set_lives(MAX_LIVES - 1)?;
    for wave in [2, 3] {
        arena.wait(WAVE_TIME + DT)?;
        let (lives, events) = (arena.value("lives")?, arena.require_events("waves")?);
        require!(lives == MAX_LIVES,
            expected: "a new wave to give one life, up to {MAX_LIVES}",
            happened: "a ship that began one life below the limit has {lives} lives in wave {wave}",
            cause: "a new wave must add one life, unless there are already {MAX_LIVES}",
        )?;
        let is_heard = arena.sounds().played.iter().any(|it| it.name == "wave.wav");
        require!(events.len() == 1 && is_heard,
            expected: "one event in `waves`, and wave.wav, when wave {wave} begins",
            happened: "the events are {events:?}, or the sound is missing",
            cause if events.len() == 1 =>
                "sound_system does not play wave.wav for an event in `waves`",
            cause: "exactly one event must be pushed to `waves` when a wave begins",
        )?;
    }
    Ok(())
}

pub fn the_top_shows_the_lives_as_ships_and_the_wave(game: &Subject) -> Verdict {
    game.require(each_wave_gives_a_life_up_to_five)?;
    let mut arena = ready(game, "teams")?;
    for lives in [2, MAX_LIVES] {
        arena.set_lives(lives)?;
        let ships = arena
            .drawing()
            .inside(TOP_LEFT.grown(4.0))
            .keep(|it| it.picture() == Some("ship.png"))
            .0;
        let count = ships.len();
        require!(count as i64 == lives && ships.array_windows().all(|[a, b]| (a.area.left - b.area.left).abs() > 5.0),
            expected: "{lives} small ships side by side at the top left, for {lives} lives",
            happened: "{count} are there, or they cover each other",
            cause: "draw_round does not draw SHIP once for each life, each further to the right",
        )?;
    }
    arena.wait(WAVE_TIME + DT)?;
    arena.wait(BANNER_TIME + 1.0)?;
    let top = Area::new(0.0, 0.0, WIDTH, HEIGHT / 6.0);
    let text = arena.drawing().text().keep(|it| it.area.overlaps(top));
    require!(text.0.iter().any(|it| it.shows(2)),
        expected: "the number of the wave to stay at the top of the canvas",
        happened: "in wave 2 it shows {text}",
        cause: "draw_round does not write round.wave there",
    )
}

pub fn the_ship_explodes_and_the_asteroids_fall_on(game: &Subject) -> Verdict {
    game.require(each_wave_gives_a_life_up_to_five)?;
    let mut arena = ready(game, "teams")?;
    let (ship, rock) = (
        arena.move_ship(200.0)?,
        arena.fetch(Enemy::Rock(1), (100.0, 300.0))?,
    );
    let last = arena.fetch(Enemy::Rock(1), ASIDE)?;
    // The game ends while the name of a new wave is on the canvas.
    for _ in 0..WAVE_TIME as u32 {
        if arena.value("wave")? == 1 {
            arena.wait(1.0)?;
        }
    }
    lose_to(&mut arena, last)?;
    let has_health = arena.has_row("healths", ship.id);
    if arena.body(ship.id).is_some() {
        arena.tick()?;
    }
    require!(arena.rows("players") + arena.rows("children") == 0,
        expected: "the ship and its exhaust to be gone one update after the last life",
        happened: "they are still there",
        cause if has_health =>
            "`update` still returns early at game over, so break_system never sees the ship",
        cause: "the ship is not given a Health of 0 when the last life is lost. The phase becomes \
                GameOver only in lose_life, so test the phase after you call lose_life",
    )?;
    let is_here = |it: &Body| distance(it.middle(), ship.middle()) < 1.0;
    require!(new_explosions(&arena).iter().any(is_here),
        expected: "the ship to leave an explosion at its centre",
        happened: "it vanished without one",
        cause: "the ship is destroyed directly. Give it a Health of 0, so that it is in `breaks`",
    )?;
    arena.set_velocity(rock, 0.0, 60.0)?;
    arena.tick()?;
    require!(arena.follow(rock)?.moves_at(0.0, 60.0),
        expected: "the asteroids to go on falling at game over",
        happened: "they stopped",
        cause: "`update` must return early only when it restarts",
    )?;

    arena.step(&[], RESTART_DELAY - 7.0 * DT)?;
    let waiting = arena.drawing().text();
    require!(!waiting.0.iter().any(|it| it.says(FIRST_WAVE_NAMES[1])),
        expected: "the wave's name to be hidden at game over",
        happened: "the canvas shows {waiting}",
        cause: "draw_round must announce a wave only while the phase is Playing",
    )?;
    arena.step(&[Key::Space], DT)?;
    require!(arena.is_over(),
        expected: "Space to do nothing in the first second after game over",
        happened: "it restarted the game",
        cause: "the restart does not wait, or its timer does not start from 0 at game over",
    )?;
    arena.step(&[], WAVE_TIME)?;
    let (lives, wave) = (arena.value("lives")?, arena.value("wave")?);
    require!(lives == 0 && wave == 2,
        expected: "no new wave and no new life once the game is over",
        happened: "it went on to wave {wave}, with {lives} lives",
        cause: "wave_system does not test that the phase is Playing",
    )?;
    require!(arena.drawing().text().0.iter().any(|it| !waiting.0.contains(it)),
        expected: "the hint to press Space to appear only when Space can restart the game",
        happened: "it shows {waiting} both before and after the wait",
        cause: "draw_round must write the hint once the game has been over for a second, and not before",
    )
}

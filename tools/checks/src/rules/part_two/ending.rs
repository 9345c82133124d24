//! How a round ends and starts again, and the reward for a wave.

use super::arena::*;
use super::foundations::ready;
use super::looks::require_explosion;
use super::safety::each_crash_costs_one_life_and_the_asteroid;
use super::spawner::a_new_wave_begins_every_25_seconds;
use super::titles::*;
use crate::rules::round::TOP_LEFT;

/// Takes the last life, while Space is held from before.
pub fn lose(arena: &mut Arena) -> Verdict {
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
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
    );
    let hits = arena.events("hits").map_or(0, <[String]>::len);
    require!(hits == 0 && arena.value("score")? == score,
        expected: "no events and no more points once the game is over",
        happened: "the last hit is still in `hits`, or the score went on",
        cause: "the events must be cleared in the first line of `update`, before it can return",
    );
    require!(game.has(FINISH) || arena.bodies.iter().all(|it| it.moves_at(0.0, 0.0)),
        expected: "nothing to move once the lives are 0",
        happened: "the ship or the asteroids went on",
        cause: "`update` does not return early when the phase is GameOver",
    );
    arena.step(&[], RESTART_DELAY)?;
    let outside = arena
        .drawing()
        .text()
        .keep(|it| !CANVAS.grown(4.0).contains(it.area));
    require!(outside.0.is_empty(),
        expected: "all the text at game over to be on the canvas",
        happened: "{outside} is not",
        cause: "its x or y is wrong: the middle is at WIDTH / 2.0, for text that is `centered`",
    );
    Ok(())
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
            cause: "`update` asks is_down, which is true while a key is held; it needs just_pressed",
        );
        arena.tick()?;
        arena.step(&[Key::Space], DT)?;
        let (lives, score) = (arena.value("lives")?, arena.value("score")?);
        let leftovers = arena.rows("asteroids") + arena.rows("invulnerables");
        let cause = match lives {
            0 => "`update` does not restart on Space at game over",
            _ => "the restart resets only part of the game",
        };
        require!(lives == LIVES && score == 0 && leftovers == 0 && arena.ship()?.is_at(PLAYER_START),
            expected: "a new game after a press of Space, more than a second after game over",
            happened: "it has {lives} lives, a score of {score}, and \
                       {leftovers} rows in `asteroids` and `invulnerables`",
            cause: "{cause}",
        );
        Ok([first, arena.wait_for_drop(Enemy::Rock(1), 1.0)?.x])
    };
    let (once, again, other) = (rounds(1)?, rounds(1)?, rounds(2)?);
    require!(once == again,
        expected: "the same asteroids from the same seed and keys",
        happened: "two such games differ, so a replay would not repeat",
        cause: "some randomness does not come from the spawner's generator",
    );
    require!(once[0] != other[0] && once[1] != other[1] && once[0] != once[1],
        expected: "other asteroids from another seed, and in the next round",
        happened: "two rounds begin with the same asteroid",
        cause: "the generator is not made from `seed`, or the restart does not draw a new seed from it",
    );
    Ok(())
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
            happened: "a ship that began with one less has {lives} in wave {wave}",
            cause: "wave_system does not set the lives to MAX_LIVES.min(round.lives + 1)",
        );
        let is_heard = arena.sounds().played.iter().any(|it| it.name == "wave.wav");
        let cause = match events.len() {
            1 => {
                "the event must hold the number of the new wave, and sound_system must read `waves`"
            }
            _ => "wave_system does not push one event when a wave begins",
        };
        require!(events == [wave.to_string()] && is_heard,
            expected: "the event {wave} in `waves`, and wave.wav, when wave {wave} begins",
            happened: "the events are {events:?}, or the sound is missing",
            cause: "{cause}",
        );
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
            .inside(TOP_LEFT)
            .keep(|it| it.picture() == Some("ship.png"))
            .0;
        let count = ships.len();
        require!(count as i64 == lives && ships.windows(2).all(|it| !it[0].area.overlaps(it[1].area)),
            expected: "{lives} small ships side by side at the top left, for {lives} lives",
            happened: "{count} are there, or they cover each other",
            cause: "draw_round does not draw SHIP once for each life, each further to the right",
        );
    }
    arena.wait(BANNER_TIME + 1.0)?;
    let top = Area::new(WIDTH / 3.0, 0.0, WIDTH / 3.0, HEIGHT / 6.0);
    let text = arena.drawing().text().keep(|it| it.area.overlaps(top));
    require!(text.0.iter().any(|it| it.shows(1)),
        expected: "the number of the wave to stay at the top of the canvas, in the middle",
        happened: "in wave 1 it shows {text}",
        cause: "draw_round does not write round.wave there",
    );
    Ok(())
}

pub fn the_ship_explodes_and_the_asteroids_fall_on(game: &Subject) -> Verdict {
    game.require(each_wave_gives_a_life_up_to_five)?;
    let mut arena = ready(game, "teams")?;
    let (ship, rock) = (
        arena.move_ship(200.0)?,
        arena.fetch(Enemy::Rock(1), (100.0, 300.0))?,
    );
    lose(&mut arena)?;
    let has_health = arena.has_row("healths", ship.id);
    if arena.body(ship.id).is_some() {
        arena.tick()?;
    }
    let cause = match has_health {
        true => "`update` still returns early at game over, so break_system never sees the ship",
        false => "round_system does not give the ship a Health of 0 when the last life is lost",
    };
    require!(arena.rows("players") + arena.rows("children") == 0,
        expected: "the ship and its exhaust to be gone one update after the last life",
        happened: "they are still there",
        cause: "{cause}",
    );
    require_explosion(&arena, ship.middle(), ship.size, "a ship")?;
    arena.set_velocity(rock, 0.0, 60.0)?;
    arena.tick()?;
    require!(arena.follow(rock)?.moves_at(0.0, 60.0),
        expected: "the asteroids to go on falling at game over",
        happened: "they stopped",
        cause: "`update` must return early only when it restarts",
    );

    arena.step(&[], RESTART_DELAY - 7.0 * DT)?;
    let waiting = arena.drawing().text();
    arena.step(&[Key::Space], DT)?;
    require!(arena.is_over(),
        expected: "Space to do nothing in the first second after game over",
        happened: "it restarted the game",
        cause: "`update` does not ask can_restart, or lose_life does not set the timer to 0",
    );
    arena.step(&[], WAVE_TIME)?;
    let (lives, wave) = (arena.value("lives")?, arena.value("wave")?);
    require!(lives == 0 && wave == 1,
        expected: "no new wave and no new life once the game is over",
        happened: "it went on to wave {wave}, with {lives} lives",
        cause: "wave_system does not test that the phase is Playing",
    );
    require!(arena.drawing().text().0.len() > waiting.0.len(),
        expected: "the hint to press Space to appear only when Space can restart the game",
        happened: "it shows {waiting} both before and after",
        cause: "draw_round does not ask can_restart before it writes the hint",
    );
    Ok(())
}

//! Sound. A sound is known by the name of its file.

use super::arena::*;
use super::contact::a_missile_breaks_a_large_asteroid;
use super::ending::lose;
use super::foundations::ready;

/// The sounds of the brief's table. A game may play others too.
const EFFECTS: [&str; 5] = [
    "crash.wav",
    "explosion.wav",
    "hit.wav",
    "missile.wav",
    "shot.wav",
];

pub fn the_music_plays_until_game_over(game: &Subject) -> Verdict {
    let mut arena = ready(game, "sprites")?;
    let has_music = |arena: &Arena| {
        arena
            .sounds()
            .music
            .is_some_and(|it| it.name == "music.wav")
    };
    arena.tick()?;
    require!(has_music(&arena),
        expected: "music.wav to play during a round",
        happened: "it does not",
        cause: "the game has no `sounds` function, or `sounds` does not call speaker.music",
    )?;
    lose(&mut arena)?;
    arena.tick()?;
    require!(!has_music(&arena),
        expected: "the music to stop at game over",
        happened: "it goes on",
        cause: "`sounds` must ask for the music only while the phase is Playing",
    )
}

pub fn each_event_has_its_sound(game: &Subject) -> Verdict {
    game.require(the_music_plays_until_game_over)?;
    game.require(a_missile_breaks_a_large_asteroid)?;
    let mut arena = ready(game, "sprites")?;
    let ship = arena.ship()?.id;
    for (key, list, sound, result, landing) in [
        (Key::Space, "shots", "shot.wav", "does not break", "hit.wav"),
        (
            Key::Up,
            "missiles",
            "missile.wav",
            "breaks",
            "explosion.wav",
        ),
    ] {
        let (rock, (what, _)) = (arena.fetch(Enemy::Rock(2), ASIDE)?, weapon(key));
        let id = arena.fire(key)?.id;
        let events = arena.require_events(list)?;
        require!(events.len() == 1 && names(&events[0], ship),
            expected: "the id of the ship, {ship}, in `{list}` when it fires a {what}",
            happened: "the events are {events:?}",
            cause: "gun_system does not push the id to `{list}` where it fires",
        )?;
        require_sounds(&arena, &[sound], &format!("a {what} is fired"))?;
        arena.step(&[key], DT)?;
        require_sounds(
            &arena,
            &[],
            &format!("{key:?} is held while the gun reloads"),
        )?;
        arena.land(&[id], rock)?;
        require_sounds(
            &arena,
            &[landing],
            &format!("a {what} hits an enemy that {result}"),
        )?;
        arena.destroy_asteroids()?;
    }
    let rock = arena.fetch(Enemy::Rock(1), ASIDE)?;
    arena.shoot(Key::Space, rock)?;
    require_sounds(
        &arena,
        &["explosion.wav"],
        "a shot hits an enemy that breaks",
    )?;
    arena.crash()?;
    require_sounds(&arena, &["crash.wav"], "the ship is hit")
}

/// Of the sounds in the table, the last update played these and no others.
fn require_sounds(arena: &Arena, wanted: &[&str], when: &str) -> Verdict {
    let played = arena.sounds().played;
    let is_played = |name: &&str| played.iter().any(|it| it.name == *name && it.volume > 0.0);
    let found: Vec<&str> = EFFECTS.into_iter().filter(is_played).collect();
    require!(found == wanted,
        expected: "the sounds {wanted:?} when {when}",
        happened: "it played {found:?}",
        cause if found.is_empty() =>
            "`sounds` does not call sound_system, or sound_system plays nothing for this event",
        cause if wanted.is_empty() =>
            "a sound must come from an event, which is written only when the gun really fires",
        cause if wanted == ["explosion.wav"] && found == ["hit.wav"] =>
            "a broken enemy has no rows left when `sounds` runs, so look for its id in `breaks`",
        cause if wanted == ["hit.wav"] && found[0] == "explosion.wav" =>
            "the shot is in `breaks` too, so test whether `breaks` contains the enemy that was hit",
        cause: "sound_system must play exactly one sound from the lesson's table for each event",
    )
}

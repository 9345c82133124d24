//! Sound: how the events sound.

use engine::Speaker;

use crate::assets::*;
use crate::ecs::*;
use crate::events::*;

/// Plays a sound for each thing that happened in the last update.
pub fn sound_system(world: &World, events: &Events, speaker: &mut Speaker) {
    for hit in &events.hits {
        if world.players.contains_key(hit.friend) {
            speaker.play(CRASH_SOUND);
        } else if events.breaks.contains(&hit.enemy) {
            speaker.play(EXPLOSION_SOUND);
        } else {
            speaker.play(HIT_SOUND);
        }
    }
    if !events.shots.is_empty() {
        speaker.play(SHOT_SOUND);
    }
    if !events.missiles.is_empty() {
        speaker.play(MISSILE_SOUND);
    }
    if !events.waves.is_empty() {
        speaker.play(WAVE_SOUND);
    }
}

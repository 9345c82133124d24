//! One moment of a playback, as the page needs it.

use super::reply::{self, Scene, Sounds};
use crate::asked::Asked;
use crate::playback::{Hotkey, Playback};
use crate::{Canvas, Sound};

/// The title, the printed lines and the table are left empty. The game asks about `explored` too.
pub(super) fn scene(playback: &mut Playback, explored: Asked) -> Scene {
    let pixels = playback.frame().pixels().as_ptr().expose_provenance();
    let asked = playback.asked().and(explored);
    Scene {
        title: String::new(),
        pixels,
        width: Canvas::COLUMNS,
        height: Canvas::ROWS,
        update: playback.position(),
        length: playback.length(),
        paused: playback.is_paused(),
        replaying: playback.is_replaying(),
        can_take_over: playback.can_take_over() && asked != Asked::NOTHING,
        keys: asked.keys().map(|key| key.word().to_owned()).collect(),
        hotkeys: Hotkey::ALL.map(hotkey).into(),
        clicks: asked.button(),
        drags: asked.pointer,
        printed: Vec::new(),
        sounds: playback.take_sounds().map(|speaker| Sounds {
            played: speaker.played.into_iter().map(sound).collect(),
            music: speaker.music.map(sound),
        }),
        table: None,
    }
}

fn hotkey(hotkey: Hotkey) -> reply::Hotkey {
    // In a page, Tab must move the focus.
    let keys = hotkey.keys().into_iter().filter(|&key| key != "Tab");
    reply::Hotkey {
        keys: keys.map(str::to_owned).collect(),
        action: hotkey.action().to_owned(),
    }
}

fn sound(sound: Sound) -> reply::Sound {
    reply::Sound {
        address: sound.bytes.as_ptr().expose_provenance(),
        length: sound.bytes.len(),
        volume: sound.volume,
    }
}

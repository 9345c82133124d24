//! What the game sends to the page, as JSON. `tools/site/player/types.d.ts` declares the same types.
//! An `Option` that is `None` is left out.

use nanoserde::SerJson;

#[derive(Default, SerJson)]
pub struct Reply {
    /// A long seek is not finished, so the page must ask again.
    pub seeking: bool,
    pub scene: Option<Scene>,
    /// The text of a replay file, after `Save` or with a failure.
    pub replay: Option<String>,
    /// What the reader should know about the file that they loaded.
    pub notice: Option<String>,
    /// What the game said when it panicked. It is empty if the game stopped for another reason.
    pub failure: Option<String>,
}

/// Everything that the page shows of one moment of a game.
#[derive(SerJson)]
pub struct Scene {
    pub title: String,
    /// The address of the picture, which has a `u32` for each pixel.
    pub pixels: usize,
    pub width: usize,
    pub height: usize,
    pub update: u32,
    pub length: u32,
    pub paused: bool,
    pub replaying: bool,
    pub can_take_over: bool,
    /// The word for each key that the game has asked about.
    pub keys: Vec<String>,
    pub hotkeys: Vec<Hotkey>,
    /// The game reads clicks or the pointer.
    pub clicks: bool,
    /// The game reads the pointer, even when no button goes down.
    pub drags: bool,
    pub printed: Vec<String>,
    /// Left out during a pause.
    pub sounds: Option<Sounds>,
    pub table: Option<Table>,
}

#[derive(SerJson)]
pub struct Hotkey {
    pub keys: Vec<String>,
    pub action: String,
}

#[derive(SerJson)]
pub struct Sounds {
    pub played: Vec<Sound>,
    pub music: Option<Sound>,
}

/// Where a WAV file is in the game's memory.
#[derive(SerJson)]
pub struct Sound {
    pub address: usize,
    pub length: usize,
    pub volume: f32,
}

#[derive(SerJson)]
pub struct Table {
    pub values: Vec<String>,
    pub events: Vec<String>,
    pub buckets: Vec<Bucket>,
    pub entities: usize,
    /// `lines` starts at line `first` of `total`.
    pub first: usize,
    pub total: usize,
    pub lines: Vec<Line>,
    pub mark: Option<Mark>,
}

#[derive(SerJson)]
pub struct Bucket {
    pub name: String,
    pub len: usize,
}

/// One entity, with its row in each bucket that has one. A free slot has an empty id.
#[derive(SerJson)]
pub struct Line {
    pub id: String,
    pub slot: usize,
    pub pinned: bool,
    pub rows: Vec<Option<String>>,
}

#[derive(SerJson)]
pub struct Mark {
    pub id: String,
    pub line: usize,
    /// The x, y, width and height of its place on the canvas.
    pub place: Option<[i32; 4]>,
}

//! The page's request and the game's reply, which travel as JSON. `tools/site/player/types.d.ts`
//! declares the same types for the page. An `Option` that is `None` is left out.
//!
//! `cargo course web` compares this file with the course's, to see whether an engine fits the page.

#![allow(clippy::question_mark, reason = "in the code that nanoserde derives")]

use nanoserde::{DeJson, SerJson};

/// What the buffer holds when the page calls `main`.
#[derive(DeJson)]
pub struct Start {
    pub seed: u32,
    /// What a saved replay calls this program.
    pub program: String,
    /// Words for a game that has settings, such as the challenges that are ticked.
    pub options: Vec<String>,
}

#[derive(Default, DeJson)]
pub struct Request {
    pub commands: Vec<Command>,
    /// The time since the last request.
    pub microseconds: u32,
    /// Asks for a scene even if no update runs.
    pub redraw: bool,
    /// Left out while the table is hidden.
    pub view: Option<View>,
}

#[derive(DeJson)]
pub enum Command {
    /// A key went down or up. It is named by its word in a replay file, or is one of the hotkeys.
    Key(String, bool),
    /// Where the pointer is, and whether its button is held.
    Pointer(Point, bool),
    PointerLeft,
    Inspect,
    Pause,
    Step,
    StepBack,
    Seek(u32),
    Save,
    /// Plays the replay file with this name. Its bytes follow the JSON in the buffer.
    Load(String),
}

/// In canvas pixels.
#[derive(Clone, Copy, DeJson)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// The lines of the table that are in view, and what the reader points at.
#[derive(DeJson)]
pub struct View {
    pub first: usize,
    pub count: usize,
    pub line: Option<usize>,
    pub point: Option<Point>,
    pub pin: Option<Pin>,
}

/// Chooses the entity that stays marked.
#[derive(Clone, Copy, DeJson)]
pub enum Pin {
    Pointed,
    Previous,
    Next,
}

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
    pub printed: Vec<String>,
    pub table: Option<Table>,
}

#[derive(SerJson)]
pub struct Table {
    pub values: Vec<String>,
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

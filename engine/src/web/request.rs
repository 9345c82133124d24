//! What the page sends to the game. `tools/site/player/types.d.ts` declares the same types.
//!
//! A request is lines of words, with tabs between the words. A JSON parser would make every game a
//! fifth larger.

use std::str::FromStr;

/// What the buffer holds when the page calls `main`.
pub struct Start {
    pub seed: u64,
    /// What a saved replay calls this program.
    pub program: String,
    /// Words for a game that has settings, such as the challenges that are ticked.
    pub options: Vec<String>,
}

pub struct Request<'a> {
    /// The time since the last request.
    pub microseconds: u64,
    /// Asks for a scene even if no update runs.
    pub redraw: bool,
    /// There is none while the table is hidden.
    pub view: Option<View>,
    pub commands: Vec<Command<'a>>,
}

pub enum Command<'a> {
    /// A key went down or up. It is named by its word in a replay file, or is one of the hotkeys.
    Key(&'a str, bool),
    /// Where the pointer is on the canvas, and whether its button is held.
    Pointer(Option<(f32, f32)>, bool),
    Inspect,
    Pause,
    Step,
    StepBack,
    Seek(u32),
    Save,
    /// Plays the replay file with this name. Its bytes follow the request in the buffer.
    Load(&'a str),
    /// Drops the input after this update, because the game beside this one has done so.
    TakeOver,
    /// Plays another copy of the game with made-up input, to learn which keys it asks about.
    Explore,
}

/// The lines of the table that are in view, and what the reader points at.
pub struct View {
    pub first: usize,
    pub count: usize,
    pub line: Option<usize>,
    pub point: Option<(f32, f32)>,
    pub pin: Option<Pin>,
}

/// Chooses the entity that stays marked.
#[derive(Clone, Copy)]
pub enum Pin {
    Pointed,
    Previous,
    Next,
}

/// The words of one line. A word that is empty or missing is `None`.
struct Words<'a>(std::str::Split<'a, char>);

impl<'a> Words<'a> {
    fn of(line: &'a str) -> Self {
        Self(line.split('\t'))
    }

    fn word(&mut self) -> Option<&'a str> {
        self.0.next()
    }

    fn value<T: FromStr>(&mut self) -> Option<T> {
        self.word()?.parse().ok()
    }

    fn point(&mut self) -> Option<(f32, f32)> {
        let (x, y) = (self.value::<i32>(), self.value::<i32>());
        Some((x? as f32, y? as f32))
    }
}

impl Start {
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = Words::of(text);
        Some(Self {
            seed: words.value()?,
            program: words.value()?,
            options: words.0.map(str::to_owned).collect(),
        })
    }
}

impl<'a> Request<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        let mut lines = text.split('\n').map(Words::of);
        let mut first = lines.next()?;
        Some(Self {
            microseconds: first.value()?,
            redraw: first.value()?,
            view: View::parse(lines.next()?),
            commands: lines.map(Command::parse).collect::<Option<_>>()?,
        })
    }
}

impl<'a> Command<'a> {
    fn parse(mut words: Words<'a>) -> Option<Self> {
        Some(match words.word()? {
            "Key" => Self::Key(words.word()?, words.value()?),
            "Pointer" => Self::Pointer(words.point(), words.value().unwrap_or(false)),
            "Inspect" => Self::Inspect,
            "Pause" => Self::Pause,
            "Step" => Self::Step,
            "StepBack" => Self::StepBack,
            "Seek" => Self::Seek(words.value()?),
            "Save" => Self::Save,
            "Load" => Self::Load(words.word()?),
            "TakeOver" => Self::TakeOver,
            "Explore" => Self::Explore,
            _ => return None,
        })
    }
}

impl View {
    fn parse(mut words: Words<'_>) -> Option<Self> {
        Some(Self {
            first: words.value()?,
            count: words.value()?,
            line: words.value(),
            point: words.point(),
            pin: match words.word() {
                Some("Pointed") => Some(Pin::Pointed),
                Some("Previous") => Some(Pin::Previous),
                Some("Next") => Some(Pin::Next),
                _ => None,
            },
        })
    }
}

//! The keys that the engine keeps for itself. The window, the browser and `--help` use this list.

/// A key that controls the playback. It never reaches a game or a recording.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Hotkey {
    /// Shows or hides the inspector.
    Inspect,
    /// Pauses or resumes.
    Pause,
    /// One update forward, and one more for each auto-repeat.
    Step,
    /// One update back, and one more for each auto-repeat.
    StepBack,
}

impl Hotkey {
    /// Every hotkey.
    pub const ALL: [Self; 4] = [Self::Inspect, Self::Pause, Self::Step, Self::StepBack];

    /// The two keys for it, by the names that a browser gives them.
    pub fn keys(self) -> [&'static str; 2] {
        match self {
            Self::Inspect => ["F1", "Tab"],
            Self::Pause => ["F2", "Enter"],
            Self::Step => ["F3", "."],
            Self::StepBack => ["F4", ","],
        }
    }

    /// What it does, in a few words.
    pub fn action(self) -> &'static str {
        match self {
            Self::Inspect => "inspect",
            Self::Pause => "pause or resume",
            Self::Step => "one update forward",
            Self::StepBack => "one update back",
        }
    }

    /// The hotkey that has a key with this name.
    pub fn named(key: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|it| it.keys().contains(&key))
    }
}

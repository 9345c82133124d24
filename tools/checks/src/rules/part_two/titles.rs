//! The titles of the steps that end or change earlier rules. Each has a sign in `signs.rs`.

pub const TEAMS: &str = "One collision system";
pub const HEALTH: &str = "Health and damage";
pub const EVENTS: &str = "Events";
pub const COMMANDS: &str = "Commands";
pub const SPLITS: &str = "Asteroids that split";
pub const SAFETY: &str = "Safe for a moment";
pub const PICTURES: &str = "Pictures";
pub const EXHAUST: &str = "An exhaust";
pub const WAVES: &str = "Waves";
pub const FINISH: &str = "The finishing touches";

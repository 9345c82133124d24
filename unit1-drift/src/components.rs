//! Components: plain data, with no behaviour.

/// The top-left corner, in pixels. y grows downward.
#[derive(Debug)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

/// In pixels per second.
#[derive(Debug)]
pub struct Velocity {
    pub vx: f32,
    pub vy: f32,
}

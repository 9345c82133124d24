//! Components: plain data, with no behaviour.

use engine::Color;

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

/// Drawn as a filled square.
#[derive(Debug)]
pub struct Sprite {
    pub color: Color,
    pub size: f32,
}

/// A marker: the keyboard steers this entity.
#[derive(Debug)]
pub struct Player;

/// A marker: this entity is a falling rock.
#[derive(Debug)]
pub struct Asteroid;

/// The keys that steer this ship.
#[derive(Debug)]
pub struct Controls {
    pub left: engine::Key,
    pub right: engine::Key,
}

/// This ship flies, with these keys.
#[derive(Debug)]
pub struct Wings {
    pub up: engine::Key,
    pub down: engine::Key,
}

/// A marker: this ship's wings do nothing for now.
#[derive(Debug)]
pub struct Folded;

/// This ship can jump.
#[derive(Debug)]
pub struct Jumper {
    /// The y at which its jump began and will end, or `None` while it is on the ground.
    pub takeoff: Option<f32>,
}

/// This ship moves towards the point that was clicked last.
#[derive(Debug)]
pub struct Autopilot {
    /// The point that was clicked, or `None` if the ship has arrived or the move was cancelled.
    pub target: Option<(f32, f32)>,
}

/// A marker: catching this entity gives a shield.
#[derive(Debug)]
pub struct PowerUp;

/// Hits cost this ship nothing.
#[derive(Debug)]
pub struct Shield {
    /// In seconds.
    pub remaining: f32,
}

/// This ship fires lasers.
#[derive(Debug)]
pub struct Gun {
    /// How many updates remain until it can fire again.
    pub reload: u32,
}

/// A marker: this entity destroys the first asteroid that it meets.
#[derive(Debug)]
pub struct Laser;

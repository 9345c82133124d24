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

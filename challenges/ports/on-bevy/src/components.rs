//! Components: the same as unit 4's, but each derives Bevy's `Component`.

use bevy_ecs::prelude::*;
use engine::Color;

/// The top-left corner, in pixels. y grows downward.
#[derive(Component, Debug)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

/// In pixels per second.
#[derive(Component, Debug)]
pub struct Velocity {
    pub vx: f32,
    pub vy: f32,
}

/// Drawn as a filled square.
#[derive(Component, Debug)]
pub struct Sprite {
    pub color: Color,
    pub size: f32,
}

/// A marker: the keyboard steers this entity.
#[derive(Component, Debug)]
pub struct Player;

/// A marker: this entity is a falling rock.
#[derive(Component, Debug)]
pub struct Asteroid;

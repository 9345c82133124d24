//! Components: plain data, with no behaviour.

use engine::Color;

use crate::entity::Entity;

/// The top-left corner, in pixels. y grows downward.
#[derive(Debug, Clone, Copy)]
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

/// The seconds that are left until this entity is destroyed.
#[derive(Debug)]
pub struct Lifetime(pub f32);

/// Lets a player fire.
#[derive(Debug)]
pub struct Gun {
    /// The seconds until it can fire again.
    pub reload: f32,
}

/// The size of the square that can touch things. It has the same centre as the sprite.
#[derive(Debug)]
pub struct Collider(pub f32);

/// An entity collides only with the other team.
#[derive(Debug, PartialEq)]
pub enum Team {
    Friend,
    Enemy,
}

/// The health that this entity has left. At 0 it breaks.
#[derive(Debug)]
pub struct Health(pub u32);

/// How much health another entity loses when this one hits it.
#[derive(Debug)]
pub struct Damage(pub u32);

/// When this entity breaks, it leaves two asteroids of this class.
#[derive(Debug)]
pub struct Splits(pub u32);

/// For this many more seconds, nothing collides with this entity.
#[derive(Debug)]
pub struct Invulnerable(pub f32);

/// Steers toward another entity, for as long as that entity exists.
#[derive(Debug)]
pub struct Homing {
    pub target: Entity,
    pub speed: f32,
}

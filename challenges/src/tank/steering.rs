//! The arithmetic of one tank. It knows nothing of how tanks are stored.

use std::f32::consts::{FRAC_PI_2, TAU};

use engine::{HEIGHT, WIDTH};

pub const RADIUS: f32 = 30.0;

/// The centre of a tank, and its heading in radians: 0 is right, and π/2 is down.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub x: f32,
    pub y: f32,
    pub heading: f32,
}

/// Where a tank starts by default. `Pose { x: 0.0, ..Pose::default() }` changes only x.
impl Default for Pose {
    fn default() -> Self {
        Self {
            x: WIDTH / 2.0,
            y: HEIGHT / 2.0,
            heading: FRAC_PI_2,
        }
    }
}

impl Pose {
    /// The point `distance` ahead.
    pub fn ahead(&self, distance: f32) -> (f32, f32) {
        // The last digits of `f32::sin_cos` differ between platforms, which would break replays.
        let (sin, cos) = libm::sincosf(self.heading);
        (self.x + cos * distance, self.y + sin * distance)
    }
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Motion {
    pub walk: f32,
    pub turn: f32,
}

/// What the driver is pressing.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pedals {
    pub up: bool,
    pub down: bool,
    pub left: bool,
    pub right: bool,
}

impl Pedals {
    /// A self-driving tank holds these for ever, and so goes in circles.
    pub const CIRCLING: Pedals = Pedals {
        up: true,
        down: false,
        left: false,
        right: true,
    };
}

/// One update of speeding up, or of coasting.
pub fn accelerate(motion: &mut Motion, pedals: &Pedals) {
    if pedals.up {
        motion.walk += 0.3;
    } else if pedals.down {
        motion.walk -= 0.3;
    } else {
        motion.walk *= 0.99;
    }
    if pedals.left {
        motion.turn -= 1.0;
    } else if pedals.right {
        motion.turn += 1.0;
    } else {
        motion.turn *= 0.5;
    }
    motion.walk = motion.walk.clamp(-30.0, 30.0);
    motion.turn = motion.turn.clamp(-30.0, 30.0);
}

/// One update of turning and then moving, with the whole tank kept on the canvas.
pub fn advance(pose: &mut Pose, motion: &Motion) {
    pose.heading += (motion.turn * 0.2).to_radians();
    // Keep the heading small. Rounding would lose a small turn that is added to a large number.
    if pose.heading.abs() > TAU {
        pose.heading %= TAU;
    }
    let (x, y) = pose.ahead(motion.walk * 0.3);
    pose.x = x.clamp(RADIUS, WIDTH - RADIUS);
    pose.y = y.clamp(RADIUS, HEIGHT - RADIUS);
}

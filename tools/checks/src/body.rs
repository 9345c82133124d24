//! An entity, as a rule sees it.

use std::fmt;

use engine::harness::{DT, Id, Place};

use crate::drawing::Area;

/// Two positions this close are the same.
pub const TOLERANCE: f32 = 0.01;

pub fn near(a: f32, b: f32) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// One entity's square, and how far it moved in the last update.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub id: Id,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub dx: f32,
    pub dy: f32,
}

impl Body {
    /// The entity at `place`. `before` is the same entity at the last look, if it was there.
    pub fn new(place: &Place, before: Option<Body>) -> Body {
        Body {
            id: place.id,
            x: place.x,
            y: place.y,
            size: place.width,
            dx: before.map_or(0.0, |it| place.x - it.x),
            dy: before.map_or(0.0, |it| place.y - it.y),
        }
    }

    pub fn area(&self) -> Area {
        Area::new(self.x, self.y, self.size, self.size)
    }

    pub fn middle(&self) -> (f32, f32) {
        (self.x + self.size / 2.0, self.y + self.size / 2.0)
    }

    /// How deeply two squares overlap along x and along y; negative where there is a gap.
    pub fn depths_in(&self, other: &Body) -> (f32, f32) {
        let across = (self.x + self.size - other.x).min(other.x + other.size - self.x);
        let down = (self.y + self.size - other.y).min(other.y + other.size - self.y);
        (across, down)
    }

    pub fn depth_in(&self, other: &Body) -> f32 {
        let (across, down) = self.depths_in(other);
        across.min(down)
    }

    pub fn is_at(&self, (x, y): (f32, f32)) -> bool {
        near(self.x, x) && near(self.y, y)
    }

    /// Did it move at this velocity in the last update?
    pub fn moves_at(&self, vx: f32, vy: f32) -> bool {
        near(self.dx, vx * DT) && near(self.dy, vy * DT)
    }

    /// For a message: `(60, 40)`.
    pub fn velocity(&self) -> String {
        // Adding 0 turns -0 into 0.
        let [vx, vy] = [self.dx, self.dy].map(|it| (it / DT).round() + 0.0);
        format!("({vx}, {vy})")
    }
}

/// For a message: its top-left corner.
impl fmt::Display for Body {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({:.1}, {:.1})", self.x, self.y)
    }
}

//! Circles and lines, clipped first so that their cost is bounded by the canvas.

use embedded_graphics::prelude::{Point, PointsIter};
use embedded_graphics::primitives::Line;

use super::log::{self, Shape};
use super::{Canvas, Color, HEIGHT, WIDTH, clip};

impl Canvas {
    /// Fills a circle whose centre is (`x`, `y`).
    pub fn circle(&mut self, x: f32, y: f32, radius: f32, color: Color) {
        if let Some(log) = &mut self.log {
            let bounds = [x - radius, y - radius, 2.0 * radius, 2.0 * radius];
            return log::add(log, Shape::Circle(color), bounds);
        }
        // embedded-graphics walks a circle's whole bounding box and overflows on a large one.
        // Clipping means finding each visible row's two ends, which leaves only a rectangle to
        // fill. A square root is exact in IEEE 754, so every platform gets the same pixels.
        let (x, y, radius) = (x.round(), y.round(), radius.round());
        for row in clip(y - radius, 2.0 * radius, Self::ROWS) {
            let rise = row as f64 + 0.5 - f64::from(y);
            let squared = f64::from(radius) * f64::from(radius) - rise * rise;
            let half = squared.sqrt().round() as f32;
            self.rect(x - half, row as f32, 2.0 * half, 1.0, color);
        }
    }

    /// Draws a line one pixel wide from (`x1`, `y1`) to (`x2`, `y2`), both ends included.
    pub fn line(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, color: Color) {
        if let Some(log) = &mut self.log {
            let bounds = [x1.min(x2), y1.min(y2), (x2 - x1).abs(), (y2 - y1).abs()];
            return log::add(log, Shape::Line(color), bounds);
        }
        if let Some(line) = visible_part([x1, y1], [x2, y2]) {
            for point in line.points() {
                self.dot(point.x, point.y, color);
            }
        }
    }
}

/// The part of a line that lies within a pixel of the canvas (Liang–Barsky clipping).
fn visible_part(from: [f32; 2], to: [f32; 2]) -> Option<Line> {
    if !from.iter().chain(&to).all(|value| value.is_finite()) {
        return None;
    }
    let (from, to) = (from.map(f64::from), to.map(f64::from));
    let (low, high) = (-1.0, [WIDTH, HEIGHT].map(f64::from));

    // How far along the line, from 0 to 1, it enters and leaves the canvas.
    let (mut enter, mut leave) = (0.0_f64, 1.0_f64);
    for axis in 0..2 {
        let run = to[axis] - from[axis];
        if run != 0.0 {
            let (a, b) = ((low - from[axis]) / run, (high[axis] - from[axis]) / run);
            enter = enter.max(a.min(b));
            leave = leave.min(a.max(b));
        } else if !(low..=high[axis]).contains(&from[axis]) {
            return None;
        }
    }

    let point_at = |along: f64| {
        // On a very long line, rounding can leave the cut well outside the canvas.
        let [x, y] = [0, 1].map(|axis| {
            let value = from[axis] + along * (to[axis] - from[axis]);
            value.clamp(low, high[axis]).round() as i32
        });
        Point::new(x, y)
    };
    (enter <= leave).then(|| Line::new(point_at(enter), point_at(leave)))
}

//! What a game drew, from the engine's list of its drawing calls.

use std::fmt;

use engine::harness::{Drawn, Shape};
use engine::{Color, HEIGHT, WIDTH};

/// Two edges this close usually round to the same pixel.
const SLACK: f32 = 0.6;

pub const CANVAS: Area = Area::new(0.0, 0.0, WIDTH, HEIGHT);

/// A rectangle of the canvas.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Area {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Area {
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Area {
        Area {
            left,
            top,
            right: left + width,
            bottom: top + height,
        }
    }

    pub fn width(self) -> f32 {
        self.right - self.left
    }

    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    pub fn grown(self, margin: f32) -> Area {
        let (width, height) = (self.width() + 2.0 * margin, self.height() + 2.0 * margin);
        Area::new(self.left - margin, self.top - margin, width, height)
    }

    pub fn contains(self, other: Area) -> bool {
        let outer = self.grown(SLACK);
        let across = outer.left <= other.left && other.right <= outer.right;
        across && outer.top <= other.top && other.bottom <= outer.bottom
    }

    pub fn overlaps(self, other: Area) -> bool {
        let across = self.left < other.right && other.left < self.right;
        across && self.top < other.bottom && other.top < self.bottom
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (left, top, width, height) = (self.left, self.top, self.width(), self.height());
        write!(f, "{width:.0} by {height:.0} at ({left:.0}, {top:.0})")
    }
}

/// One drawing call, and the area that it covers.
#[derive(Debug, Clone, PartialEq)]
pub struct Mark {
    pub shape: Shape,
    pub area: Area,
}

impl Mark {
    /// What it says, if it is text.
    pub fn words(&self) -> Option<&str> {
        match &self.shape {
            Shape::Text { words, .. } => Some(words),
            _ => None,
        }
    }

    /// The name of its file, if it is a picture.
    pub fn picture(&self) -> Option<&'static str> {
        match self.shape {
            Shape::Picture { name, .. } => Some(name),
            _ => None,
        }
    }

    /// Is it text that has these words in it, in either letter case?
    pub fn says(&self, words: &str) -> bool {
        (self.words()).is_some_and(|it| it.to_lowercase().contains(&words.to_lowercase()))
    }

    /// Is it text that has this number in it?
    pub fn shows(&self, number: i64) -> bool {
        let mut numbers = (self.words().unwrap_or_default()).split(|it: char| !it.is_ascii_digit());
        numbers.any(|it| it.parse() == Ok(number))
    }

    pub fn color(&self) -> Option<Color> {
        match self.shape {
            Shape::Rect(color) | Shape::Circle(color) | Shape::Line(color) => Some(color),
            Shape::Text { color, .. } => Some(color),
            Shape::Picture { .. } => None,
        }
    }

    fn fills(&self, area: Area) -> bool {
        matches!(self.shape, Shape::Rect(_)) && self.area.contains(area)
    }
}

/// Some or all of a frame's marks, in the order drawn.
#[derive(Debug, Clone, PartialEq)]
pub struct Drawing(pub Vec<Mark>);

impl Drawing {
    /// Leaves out what nobody could see: an empty shape, a mark in the colour that is behind it,
    /// text under a rectangle, and everything under a rectangle that fills the canvas.
    pub fn of(calls: Vec<Drawn>) -> Drawing {
        let mut marks: Vec<Mark> = Vec::new();
        for call in calls {
            let area = Area::new(call.x, call.y, call.width, call.height);
            let shape = call.shape;
            let is_empty = call.width.min(call.height) < 0.5 && !matches!(shape, Shape::Line(_));
            let mark = Mark { shape, area };
            if mark.fills(CANVAS) {
                marks.clear();
            }
            marks.retain(|it| it.words().is_none() || !mark.fills(it.area));
            let behind = match marks.iter().rfind(|it| it.area.overlaps(area)) {
                None => Some(Color::BLACK),
                Some(it) => it.color().filter(|_| it.fills(CANVAS)),
            };
            if !is_empty && (behind.is_none() || mark.color() != behind) {
                marks.push(mark);
            }
        }
        Drawing(marks)
    }

    pub fn keep(&self, wanted: impl Fn(&Mark) -> bool) -> Drawing {
        Drawing(self.0.iter().filter(|it| wanted(it)).cloned().collect())
    }

    pub fn inside(&self, area: Area) -> Drawing {
        self.keep(|it| area.contains(it.area))
    }

    pub fn text(&self) -> Drawing {
        self.keep(|it| it.words().is_some())
    }

    /// The marks inside `area`, measured in whole pixels from its corner, wherever it is.
    pub fn seen_from(&self, area: Area) -> Drawing {
        let mut drawing = self.inside(area);
        for Mark { area: it, .. } in &mut drawing.0 {
            let (left, top) = ((it.left - area.left).round(), (it.top - area.top).round());
            *it = Area::new(left, top, it.width().round(), it.height().round());
        }
        drawing
    }

    /// Is something drawn exactly here? It may be in several pieces, and it may be decorated.
    pub fn spans(&self, area: Area) -> bool {
        let pieces = self.inside(area).0;
        let edges: [fn(Area) -> f32; 4] = [|a| a.left, |a| a.top, |a| a.right, |a| a.bottom];
        let is_reached = |edge: fn(Area) -> f32| {
            (pieces.iter()).any(|it| (edge(it.area) - edge(area)).abs() <= SLACK)
        };
        edges.into_iter().all(is_reached)
    }

    /// The shape that is most like `area` in its place and size.
    pub fn nearest(&self, area: Area) -> Option<Area> {
        let distance = |it: &Area| {
            let corner = (it.left - area.left).hypot(it.top - area.top);
            corner + (it.right - area.right).hypot(it.bottom - area.bottom)
        };
        let shapes = self.0.iter().filter(|it| it.words().is_none());
        (shapes.map(|it| it.area)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }
}

/// For a message: the first few texts.
impl fmt::Display for Drawing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<&str> = self.0.iter().filter_map(Mark::words).take(4).collect();
        match texts[..] {
            [] => write!(f, "no text"),
            _ => write!(f, "\"{:.120}\"", texts.join("\", \"")),
        }
    }
}

//! The F1 overlay.

use crate::id::Id;
use crate::recent::RecentEvent;
use crate::report::Bucket;
use crate::{Canvas, Color, Game, Report, Text, WIDTH};

/// More ids than this would hide the game and each other.
const MAX_LABELS: usize = 200;
/// More buckets than this are listed in columns.
const MAX_LISTED_BUCKETS: usize = 10;
/// The panel is then under half as wide as the canvas.
const MAX_LINE_LENGTH: usize = 54;
const COLUMN_WIDTH: usize = MAX_LINE_LENGTH / 3;
/// This many lines reach the bottom of the canvas.
const MAX_LINES: usize = 36;

const INK: Color = Color(0xffee55);
const LINE_HEIGHT: f32 = 15.0;
const MARGIN: f32 = 10.0;
/// Leaves the first line of the canvas to the game's own text.
const PANEL_TOP: f32 = 40.0;

/// Draws the inspector over a frame: ids on the entities, and a panel. The panel has the game's
/// values and row counts, and then the rows of the entity under `mouse`, or else `events`.
pub fn draw_inspector(
    game: &dyn Game,
    events: &[RecentEvent],
    mouse: Option<(f32, f32)>,
    canvas: &mut Canvas,
) {
    let report = report_about(game, None);
    for place in report.places.iter().take(MAX_LABELS) {
        let id = place.id.to_string();
        canvas.text(place.x, place.y - LINE_HEIGHT, styled(&id));
    }

    let mut panel = Panel::default();
    panel.add("F1 hide  F2 pause  F3 step  F4 back");
    for value in &report.values {
        panel.add(&value.to_string());
    }
    panel.add_counts(&report.buckets);
    if report.places.len() > MAX_LABELS {
        let total = report.places.len();
        panel.add(&format!("ids shown on {MAX_LABELS} of {total} entities"));
    }

    let hovered = mouse.and_then(|point| report.place_at(point));
    if let Some(place) = hovered {
        panel.add("");
        panel.add(&format!("entity {}", place.id));
        for bucket in &report_about(game, Some(place.id)).buckets {
            for row in &bucket.rows {
                panel.add(&format!("{}: {}", bucket.name, row.text));
            }
        }
    } else if !events.is_empty() {
        panel.add("");
        panel.add("recent events, newest first, by update");
        for event in events.iter().rev() {
            panel.add(&event.to_string());
        }
    }
    // The panel moves to the other side, so that it does not cover the entity that it describes.
    let on_the_right = hovered.is_some_and(|place| place.x + place.width < WIDTH / 2.0);
    panel.draw(on_the_right, canvas);
}

fn report_about(game: &dyn Game, entity: Option<Id>) -> Report {
    let mut report = Report::about(entity);
    game.inspect(&mut report);
    report
}

#[derive(Default)]
struct Panel {
    lines: Vec<String>,
}

impl Panel {
    /// Adds a line. A long one is broken, at a space if it has one, and goes on indented.
    fn add(&mut self, mut text: &str) {
        let mut indent = "";
        while let Some((limit, _)) = text.char_indices().nth(MAX_LINE_LENGTH - indent.len()) {
            let (line, rest) = text.split_at(text[..limit].rfind(' ').unwrap_or(limit));
            self.lines.push(format!("{indent}{line}"));
            (indent, text) = ("  ", rest.trim_start_matches(' '));
        }
        self.lines.push(format!("{indent}{text}"));
    }

    fn add_counts(&mut self, buckets: &[Bucket]) {
        let columns = if buckets.len() > MAX_LISTED_BUCKETS {
            3
        } else {
            1
        };
        for buckets in buckets.chunks(columns) {
            let mut line = String::new();
            for bucket in buckets {
                line += &format!("{:1$} ", bucket.to_string(), COLUMN_WIDTH - 1);
            }
            self.add(line.trim_end_matches(' '));
        }
    }

    fn draw(mut self, on_the_right: bool, canvas: &mut Canvas) {
        if self.lines.len() > MAX_LINES {
            let hidden = self.lines.len() - (MAX_LINES - 1);
            self.lines.truncate(MAX_LINES - 1);
            self.add(&format!("and {hidden} more lines"));
        }
        let widths = self.lines.iter().map(|line| styled(line).width());
        let width = widths.fold(0.0, f32::max) + MARGIN;
        let height = self.lines.len() as f32 * LINE_HEIGHT + MARGIN;
        let left = if on_the_right {
            WIDTH - MARGIN - width
        } else {
            MARGIN
        };
        canvas.shade(left, PANEL_TOP, width, height);
        for (index, line) in self.lines.iter().enumerate() {
            let y = PANEL_TOP + MARGIN / 2.0 + index as f32 * LINE_HEIGHT;
            canvas.text(left + MARGIN / 2.0, y, styled(line));
        }
    }
}

fn styled(words: &str) -> Text<'_> {
    Text::new(words).small().color(INK)
}

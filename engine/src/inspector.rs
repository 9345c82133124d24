//! The F1 overlay.

use crate::id::Id;
use crate::{Canvas, Color, Game, Report, Text, WIDTH};

/// More ids than this would hide the game and each other.
const MAX_LABELS: usize = 200;

const INK: Color = Color(0xffee55);
const LINE_HEIGHT: f32 = 15.0;
const MARGIN: f32 = 10.0;
/// Leaves the first line of the canvas to the game's own text.
const PANEL_TOP: f32 = 40.0;

/// Draws the inspector over a frame: ids on the entities, and a panel with the game's values,
/// its row counts and the rows of the entity under `mouse`.
pub fn draw_inspector(game: &dyn Game, mouse: Option<(f32, f32)>, canvas: &mut Canvas) {
    let report = report_about(game, None);
    for place in report.places.iter().take(MAX_LABELS) {
        let id = place.id.to_string();
        canvas.text(place.x, place.y - LINE_HEIGHT, styled(&id));
    }

    let mut lines = vec!["F1 hide  F2 pause  F3 step  F4 back".to_owned()];
    lines.extend(report.values.iter().map(ToString::to_string));
    lines.extend(report.buckets.iter().map(ToString::to_string));
    if report.places.len() > MAX_LABELS {
        let total = report.places.len();
        lines.push(format!("ids shown on {MAX_LABELS} of {total} entities"));
    }

    let hovered = mouse.and_then(|point| report.place_at(point));
    if let Some(place) = hovered {
        lines.extend([String::new(), format!("entity {}", place.id)]);
        for bucket in report_about(game, Some(place.id)).buckets {
            for row in bucket.rows {
                lines.push(format!("{}: {}", bucket.name, row.text));
            }
        }
    }
    // The panel steps aside, so as not to cover the entity that it describes.
    let on_the_right = hovered.is_some_and(|place| place.x + place.size < WIDTH / 2.0);
    draw_panel(&lines, on_the_right, canvas);
}

fn report_about(game: &dyn Game, entity: Option<Id>) -> Report {
    let mut report = Report::about(entity);
    game.inspect(&mut report);
    report
}

fn draw_panel(lines: &[String], on_the_right: bool, canvas: &mut Canvas) {
    let widths = lines.iter().map(|line| styled(line).width());
    let width = widths.fold(0.0, f32::max) + MARGIN;
    let height = lines.len() as f32 * LINE_HEIGHT + MARGIN;
    let left = if on_the_right {
        WIDTH - MARGIN - width
    } else {
        MARGIN
    };
    canvas.shade(left, PANEL_TOP, width, height);
    for (index, line) in lines.iter().enumerate() {
        let y = PANEL_TOP + MARGIN / 2.0 + index as f32 * LINE_HEIGHT;
        canvas.text(left + MARGIN / 2.0, y, styled(line));
    }
}

fn styled(words: &str) -> Text<'_> {
    Text::new(words).small().color(INK)
}

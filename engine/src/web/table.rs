//! A report, turned into a table with a line for each entity and a column for each bucket.

use super::reply::{Bucket, Line, Mark, Table};
use super::request::{Pin, View};
use crate::Report;
use crate::id::Id;
use crate::playback::Playback;

/// Up to this many free slots together keep their lines. The entities below them then stay where
/// they are, and the reader sees the next entity take the slot.
const LONGEST_GAP: usize = 8;

const EVENTS_SHOWN: usize = 3;

/// A slot's number, and the entity in it.
type Slot = (usize, Option<Id>);

/// Only the lines in view are turned into text, so many entities cost little more than a few.
pub(super) fn table(playback: &Playback, view: &View, pinned: &mut Option<Id>) -> Table {
    let game = playback.game();
    let mut outline = Report::outline();
    game.inspect(&mut outline);
    let rows = outline.buckets.iter().flat_map(|bucket| &bucket.rows);
    let mut ids: Vec<Id> = rows.map(|row| row.id).collect();
    ids.sort();
    ids.dedup();
    let slots = slots(&ids);

    let on_line = view.line.and_then(|line| slots.get(line)?.1);
    let pointed = on_line.or(view
        .point
        .and_then(|point| Some(outline.place_at(point)?.id)));
    let others = || ids.iter().copied();
    *pinned = match view.pin {
        None => *pinned,
        Some(Pin::Pointed) => pointed.filter(|_| pointed != *pinned),
        Some(Pin::Previous) => others().rfind(|&id| Some(id) < *pinned).or(*pinned),
        Some(Pin::Next) => others().find(|&id| Some(id) > *pinned).or(*pinned),
    };

    let first = view.first.min(slots.len().saturating_sub(view.count));
    let in_view = &slots[first..][..view.count.min(slots.len())];
    let in_view_ids = || in_view.iter().filter_map(|&(_, id)| id);
    let mut report = Report::between(in_view_ids().next().zip(in_view_ids().next_back()));
    game.inspect(&mut report);

    let lines = in_view.iter().map(|&slot| line(&report, slot, *pinned));
    let buckets = report.buckets.iter().map(|bucket| Bucket {
        name: bucket.name.clone(),
        len: bucket.len,
    });
    let events = playback.recent_events();
    let events = &events[events.len().saturating_sub(EVENTS_SHOWN)..];
    Table {
        values: report.values.iter().map(ToString::to_string).collect(),
        events: events.iter().map(ToString::to_string).collect(),
        buckets: buckets.collect(),
        entities: ids.len(),
        first,
        total: slots.len(),
        lines: lines.collect(),
        mark: (pointed.or(*pinned)).and_then(|id| mark(&outline, &slots, id)),
    }
}

fn slots(ids: &[Id]) -> Vec<Slot> {
    let mut slots = Vec::new();
    // slotmap never uses slot 0.
    let mut next_slot = 1;
    for &id in ids {
        let gap = next_slot..id.slot();
        let is_plain_number = id == Id::of(id.slot());
        if gap.len() <= LONGEST_GAP && !is_plain_number {
            slots.extend(gap.map(|slot| (slot, None)));
        }
        slots.push((id.slot(), Some(id)));
        next_slot = id.slot().saturating_add(1);
    }
    slots
}

fn line(report: &Report, (slot, id): Slot, pinned: Option<Id>) -> Line {
    let rows = report.buckets.iter().map(|bucket| {
        let row = bucket.rows.iter().find(|row| Some(row.id) == id);
        row.map(|row| row.text.clone())
    });
    Line {
        id: id.map_or_default(|id| id.to_string()),
        slot,
        pinned: id.is_some() && id == pinned,
        rows: rows.collect(),
    }
}

fn mark(outline: &Report, slots: &[Slot], id: Id) -> Option<Mark> {
    let place = outline.places.iter().rfind(|place| place.id == id);
    Some(Mark {
        id: id.to_string(),
        line: slots.iter().position(|&(_, it)| it == Some(id))?,
        place: place.map(|it| [it.x, it.y, it.width, it.height].map(|it| it.round() as i32)),
    })
}

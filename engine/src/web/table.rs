//! A report, turned into a table with a line for each entity and a column for each bucket.

use super::page;
use crate::id::Id;
use crate::{Game, Report};

/// Up to this many free slots in a row keep their lines. Then the entities below them stay where
/// they are, and the next entity is seen to take the slot.
const LONGEST_GAP: usize = 8;

#[derive(Clone, Copy)]
enum Line {
    Entity(Id),
    FreeSlot(usize),
}

/// The ways in which the reader can choose an entity, strongest first.
pub(super) struct Pointing<'a> {
    pub line: Option<usize>,
    pub point: Option<(f32, f32)>,
    pub pinned: &'a str,
}

pub(super) struct Table<'a> {
    game: &'a dyn Game,
    outline: Report,
    entities: usize,
    lines: Vec<Line>,
}

impl<'a> Table<'a> {
    pub fn of(game: &'a dyn Game) -> Self {
        let mut outline = Report::outline();
        game.inspect(&mut outline);
        let rows = outline.buckets.iter().flat_map(|bucket| &bucket.rows);
        let mut ids: Vec<Id> = rows.map(|row| row.id).collect();
        ids.sort();
        ids.dedup();

        let mut lines = Vec::new();
        // slotmap never uses slot 0.
        let mut next_slot = 1;
        for &id in &ids {
            let gap = next_slot..id.slot();
            let is_plain_number = id == Id::of(id.slot());
            if gap.len() <= LONGEST_GAP && !is_plain_number {
                lines.extend(gap.map(Line::FreeSlot));
            }
            lines.push(Line::Entity(id));
            next_slot = id.slot().saturating_add(1);
        }
        Self {
            game,
            outline,
            entities: ids.len(),
            lines,
        }
    }

    /// Only these lines are turned into text, so a crowd costs little more than a few.
    pub fn show_rows(&self, first: usize, count: usize) {
        let first = first.min(self.lines.len().saturating_sub(count));
        let lines = &self.lines[first..][..count.min(self.lines.len())];
        let ids = || lines.iter().filter_map(Line::id);
        let mut report = Report::between(ids().next().zip(ids().next_back()));
        self.game.inspect(&mut report);

        for value in &report.values {
            page::value(&value.to_string());
        }
        for bucket in &report.buckets {
            page::bucket(&bucket.name, bucket.len);
        }
        page::table(self.entities, first, self.lines.len());
        for &line in lines {
            match line {
                Line::FreeSlot(slot) => page::line("", slot),
                Line::Entity(id) => {
                    page::line(&id.to_string(), id.slot());
                    for bucket in &report.buckets {
                        let row = bucket.rows.iter().find(|row| row.id == id);
                        page::cell(row.map(|row| row.text.as_str()));
                    }
                }
            }
        }
    }

    pub fn show_mark(&self, pointing: Pointing<'_>) {
        let Some(id) = self.chosen(pointing) else {
            return;
        };
        let Some(line) = self.lines.iter().position(|line| line.id() == Some(id)) else {
            return;
        };
        page::mark(&id.to_string(), line);
        if let Some(place) = self.outline.places.iter().rfind(|place| place.id == id) {
            page::place(place.x, place.y, place.size);
        }
    }

    fn chosen(&self, pointing: Pointing<'_>) -> Option<Id> {
        let on_line = || self.lines.get(pointing.line?)?.id();
        let at_point = || Some(self.outline.place_at(pointing.point?)?.id);
        let pinned = || {
            let slot: usize = pointing.pinned.split('v').next()?.parse().ok()?;
            let mut ids = self.lines.iter().filter_map(Line::id);
            ids.find(|id| id.slot() == slot && id.to_string() == pointing.pinned)
        };
        on_line().or_else(at_point).or_else(pinned)
    }
}

impl Line {
    fn id(&self) -> Option<Id> {
        match *self {
            Line::Entity(id) => Some(id),
            Line::FreeSlot(_) => None,
        }
    }
}

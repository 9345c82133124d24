//! What a game says about itself. The inspector, `--dump` and the checks all read this.

use std::collections::BinaryHeap;
use std::fmt::{self, Debug, Display};

use crate::id::{EntityId, Id};

/// A named value that belongs to no entity, such as the score.
#[derive(Debug, Clone, PartialEq)]
pub struct Value {
    /// What the game calls it.
    pub name: String,
    /// The value, as `{:?}` prints it.
    pub text: String,
}

/// One bucket of components.
#[derive(Debug, Clone, PartialEq)]
pub struct Bucket {
    /// What the game calls it.
    pub name: String,
    /// How many rows the game's bucket holds.
    pub len: usize,
    /// The rows, in order of id.
    pub rows: Vec<Row>,
}

/// One entity's component in one bucket.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Row {
    /// Whose component it is.
    pub id: Id,
    /// The component, as `{:?}` prints it. Empty in an outline.
    pub text: String,
}

/// The events of one kind that the last update caused.
#[derive(Debug, Clone, PartialEq)]
pub struct Events {
    /// What the game calls them.
    pub name: String,
    /// Each event, as `{:?}` prints it.
    pub texts: Vec<String>,
}

/// The rectangle of the canvas that an entity occupies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    /// Which entity is there.
    pub id: Id,
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// From the left edge to the right.
    pub width: f32,
    /// From the top edge to the bottom.
    pub height: f32,
}

/// What a report keeps. In a crowded world, the text of every row takes longer than a frame.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Wanted {
    #[default]
    All,
    IdsAlone,
    /// The rows from one id to another, or none.
    Between(Option<(Id, Id)>),
    /// Nothing but the last few events of each kind.
    LastEvents(usize),
}

/// What [`Game::inspect`](crate::Game::inspect) fills in. It displays as the text of `--dump`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// The values, in the order reported.
    #[doc(hidden)]
    pub values: Vec<Value>,
    /// The buckets, in the order reported.
    #[doc(hidden)]
    pub buckets: Vec<Bucket>,
    /// The kinds of event, in the order reported.
    #[doc(hidden)]
    pub events: Vec<Events>,
    /// Where each entity is, in the order reported.
    #[doc(hidden)]
    pub places: Vec<Place>,
    wanted: Wanted,
}

impl Report {
    /// Reports a value that belongs to no entity.
    pub fn value(&mut self, name: &str, value: &dyn Debug) {
        if self.wants_state() {
            let (name, text) = (name.to_owned(), format!("{value:?}"));
            self.values.push(Value { name, text });
        }
    }

    /// Reports the events of one kind that the last update caused, as a slice or a `&Vec`.
    /// The inspector keeps the last few in view.
    pub fn events<Event: Debug>(&mut self, name: &str, events: &[Event]) {
        self.add_events(name, events.len(), &|index| &events[index]);
    }

    /// Reports a bucket: a reference to any map from ids to components, or any iterator of
    /// `(id, &component)`. An id is a slotmap key, a `u32`, a `u64` or a `usize`.
    pub fn bucket<'a, Kind, Component: Debug + 'a>(
        &mut self,
        name: &str,
        rows: impl IntoIterator<Item = (impl EntityId<Kind>, &'a Component)>,
    ) {
        // This much is compiled with every game, so the work is left to functions that are not.
        if !self.wants_state() {
            return;
        }
        let mut bucket = Bucket::named(name);
        for (entity, component) in rows {
            bucket.add(entity.id(), component, &self.wanted);
        }
        self.add_bucket(bucket);
    }

    /// Reports that an entity occupies the square whose top-left corner is (`x`, `y`).
    pub fn place<Kind>(&mut self, entity: impl EntityId<Kind>, x: f32, y: f32, size: f32) {
        self.add_place(entity.id(), [x, y, size, size]);
    }

    /// Reports that an entity occupies the rectangle whose top-left corner is (`x`, `y`).
    pub fn place_rect<Kind>(
        &mut self,
        entity: impl EntityId<Kind>,
        x: f32,
        y: f32,
        width: f32,
        height: f32,
    ) {
        self.add_place(entity.id(), [x, y, width, height]);
    }

    fn wants_state(&self) -> bool {
        !matches!(self.wanted, Wanted::LastEvents(_))
    }

    fn add_events<'a>(&mut self, name: &str, count: usize, event: &dyn Fn(usize) -> &'a dyn Debug) {
        let first = match self.wanted {
            Wanted::LastEvents(kept) => count.saturating_sub(kept),
            _ => 0,
        };
        let (name, mut texts) = (name.to_owned(), Vec::new());
        for index in first..count {
            texts.push(format!("{:?}", event(index)));
        }
        self.events.push(Events { name, texts });
    }

    fn add_bucket(&mut self, mut bucket: Bucket) {
        // A `HashMap` gives its rows in a different order in every run.
        if !bucket.rows.is_sorted() {
            // A heap compiles much more quickly than `sort`, and every first build waits for this.
            bucket.rows = BinaryHeap::from(bucket.rows).into_sorted_vec();
        }
        self.buckets.push(bucket);
    }

    fn add_place(&mut self, id: Id, [x, y, width, height]: [f32; 4]) {
        if self.wants_state() {
            self.places.push(Place {
                id,
                x,
                y,
                width,
                height,
            });
        }
    }

    /// The place under a point. Of several, the last is drawn on top.
    pub(crate) fn place_at(&self, (x, y): (f32, f32)) -> Option<&Place> {
        self.places.iter().rfind(|place| place.contains(x, y))
    }

    /// A report that keeps the rows of at most one entity.
    pub(crate) fn about(entity: Option<Id>) -> Self {
        Self::between(entity.zip(entity))
    }

    /// A report that keeps the rows from one id to another, or none.
    pub(crate) fn between(ids: Option<(Id, Id)>) -> Self {
        Self::wanting(Wanted::Between(ids))
    }

    /// A report whose rows have ids and no text.
    pub(crate) fn outline() -> Self {
        Self::wanting(Wanted::IdsAlone)
    }

    /// A report that keeps nothing but the last `count` events of each kind.
    pub(crate) fn last_events(count: usize) -> Self {
        Self::wanting(Wanted::LastEvents(count))
    }

    fn wanting(wanted: Wanted) -> Self {
        Self {
            wanted,
            ..Self::default()
        }
    }
}

impl Bucket {
    fn named(name: &str) -> Self {
        Self {
            name: name.to_owned(),
            len: 0,
            rows: Vec::new(),
        }
    }

    fn add(&mut self, id: Id, component: &dyn Debug, wanted: &Wanted) {
        self.len += 1;
        let text = match *wanted {
            Wanted::Between(ids) if ids.is_none_or(|(from, to)| id < from || id > to) => return,
            Wanted::IdsAlone => String::new(),
            _ => format!("{component:?}"),
        };
        self.rows.push(Row { id, text });
    }
}

impl Place {
    /// Is the point inside this rectangle?
    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.width).contains(&x) && (self.y..self.y + self.height).contains(&y)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} = {}", self.name, self.text)
    }
}

impl Display for Bucket {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.name, self.len)
    }
}

impl Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for value in &self.values {
            writeln!(f, "{value}")?;
        }
        for bucket in &self.buckets {
            writeln!(f, "{bucket}")?;
            for row in &bucket.rows {
                writeln!(f, "  {} {}", row.id, row.text)?;
            }
        }
        for events in &self.events {
            writeln!(f, "{} (events: {})", events.name, events.texts.len())?;
            for text in &events.texts {
                writeln!(f, "  {text}")?;
            }
        }
        Ok(())
    }
}

//! What a game says about itself. The inspector, `--dump` and the checks all read this.

use std::fmt::{self, Debug, Display};

use slotmap::{Key, KeyData, SecondaryMap};

/// An entity's id, shown as its slot and version: `2v1`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id(KeyData);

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
    /// The rows, in the bucket's order.
    pub rows: Vec<Row>,
}

/// One entity's component in one bucket.
#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    /// Whose component it is.
    pub id: Id,
    /// The component, as `{:?}` prints it.
    pub text: String,
}

/// The square of the canvas that an entity occupies.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    /// Which entity is there.
    pub id: Id,
    /// The left edge.
    pub x: f32,
    /// The top edge.
    pub y: f32,
    /// The length of a side.
    pub size: f32,
}

/// Which rows a report turns into text. In a crowded world all of them take longer than a frame.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Wanted {
    #[default]
    All,
    Only(Option<Id>),
}

/// What [`Game::inspect`](crate::Game::inspect) fills in. It displays as the text of `--dump`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Report {
    /// The values, in the order reported.
    pub values: Vec<Value>,
    /// The buckets, in the order reported.
    pub buckets: Vec<Bucket>,
    /// Where each entity is, in the order reported.
    pub places: Vec<Place>,
    wanted: Wanted,
}

impl Report {
    /// Reports a value that belongs to no entity.
    pub fn value(&mut self, name: &str, value: &dyn Debug) {
        let (name, text) = (name.to_owned(), format!("{value:?}"));
        self.values.push(Value { name, text });
    }

    /// Reports a bucket.
    pub fn bucket<K: Key, V: Debug>(&mut self, name: &str, bucket: &SecondaryMap<K, V>) {
        let mut rows = Vec::new();
        for (key, component) in bucket {
            let id = Id(key.data());
            if self.wanted == Wanted::All || self.wanted == Wanted::Only(Some(id)) {
                let text = format!("{component:?}");
                rows.push(Row { id, text });
            }
        }
        let (name, len) = (name.to_owned(), bucket.len());
        self.buckets.push(Bucket { name, len, rows });
    }

    /// Reports that an entity occupies the square whose top-left corner is (`x`, `y`).
    pub fn place(&mut self, entity: impl Key, x: f32, y: f32, size: f32) {
        let id = Id(entity.data());
        self.places.push(Place { id, x, y, size });
    }

    /// A report that keeps the rows of at most one entity.
    pub(crate) fn about(entity: Option<Id>) -> Self {
        Self {
            wanted: Wanted::Only(entity),
            ..Self::default()
        }
    }
}

impl Id {
    /// The part of the id that is used again once its entity is destroyed.
    pub fn slot(self) -> usize {
        self.0.as_ffi() as u32 as usize
    }
}

impl Place {
    /// Is the point inside this square?
    pub fn contains(&self, x: f32, y: f32) -> bool {
        (self.x..self.x + self.size).contains(&x) && (self.y..self.y + self.size).contains(&y)
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.0, f)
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
        Ok(())
    }
}

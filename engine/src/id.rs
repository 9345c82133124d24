//! Entity ids as a report holds them, whatever type the game keeps them in.

use std::fmt::{self, Display};

/// An entity's id. A slotmap key shows as its slot and version, `2v1`, and a small number as itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Id {
    slot: u32,
    version: u32,
}

impl Id {
    /// The id that a report gives to this entity.
    pub fn of<Kind>(entity: impl EntityId<Kind>) -> Self {
        entity.id()
    }

    /// The part of the id that is used again once its entity is destroyed.
    pub fn slot(self) -> usize {
        self.slot as usize
    }

    /// ECS libraries pack an id the same way: the slot in the low half, the version in the high.
    fn from_bits(bits: u64) -> Self {
        Self {
            slot: bits as u32,
            version: (bits >> 32) as u32,
        }
    }
}

impl Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.version {
            0 => write!(f, "{}", self.slot),
            version => write!(f, "{}v{version}", self.slot),
        }
    }
}

/// A type that a game can use for its entities' ids.
///
/// The compiler infers `Kind`. Without it the implementations below would count as overlapping,
/// since slotmap could one day make `u32` a key.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not an entity id",
    note = "an id is a slotmap key, a `u32`, a `u64` or a `usize`"
)]
pub trait EntityId<Kind> {
    /// The id as a report holds it.
    fn id(&self) -> Id;
}

pub struct SlotKey;
pub struct Number;
pub struct Borrowed<Kind>(Kind);

impl<Key: slotmap::Key> EntityId<SlotKey> for Key {
    fn id(&self) -> Id {
        Id::from_bits(self.data().as_ffi())
    }
}

impl EntityId<Number> for u32 {
    fn id(&self) -> Id {
        Id::from_bits(u64::from(*self))
    }
}

impl EntityId<Number> for u64 {
    fn id(&self) -> Id {
        Id::from_bits(*self)
    }
}

impl EntityId<Number> for usize {
    fn id(&self) -> Id {
        Id::from_bits(*self as u64)
    }
}

impl<Kind, Entity: EntityId<Kind>> EntityId<Borrowed<Kind>> for &Entity {
    fn id(&self) -> Id {
        Entity::id(self)
    }
}

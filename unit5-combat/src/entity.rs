//! The id of an entity. Both the world and the components need it.

slotmap::new_key_type! {
    /// An id, and nothing else.
    pub struct Entity;
}

//! The world: which entities exist, and a bucket for each kind of component.

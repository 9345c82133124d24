//! Events: what has happened in this update. One system writes each list, and any may read it.

use crate::ecs::*;

/// A friend and an enemy have touched.
#[derive(Debug)]
pub struct Hit {
    pub friend: Entity,
    pub enemy: Entity,
}

#[derive(Default)]
pub struct Events {
    pub hits: Vec<Hit>,
    /// The entities whose health reached 0. They keep their rows until the commands are applied.
    pub breaks: Vec<Entity>,
    /// The players that fired a shot.
    pub shots: Vec<Entity>,
    /// The players that launched a missile.
    pub missiles: Vec<Entity>,
    /// The numbers of the waves that began.
    pub waves: Vec<usize>,
}

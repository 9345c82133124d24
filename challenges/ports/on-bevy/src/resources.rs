//! Resources: what belongs to no entity. A system can reach only what is in the world.
//!
//! A type from another crate cannot derive `Resource`, so each of those is wrapped.

use bevy_ecs::prelude::*;
use engine::Input;
use unit4_collisions::round::Round;
use unit4_collisions::systems::Spawner;

/// Stands in for Bevy's `ButtonInput<KeyCode>`, which is not part of bevy_ecs.
#[derive(Resource, Default)]
pub struct Keyboard(pub Input);

/// Stands in for Bevy's own `Time`, which is not part of bevy_ecs.
#[derive(Resource, Default)]
pub struct Time {
    /// The length of this update, in seconds.
    pub dt: f32,
}

#[derive(Resource)]
pub struct AsteroidSpawner(pub Spawner);

#[derive(Resource)]
pub struct CurrentRound(pub Round);

//! `flame`: one more system, and no new component.

use engine::{Canvas, Color};

use crate::ecs::*;

pub const FLAME_COLOR: Color = Color(0xff8833);

/// Draws a flame under each player that is moving sideways.
pub fn flame_system(world: &World, canvas: &mut Canvas) {
    for id in world.players.keys() {
        if let Some(position) = world.positions.get(id)
            && let Some(velocity) = world.velocities.get(id)
            && let Some(sprite) = world.sprites.get(id)
            && velocity.vx != 0.0
        {
            let x = position.x + sprite.size / 4.0;
            let y = position.y + sprite.size;
            canvas.rect(x, y, sprite.size / 2.0, 10.0, FLAME_COLOR);
        }
    }
}

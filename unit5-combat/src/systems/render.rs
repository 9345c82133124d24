//! Rendering: how the world looks.

use engine::Canvas;

use crate::ecs::*;

/// Draws every entity that has both a sprite and a position.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    for (id, sprite) in &world.sprites {
        if let Some(position) = world.positions.get(id)
            && !is_hidden(world, id)
        {
            let size = sprite.size;
            canvas.rect(position.x, position.y, size, size, sprite.color);
        }
    }
}

/// An invulnerable entity blinks four times a second.
fn is_hidden(world: &World, id: Entity) -> bool {
    match world.invulnerables.get(id) {
        Some(safe) => safe.0 % 0.25 > 0.125,
        None => false,
    }
}

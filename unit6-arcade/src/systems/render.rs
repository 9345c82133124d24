//! Rendering: how the world looks.

use engine::Canvas;

use crate::ecs::*;

/// Draws every entity that has both a sprite and a position, from the lowest layer to the highest.
pub fn render_system(world: &World, canvas: &mut Canvas) {
    let mut order = Vec::new();
    for id in world.sprites.keys() {
        match world.layers.get(id) {
            Some(layer) => order.push((layer.0, id)),
            None => order.push((0, id)),
        }
    }
    order.sort();
    for (_, id) in order {
        if let Some(sprite) = world.sprites.get(id)
            && let Some(position) = world.positions.get(id)
            && !is_hidden(world, id)
        {
            let size = sprite.size;
            canvas.picture(position.x, position.y, size, size, sprite.picture);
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

/// Chooses each animated sprite's frame from the age of its animation.
pub fn animation_system(world: &mut World, dt: f32) {
    for (id, animation) in &mut world.animations {
        animation.age += dt;
        if let Some(sprite) = world.sprites.get_mut(id) {
            let frame = (animation.age * animation.fps) as usize;
            sprite.picture = sprite.picture.frame(frame);
        }
    }
}

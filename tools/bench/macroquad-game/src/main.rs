//! A square that the arrow keys move: about the least that uses both libraries.

use macroquad::prelude::*;

const PLAYER_SPEED: f32 = 400.0;

#[macroquad::main("Peer")]
async fn main() {
    let mut world = hecs::World::new();
    world.spawn((vec2(380.0, 540.0), GREEN));
    loop {
        let [left, right] = [KeyCode::Left, KeyCode::Right].map(|key| f32::from(is_key_down(key)));
        clear_background(BLACK);
        for (position, color) in world.query_mut::<(&mut Vec2, &Color)>() {
            position.x += (right - left) * PLAYER_SPEED * get_frame_time();
            draw_rectangle(position.x, position.y, 40.0, 40.0, *color);
        }
        next_frame().await;
    }
}

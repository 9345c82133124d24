//! Unit 4's two ports, and the hecs one drawn by tiny-skia.

use std::hint::black_box;

use engine::Canvas;
use engine::harness::Session;
use on_bevy::resources::{AsteroidSpawner, CurrentRound};
use tiny_skia::{BlendMode, Color, Paint, Pixmap, Rect, Transform};
use unit4_collisions::components::{Position, Sprite};

use crate::crowd::LIVES;

pub type Hecs = on_hecs::AsteroidDodge;

pub fn refill_hecs(game: &mut Hecs, count: usize) {
    game.round.lives = LIVES;
    let all_but_the_ship = game.world.len() as usize - 1;
    for _ in all_but_the_ship..count {
        on_hecs::recipes::spawn_asteroid(&mut game.world, &mut game.spawner.rng);
    }
}

pub fn refill_bevy(game: &mut on_bevy::AsteroidDodge, count: usize) {
    let world = &mut game.world;
    world.resource_mut::<CurrentRound>().0.lives = LIVES;
    // Counted by archetype, because building a query on every update would add to Bevy's time.
    let marker = world.register_component::<on_bevy::components::Asteroid>();
    let archetypes = world.archetypes().iter().filter(|it| it.contains(marker));
    let asteroids: u32 = archetypes.map(|it| it.len()).sum();
    for _ in asteroids as usize..count {
        let rng = &mut world.resource_mut::<AsteroidSpawner>().into_inner().0.rng;
        let asteroid = on_bevy::recipes::asteroid(rng);
        world.spawn(asteroid);
    }
}

pub fn pixmap() -> Pixmap {
    Pixmap::new(Canvas::COLUMNS as u32, Canvas::ROWS as u32).expect("the canvas is not empty")
}

/// Draws no score, because tiny-skia has no text.
pub fn draw(session: &Session<Hecs>, pixmap: &mut Pixmap) {
    pixmap.fill(Color::BLACK);
    let mut paint = Paint {
        anti_alias: false,
        blend_mode: BlendMode::Source,
        ..Paint::default()
    };
    for (position, sprite) in &mut session.game.world.query::<(&Position, &Sprite)>() {
        let [_, red, green, blue] = sprite.color.0.to_be_bytes();
        paint.set_color_rgba8(red, green, blue, 255);
        // The game rounds to the nearest pixel, which tiny-skia would not.
        let (x, y) = (position.x.round(), position.y.round());
        if let Some(rect) = Rect::from_xywh(x, y, sprite.size, sprite.size) {
            pixmap.fill_rect(rect, &paint, Transform::identity(), None);
        }
    }
    black_box(pixmap.data());
}

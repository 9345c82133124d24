//! The two ports as sides, and the hecs one drawn by tiny-skia.

use std::hint::black_box;

use engine::harness::Session;
use on_bevy::resources::{AsteroidSpawner, CurrentRound};
use tiny_skia::{BlendMode, Color, Paint, Pixmap, Rect, Transform};
use unit4_collisions::components::{Position, Sprite};

use crate::crowd::{LIVES, Side};

pub type Hecs = on_hecs::AsteroidDodge;
pub type Bevy = on_bevy::AsteroidDodge;

impl Side for Hecs {
    fn refill(&mut self, count: usize) {
        self.round.lives = LIVES;
        let all_but_the_ship = self.world.len() as usize - 1;
        for _ in all_but_the_ship..count {
            on_hecs::recipes::spawn_asteroid(&mut self.world, &mut self.spawner.rng);
        }
    }
}

impl Side for Bevy {
    fn refill(&mut self, count: usize) {
        let world = &mut self.world;
        world.resource_mut::<CurrentRound>().0.lives = LIVES;
        // Counted by archetype: building a query on every update would be charged to Bevy.
        let marker = world.register_component::<on_bevy::components::Asteroid>();
        let archetypes = world.archetypes().iter().filter(|it| it.contains(marker));
        let asteroids: u32 = archetypes.map(|it| it.len()).sum();
        for _ in asteroids as usize..count {
            let rng = &mut world.resource_mut::<AsteroidSpawner>().into_inner().0.rng;
            let asteroid = on_bevy::recipes::asteroid(rng);
            world.spawn(asteroid);
        }
    }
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

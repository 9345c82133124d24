//! The same game on hecs and tiny-skia. It draws no score, because tiny-skia has no text.

use hecs::{Entity, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tiny_skia::{BlendMode, Color, Paint, Pixmap, Rect, Transform};

use crate::crowd::{LIVES, SEED, Side};

const DT: f32 = 1.0 / 60.0;

pub struct Position(pub f32, pub f32);
struct Velocity(f32, f32);
pub struct Sprite {
    rgb: [u8; 3],
    pub size: f32,
}
struct Player;
struct Asteroid;

pub struct Peer {
    pub world: World,
    pub pixmap: Pixmap,
    pub lives: u32,
    rng: Xoshiro256PlusPlus,
    timer: f32,
    doomed: Vec<Entity>,
}

impl Peer {
    pub fn new() -> Self {
        let mut world = World::new();
        let (rgb, size) = ([0x33, 0xcc, 0x66], 40.0);
        let sprite = Sprite { rgb, size };
        world.spawn((Position(380.0, 540.0), Velocity(0.0, 0.0), sprite, Player));
        Self {
            world,
            pixmap: Pixmap::new(800, 600).expect("a size above 0"),
            lives: LIVES,
            rng: Xoshiro256PlusPlus::seed_from_u64(SEED),
            timer: 0.0,
            doomed: Vec::new(),
        }
    }

    fn spawn_asteroid(&mut self) {
        let size = self.rng.random_range(20..=49_u32) as f32;
        let position = Position(self.rng.random_range(0.0..=800.0 - size), -size);
        let velocity = Velocity(0.0, self.rng.random_range(120.0..=300.0));
        let rgb = [0xaa, 0x88, 0x55];
        let sprite = Sprite { rgb, size };
        self.world.spawn((position, velocity, sprite, Asteroid));
    }

    fn steer_and_move(&mut self, left: bool) {
        for velocity in self.world.query_mut::<&mut Velocity>().with::<&Player>() {
            velocity.0 = if left { -400.0 } else { 400.0 };
        }
        for (position, velocity) in self.world.query_mut::<(&mut Position, &Velocity)>() {
            position.0 += velocity.0 * DT;
            position.1 += velocity.1 * DT;
        }
        let players = self.world.query_mut::<(&mut Position, &Sprite)>();
        for (position, sprite) in players.with::<&Player>() {
            position.0 = position.0.clamp(0.0, 800.0 - sprite.size);
        }
    }

    fn collide(&mut self) {
        let players = self.world.query_mut::<(&Position, &Sprite)>();
        let ships = players.with::<&Player>().into_iter();
        let ships: Vec<_> = ships.map(|(at, it)| (at.0, at.1, it.size)).collect();
        for (x, y, size) in ships {
            let asteroids = self.world.query_mut::<(Entity, &Position, &Sprite)>();
            for (id, at, it) in asteroids.with::<&Asteroid>() {
                if y < at.1 + it.size && at.1 < y + size && x < at.0 + it.size && at.0 < x + size {
                    self.doomed.push(id);
                }
            }
            self.lives = self.lives.saturating_sub(self.doomed.len() as u32);
            self.despawn_doomed();
        }
    }

    fn clean_up(&mut self) {
        let asteroids = self.world.query_mut::<(Entity, &Position)>();
        for (id, position) in asteroids.with::<&Asteroid>() {
            if position.1 > 650.0 {
                self.doomed.push(id);
            }
        }
        self.despawn_doomed();
    }

    fn despawn_doomed(&mut self) {
        for id in self.doomed.drain(..) {
            self.world.despawn(id).expect("each is listed once");
        }
    }
}

impl Side for Peer {
    fn update(&mut self, count: usize, left: bool) {
        self.lives = LIVES;
        while self.world.len() as usize <= count {
            self.spawn_asteroid();
        }
        self.steer_and_move(left);
        self.timer += DT;
        while self.timer >= 0.5 {
            self.timer -= 0.5;
            self.spawn_asteroid();
        }
        self.collide();
        self.clean_up();
    }

    fn draw(&mut self) {
        self.pixmap.fill(Color::BLACK);
        let mut paint = Paint {
            anti_alias: false,
            blend_mode: BlendMode::Source,
            ..Paint::default()
        };
        for (position, sprite) in self.world.query_mut::<(&Position, &Sprite)>() {
            let [red, green, blue] = sprite.rgb;
            paint.set_color_rgba8(red, green, blue, 255);
            // The game rounds to the nearest pixel, which tiny-skia would not.
            let (x, y) = (position.0.round(), position.1.round());
            if let Some(rect) = Rect::from_xywh(x, y, sprite.size, sprite.size) {
                self.pixmap
                    .fill_rect(rect, &paint, Transform::identity(), None);
            }
        }
        std::hint::black_box(self.pixmap.data());
    }
}

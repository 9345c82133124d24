//! Unit 4, driven as the engine drives it.

use engine::harness::{Controls, Session};
use engine::{Canvas, Game, Key};
use my_game::systems::spawn_asteroid;
use my_game::{AsteroidDodge, Phase};

use crate::crowd::{LIVES, SEED, Side};

pub struct Ours {
    pub session: Session<AsteroidDodge>,
    pub canvas: Canvas,
}

impl Ours {
    pub fn new() -> Self {
        Self {
            session: Session::new(Box::new(AsteroidDodge::new(SEED))),
            canvas: Canvas::default(),
        }
    }
}

impl Side for Ours {
    fn update(&mut self, count: usize, left: bool) {
        let game = &mut self.session.game;
        assert_eq!(game.round.phase, Phase::Playing);
        game.round.lives = LIVES;
        while game.world.asteroids.len() < count {
            spawn_asteroid(&mut game.world, &mut game.spawner.rng);
        }
        let key = if left { Key::Left } else { Key::Right };
        self.session.update(Controls::holding(&[key]));
    }

    fn draw(&mut self) {
        self.session.draw(&mut self.canvas);
        std::hint::black_box(self.canvas.pixels());
    }
}

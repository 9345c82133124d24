//! The round: how one attempt is going, and the text that says so.

use engine::{Canvas, Text, WIDTH};

pub const LIVES: u32 = 3;
pub const POINTS_PER_HIT: u32 = 10;
pub const SAFE_TIME: f32 = 2.0;

#[derive(Debug, PartialEq)]
pub enum Phase {
    Playing,
    GameOver,
}

/// What the game remembers about this attempt. It belongs to no entity.
pub struct Round {
    pub lives: u32,
    pub score: u32,
    pub phase: Phase,
}

impl Round {
    pub fn start() -> Self {
        Self {
            lives: LIVES,
            score: 0,
            phase: Phase::Playing,
        }
    }

    pub fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 {
            self.phase = Phase::GameOver;
        }
    }
}

pub fn draw_round(round: &Round, canvas: &mut Canvas) {
    let lives = format!("Lives: {}", round.lives);
    canvas.text(10.0, 10.0, Text::new(&lives));
    let score = format!("Score: {}", round.score);
    canvas.text(WIDTH - 10.0, 10.0, Text::new(&score).right_aligned());
    if round.phase == Phase::GameOver {
        let (title, hint) = ("Game Over", "Press space to restart");
        canvas.text(WIDTH / 2.0, 240.0, Text::new(title).title().centered());
        canvas.text(WIDTH / 2.0, 320.0, Text::new(hint).centered());
    }
}

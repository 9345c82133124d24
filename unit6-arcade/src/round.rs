//! The round: how one attempt is going, and the text that says so.

use engine::{Canvas, Color, Text, WIDTH};

use crate::assets::*;
use crate::events::*;
use crate::waves::*;

pub const LIVES: u32 = 3;
pub const MAX_LIVES: u32 = 5;
pub const POINTS_PER_HIT: u32 = 10;
pub const SAFE_TIME: f32 = 2.0;
pub const WAVE_TIME: f32 = 25.0;
pub const GOLD: Color = Color(0xffaa33);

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
    /// The first wave is number 1.
    pub wave: usize,
    /// The seconds since this wave began, or since the game ended.
    pub timer: f32,
}

impl Round {
    pub fn start() -> Self {
        Self {
            lives: LIVES,
            score: 0,
            phase: Phase::Playing,
            wave: 1,
            timer: 0.0,
        }
    }

    /// After the end of the table, its last wave repeats.
    pub fn current_wave(&self) -> &Wave {
        &WAVES[self.wave.min(WAVES.len()) - 1]
    }

    pub fn lose_life(&mut self) {
        self.lives = self.lives.saturating_sub(1);
        if self.lives == 0 && self.phase == Phase::Playing {
            self.phase = Phase::GameOver;
            self.timer = 0.0;
        }
    }

    /// A restart waits a second, so that someone who is tapping Space to fire still sees the score.
    pub fn can_restart(&self) -> bool {
        self.phase == Phase::GameOver && self.timer >= 1.0
    }
}

/// Starts the next wave after `WAVE_TIME` seconds, and gives a life for surviving.
pub fn wave_system(round: &mut Round, events: &mut Events, dt: f32) {
    round.timer += dt;
    if round.phase == Phase::Playing && round.timer >= WAVE_TIME {
        round.timer -= WAVE_TIME;
        round.wave += 1;
        round.lives = MAX_LIVES.min(round.lives + 1);
        events.waves.push(round.wave);
    }
}

pub fn draw_round(round: &Round, canvas: &mut Canvas) {
    for life in 0..round.lives {
        canvas.picture(10.0 + 26.0 * life as f32, 10.0, 20.0, 20.0, SHIP);
    }
    let wave = format!("Wave {}", round.wave);
    canvas.text(WIDTH / 2.0, 10.0, Text::new(&wave).centered());
    let score = format!("Score: {}", round.score);
    canvas.text(WIDTH - 10.0, 10.0, Text::new(&score).right_aligned());
    if round.phase == Phase::GameOver {
        let (title, hint) = ("Game Over", "Press space to restart");
        canvas.text(WIDTH / 2.0, 240.0, Text::new(title).title().centered());
        if round.can_restart() {
            canvas.text(WIDTH / 2.0, 320.0, Text::new(hint).centered());
        }
    } else if round.timer < 3.0 {
        let name = round.current_wave().name;
        canvas.text(WIDTH / 2.0, 180.0, Text::new(&wave).title().centered());
        canvas.text(WIDTH / 2.0, 250.0, Text::new(name).color(GOLD).centered());
    }
}

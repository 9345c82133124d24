use engine::{Canvas, Game, Input, Picture, Report, Sound, Speaker, Text, WIDTH, picture, sound};

const SHIP: Picture = picture!("ship.png");
const HIT: Sound = sound!("hit.wav");
const MUSIC: Sound = sound!("music.wav");
const SIZE: f32 = 96.0;

struct Catch {
    x: f32,
    y: f32,
    score: u32,
    /// Whether the last update caught the ship. `sounds` reads it.
    caught: bool,
}

impl Game for Catch {
    fn new(_seed: u64) -> Self {
        Self {
            x: 0.0,
            y: 100.0,
            score: 0,
            caught: false,
        }
    }

    fn update(&mut self, input: &Input, dt: f32) {
        self.x = (self.x + 120.0 * dt) % WIDTH;
        self.caught = false;
        if let Some((x, y)) = input.pointer() {
            let on_ship = x >= self.x && x < self.x + SIZE && y >= self.y && y < self.y + SIZE;
            self.caught = on_ship && input.pointer_down();
        }
        if self.caught {
            self.score += 1;
            self.y = (self.y + 200.0) % 500.0;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.picture(self.x, self.y, SIZE, SIZE, SHIP);
        canvas.text(10.0, 10.0, Text::new(&format!("Score: {}", self.score)));
    }

    fn sounds(&self, speaker: &mut Speaker) {
        speaker.music(MUSIC.volume(0.5));
        if self.caught {
            speaker.play(HIT);
        }
    }

    fn inspect(&self, report: &mut Report) {
        report.value("score", &self.score);
    }
}

fn main() -> std::process::ExitCode {
    engine::run::<Catch>("Catch")
}

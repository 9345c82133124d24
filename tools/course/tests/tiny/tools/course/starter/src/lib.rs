use engine::{Canvas, Game, Input, Report};
use slotmap::{DefaultKey, SecondaryMap, SlotMap};

#[derive(Default)]
pub struct AsteroidDodge {
    pub ids: SlotMap<DefaultKey, ()>,
    pub positions: SecondaryMap<DefaultKey, f32>,
    pub velocities: SecondaryMap<DefaultKey, f32>,
}

impl Game for AsteroidDodge {
    fn new(_seed: u64) -> Self {
        Self::default()
    }

    fn update(&mut self, _input: &Input, _dt: f32) {}

    fn draw(&self, _canvas: &mut Canvas) {}

    fn inspect(&self, report: &mut Report) {
        report.bucket("positions", &self.positions);
        report.bucket("velocities", &self.velocities);
    }
}

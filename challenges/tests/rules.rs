//! The rules in `tools/checks` hold for every challenge, and on any random sequence: a learner's
//! game has its own, and must not fail by bad luck.

use std::cell::RefCell;
use std::ops::{Deref, DerefMut};
use std::path::Path;

use challenges::AsteroidDodge;
use challenges::flags::{Challenge, FLAGS};
use challenges::split_controls::ARROWS;
use course::{Course, Point};
use engine::{Canvas, Game, Input, Report};

thread_local! {
    /// What the next [`Variant`] has on, and what it adds to its seed. `Game::new` takes neither.
    static CHOICE: RefCell<(Vec<Challenge>, u64)> = RefCell::default();
}

struct Variant(AsteroidDodge);

impl Game for Variant {
    fn new(seed: u64) -> Self {
        CHOICE.with_borrow(|(on, salt)| Self(AsteroidDodge::with(on, seed ^ (salt << 32))))
    }

    fn update(&mut self, input: &Input, dt: f32) {
        // A ship that a rule has added has only the lessons' rows.
        let world = &mut self.0.world;
        for id in world.players.keys() {
            if !world.controls.contains_key(id) {
                world.controls.insert(id, ARROWS);
            }
        }
        self.0.update(input, dt);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.0.inspect(report);
    }
}

impl Deref for Variant {
    type Target = AsteroidDodge;

    fn deref(&self) -> &AsteroidDodge {
        &self.0
    }
}

impl DerefMut for Variant {
    fn deref_mut(&mut self) -> &mut AsteroidDodge {
        &mut self.0
    }
}

#[test]
fn a_right_game_passes_with_any_challenges_and_any_random_sequence() {
    let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name("")).unwrap();
    let last = course.challenges_unit();
    let alone = (0..FLAGS.len()).map(|index| 1 << index);
    let mixed = (0..6).map(|index: u64| index.wrapping_mul(0x9e37_79b9) >> 8);
    for (salt, bits) in (0..).zip(alone.chain(mixed).chain([u64::MAX])) {
        let chosen = FLAGS
            .iter()
            .enumerate()
            .filter(|(index, _)| bits >> index & 1 == 1);
        let (on, names): (Vec<_>, Vec<_>) = chosen.map(|(_, it)| (it.0, it.1.to_owned())).unzip();
        println!("{names:?}, with the seeds shifted by {salt}");
        CHOICE.set((on, salt));
        let game = checks::subject!(Variant; motion, sprites, colors, ships);
        let taught = course.taught(&Point::Unit(last), &names).unwrap();
        checks::assert_rules(game, taught.iter().map(|it| it.title.clone()).collect());
    }
}

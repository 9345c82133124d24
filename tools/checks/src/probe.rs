//! One game as a rule plays it: input in, the report and the frame out.

use std::any::Any;

use engine::harness::{Bucket, Controls, DT, Replay, Session};
use engine::{Canvas, Game, Input, Key, Report};
use verdict::Advice;

use crate::adapters::{adapter_methods, helpers::*};
use crate::advice::{Fault, Verdict, fail};
use crate::numbers::SPAWN_INTERVAL;
use crate::sight::Sight;
use crate::subject::{AnyGame, Subject};

/// No right game gets near this many entities, and past it every rule would crawl.
const CROWD: usize = 500 + (10.0 / SPAWN_INTERVAL) as usize;

/// Two positions this close are the same.
pub const TOLERANCE: f32 = 0.01;

pub fn near(a: f32, b: f32) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// One entity's square, and how far it moved in the last update.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Body {
    pub id: Id,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub dx: f32,
    pub dy: f32,
}

impl Body {
    /// How deeply two squares overlap along x and along y; negative where there is a gap.
    pub fn depths_in(&self, other: &Body) -> (f32, f32) {
        let across = (self.x + self.size - other.x).min(other.x + other.size - self.x);
        let down = (self.y + self.size - other.y).min(other.y + other.size - self.y);
        (across, down)
    }

    pub fn depth_in(&self, other: &Body) -> f32 {
        let (across, down) = self.depths_in(other);
        across.min(down)
    }

    pub fn is_at(&self, (x, y): (f32, f32)) -> bool {
        near(self.x, x) && near(self.y, y)
    }

    /// Did it move at this velocity in the last update?
    pub fn moves_at(&self, vx: f32, vy: f32) -> bool {
        near(self.dx, vx * DT) && near(self.dy, vy * DT)
    }

    /// For a message: `(60, 40)`.
    pub fn velocity(&self) -> String {
        format!(
            "({}, {})",
            (self.dx / DT).round() + 0.0,
            (self.dy / DT).round() + 0.0
        )
    }
}

/// The game, and the length of its next update if a rule has chosen one.
struct Paced {
    game: Box<dyn AnyGame>,
    dt: Option<f32>,
}

impl Game for Paced {
    fn new(_seed: u64) -> Self {
        unreachable!("a probe makes it round the subject's game")
    }

    fn update(&mut self, input: &Input, dt: f32) {
        self.game.update(input, self.dt.take().unwrap_or(dt));
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.game.inspect(report);
    }
}

pub struct Probe<'a> {
    pub subject: &'a Subject,
    session: Session<Paced>,
    report: Report,
    /// Every entity that has a place, in order of id.
    pub bodies: Vec<Body>,
    pub updates: u32,
}

impl<'a> Probe<'a> {
    pub fn start(subject: &'a Subject, seed: u64) -> Probe<'a> {
        let mut replay = Replay::default();
        replay.seed = Some(seed);
        *subject.recording.lock() = Some(replay);
        let game = subject.call(|| (subject.new_game)(seed));
        let mut probe = Probe {
            subject,
            session: Session::new(Box::new(Paced { game, dt: None })),
            report: Report::default(),
            bodies: Vec::new(),
            updates: 0,
        };
        probe.look();
        probe
    }

    pub fn update(&mut self, controls: Controls) -> Verdict {
        if let Some(replay) = &mut *self.subject.recording.lock() {
            replay.push(controls);
        }
        self.subject.call(|| self.session.update(controls));
        self.updates += 1;
        self.look();
        if self.bodies.len() > CROWD {
            let cause = format!(
                "SPAWN_INTERVAL is left over from an experiment (the lesson's is \
                 {SPAWN_INTERVAL}), or the spawner never takes it off the timer"
            );
            let advice = Advice::stopped(&format!("it made over {CROWD} entities"), &cause);
            return Err(Fault::Stopped(Box::new(advice)));
        }
        Ok(())
    }

    pub fn hold(&mut self, keys: &[Key], updates: u32) -> Verdict {
        (0..updates).try_for_each(|_| self.update(Controls::holding(keys)))
    }

    /// One update that lasts `seconds`, which no replay can show.
    pub fn stretch(&mut self, keys: &[Key], seconds: f32) -> Verdict {
        *self.subject.recording.lock() = None;
        self.session.game.dt = Some(seconds);
        self.hold(keys, 1)
    }

    /// Shortens the replay that goes with any advice.
    pub fn end_replay_at(&self, updates: u32) {
        if let Some(replay) = &mut *self.subject.recording.lock() {
            replay.resize(updates);
        }
    }

    fn look(&mut self) {
        self.report = self.subject.call(|| self.session.outline());
        let bodies = self.report.places.iter().map(
            |&engine::harness::Place {
                 id,
                 x,
                 y,
                 width: size,
                 ..
             }| {
                let (dx, dy) = self
                    .body(id)
                    .map_or((0.0, 0.0), |was| (x - was.x, y - was.y));
                Body {
                    id,
                    x,
                    y,
                    size,
                    dx,
                    dy,
                }
            },
        );
        self.bodies = bodies.collect();
        self.bodies.sort_by_key(|body| body.id);
    }

    pub fn sight(&self) -> Sight {
        Sight::of(self.subject.call(|| self.session.frame()))
    }

    pub fn body(&self, id: Id) -> Option<Body> {
        let index = self.bodies.binary_search_by_key(&id, |body| body.id);
        Some(self.bodies[index.ok()?])
    }

    fn find(&self, name: &str) -> Option<&Bucket> {
        self.report.buckets.iter().find(|it| it.name == name)
    }

    pub fn bucket(&self, name: &str) -> Verdict<&Bucket> {
        let Some(bucket) = self.find(name) else {
            fail!(
                expected: "a bucket called `{name}` in the report",
                happened: "`inspect` reports none of that name",
                cause: "`inspect` needs the line report.bucket(\"{name}\", &self.world.{name});",
            );
        };
        Ok(bucket)
    }

    /// How many rows a bucket has, if the game has that bucket.
    pub fn rows(&self, bucket: &str) -> usize {
        self.find(bucket).map_or(0, |it| it.len)
    }

    /// The entities that have a place and a row in `bucket`.
    pub fn bodies_in(&self, bucket: &str) -> Vec<Body> {
        let rows = self.find(bucket).map_or(&[][..], |it| &it.rows);
        rows.iter().filter_map(|row| self.body(row.id)).collect()
    }

    /// The names of the buckets that have a row for this entity.
    pub fn buckets_of(&self, id: Id) -> Vec<&str> {
        let buckets = self.report.buckets.iter();
        let buckets = buckets.filter(|it| it.rows.iter().any(|row| row.id == id));
        buckets.map(|it| it.name.as_str()).collect()
    }

    pub fn value(&self, name: &str) -> Verdict<i64> {
        let text = self.value_text(name).unwrap_or("no value of that name");
        let Ok(number) = text.parse() else {
            fail!(
                expected: "a whole number called `{name}` in the report",
                happened: "`inspect` reports {text:.40}",
                cause: "`inspect` needs a line report.value(\"{name}\", ...) that passes an integer",
            );
        };
        Ok(number)
    }

    fn value_text(&self, name: &str) -> Option<&str> {
        let value = self.report.values.iter().find(|it| it.name == name)?;
        Some(&value.text)
    }

    /// Has the game run out of lives? One that has no lives yet never does.
    pub fn is_over(&self) -> bool {
        let lives = self.value_text("lives").and_then(|it| it.parse().ok());
        lives.is_some_and(|lives: i64| lives <= 0)
    }
}

/// Arranging the world.
impl Probe<'_> {
    adapter_methods!();

    fn arrange<T>(
        &mut self,
        name: &'static str,
        adapter: Option<impl FnOnce(&mut dyn Any) -> T>,
    ) -> Verdict<T> {
        let adapter = adapter.ok_or(Fault::Unchecked(name))?;
        *self.subject.recording.lock() = None;
        let game: &mut dyn Any = &mut *self.session.game.game;
        let result = self.subject.call(|| adapter(game));
        self.look();
        Ok(result)
    }

    /// Puts an entity's top-left corner at (`x`, `y`).
    pub fn place(&mut self, id: Id, x: f32, y: f32) -> Verdict {
        self.set_position(id, x, y)?;
        // In a game whose x and y are a centre, for example, the entity is now somewhere else.
        let arrived = self.body(id).is_some_and(|it| it.is_at((x, y)));
        let need = Fault::Unchecked("`x` and `y` to be the top-left corner");
        arrived.then_some(()).ok_or(need)
    }

    /// Places an entity, and sets its velocity to 0.
    pub fn park(&mut self, id: Id, x: f32, y: f32) -> Verdict {
        self.set_velocity(id, 0.0, 0.0)?;
        self.place(id, x, y)
    }
}

/// The controls of a replay whose lines are joined with `;`.
pub fn script(lines: &str) -> Vec<Controls> {
    let replay: Replay = lines.replace(';', "\n").parse().expect("a valid replay");
    replay.controls().collect()
}

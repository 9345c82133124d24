//! A game as the rules see it: input in, the report and the frame out.

use std::ops::Range;
use std::path::Path;
use std::{env, fs};

use engine::harness::{Bucket, Controls, DT, Id, Recorder, Session};
use engine::{Canvas, Color, Game, Key, Report};

use crate::Verdict;
use crate::advice::{fail, require};
use crate::sight::{Pixels, Sight, pixels_of};

/// Starts the game under test from a seed.
pub type NewGame = fn(u64) -> Box<dyn Game>;

/// The [`NewGame`] of the type `G`.
pub fn boxed<G: Game + 'static>(seed: u64) -> Box<dyn Game> {
    Box::new(G::new(seed))
}

/// If this environment variable names a file, the last game that a rule played is recorded there.
pub const RECORD_TO: &str = "CHECKS_RECORD_TO";

/// No rule gets near this in a correct game, and past it every rule would crawl.
const CROWD: usize = 500;

/// Two positions this close are the same.
pub(crate) const TOLERANCE: f32 = 0.01;

pub(crate) fn near(a: f32, b: f32) -> bool {
    (a - b).abs() <= TOLERANCE
}

/// One entity's square and velocity.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Body {
    pub id: Id,
    pub x: f32,
    pub y: f32,
    pub size: f32,
    pub vx: f32,
    pub vy: f32,
}

impl Body {
    /// How deeply two squares overlap; negative when there is a gap.
    pub fn depth_in(&self, other: &Body) -> f32 {
        let across = (self.x + self.size - other.x).min(other.x + other.size - self.x);
        let down = (self.y + self.size - other.y).min(other.y + other.size - self.y);
        across.min(down)
    }

    /// Where one update of movement takes it.
    pub fn moved(mut self) -> Body {
        self.x += self.vx * DT;
        self.y += self.vy * DT;
        self
    }
}

pub(crate) struct Probe {
    session: Session,
    recorder: Option<Recorder>,
    pub report: Report,
    pub updates: u32,
}

impl Probe {
    pub fn start(game: NewGame, seed: u64) -> Probe {
        let recorder = env::var_os(RECORD_TO).map(|path| {
            // Absent the first time. Any other failure shows when the file is created.
            let _ = fs::remove_file(&path);
            Recorder::create(Path::new(&path), seed).expect("the recording can be created")
        });
        let session = Session::new(game(seed));
        Probe {
            report: session.report(),
            session,
            recorder,
            updates: 0,
        }
    }

    pub fn update(&mut self, controls: Controls) -> Verdict {
        if let Some(recorder) = &mut self.recorder {
            recorder.record(controls).expect("the recording can grow");
        }
        let (lives, in_danger) = (self.lives(), self.in_danger());
        self.session.update(controls);
        self.report = self.session.report();
        self.updates += 1;

        // Either of these would break other rules in ways that point to the wrong step.
        require!(in_danger || self.lives() >= lives, "4.1",
            expected: "a life to be lost only to an asteroid that has reached the ship",
            happened: "one was lost with no asteroid near",
            cause: "asteroids_overlapping compares the wrong two boxes, or `overlap` ignores y",
        );
        let (count, updates) = (self.report.places.len(), self.updates);
        require!(count <= CROWD, "3.2",
            expected: "two new entities a second at most",
            happened: "{count} entities after {updates} updates",
            cause: "SPAWN_INTERVAL is left over from an experiment (the lesson's is 0.5), or \
                    the spawner never takes it off the timer",
        );
        Ok(())
    }

    pub fn hold(&mut self, keys: &[Key], updates: u32) -> Verdict {
        (0..updates).try_for_each(|_| self.update(Controls::holding(keys)))
    }

    pub fn sight(&self) -> Sight {
        Sight::of(self.session.frame())
    }

    /// The bucket that `step` adds.
    pub fn bucket(&self, name: &str, step: &'static str) -> Verdict<&Bucket> {
        let mut buckets = self.report.buckets.iter();
        let Some(bucket) = buckets.find(|bucket| bucket.name == name) else {
            fail!(step,
                expected: "a bucket called `{name}` in the report",
                happened: "`inspect` reports none of that name",
                cause: "`inspect` needs the line report.bucket(\"{name}\", &self.world.{name});",
            );
        };
        Ok(bucket)
    }

    /// The whole number that `step` adds.
    pub fn value(&self, name: &str, step: &'static str) -> Verdict<i64> {
        let value = self.report.values.iter().find(|value| value.name == name);
        let text = value.map_or("nothing", |value| &value.text);
        let Ok(number) = text.parse() else {
            fail!(step,
                expected: "a whole number called `{name}` in the report",
                happened: "`inspect` reports {text}",
                cause: "`inspect` needs a line report.value(\"{name}\", ...) that passes an integer",
            );
        };
        Ok(number)
    }

    /// Has the game run out of lives? One that has no lives yet never does.
    pub fn is_over(&self) -> bool {
        self.lives().is_some_and(|lives| lives <= 0)
    }

    pub fn lives(&self) -> Option<i64> {
        self.value("lives", "4.2").ok()
    }

    /// Is anything else at about a player's height?
    fn in_danger(&self) -> bool {
        let places = &self.report.places;
        let mut players = places
            .iter()
            .filter(|it| self.row("players", it.id).is_some());
        players.any(|ship| {
            places
                .iter()
                .any(|it| it != ship && (it.y - ship.y).abs() < 150.0)
        })
    }

    /// An entity's row, as text.
    pub fn row(&self, bucket: &str, id: Id) -> Option<&str> {
        let bucket = self.report.buckets.iter().find(|it| it.name == bucket)?;
        let row = bucket.rows.iter().find(|row| row.id == id)?;
        Some(&row.text)
    }

    /// The x and y in a row: its first two numbers, whatever the learner has called the fields.
    pub fn pair(&self, bucket: &str, id: Id) -> Option<(f32, f32)> {
        let row = self.row(bucket, id)?;
        let words = row.split([' ', ',', '(', ')']);
        let mut numbers = words.filter_map(|word| word.parse().ok());
        let (first, second) = (numbers.next()?, numbers.next()?);
        match (row.find("x: "), row.find("y: ")) {
            (Some(x), Some(y)) if y < x => Some((second, first)),
            _ => Some((first, second)),
        }
    }

    /// Every entity that has a place on or off the canvas.
    pub fn bodies(&self) -> Vec<Body> {
        let places = self.report.places.iter();
        let bodies = places.map(|&engine::harness::Place { id, x, y, size }| {
            let (vx, vy) = self.pair("velocities", id).unwrap_or_default();
            Body {
                id,
                x,
                y,
                size,
                vx,
                vy,
            }
        });
        bodies.collect()
    }

    /// The entities that have a place and a row in `bucket`.
    pub fn bodies_in(&self, bucket: &str) -> Vec<Body> {
        let mut bodies = self.bodies();
        bodies.retain(|body| self.row(bucket, body.id).is_some());
        bodies
    }

    /// The lit pixels of a region that no entity accounts for: in this game, text.
    pub fn text_in(&self, columns: Range<usize>, rows: Range<usize>) -> Pixels {
        let sight = self.sight();
        let mut lit = sight.lit(columns, rows);
        for place in &self.report.places {
            // Any part of the entity that is not its own colour has something written on it.
            let own = self.color(place.id);
            let columns = pixels_of(place.x, place.size, Canvas::COLUMNS);
            let rows = pixels_of(place.y, place.size, Canvas::ROWS);
            lit.retain(|&(x, y)| {
                let inside = columns.contains(&x) && rows.contains(&y);
                !inside || (own.is_some() && own != sight.at(x, y))
            });
        }
        lit
    }

    /// The colour in an entity's sprite.
    pub fn color(&self, id: Id) -> Option<Color> {
        let (_, digits) = self.row("sprites", id)?.split_once('#')?;
        u32::from_str_radix(digits.get(..6)?, 16).ok().map(Color)
    }
}

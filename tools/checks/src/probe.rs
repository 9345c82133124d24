//! One game as a rule plays it: the rule gives it input, and reads its report and its drawing.

use std::any::Any;

use engine::harness::{Bucket, Controls, DT, Replay, Session};
use engine::{Key, Report, Speaker};
use verdict::Advice;

use crate::adapters::{adapter_methods, helpers::*};
use crate::advice::{Fault, Verdict, fail, require_some};
use crate::body::Body;
use crate::drawing::Drawing;
use crate::numbers::{PLAYER_START, SPAWN_INTERVAL};
use crate::subject::{AnyGame, Subject};

/// No right game gets near this many entities, and past it every rule would crawl.
const CROWD: usize = 500 + (10.0 / SPAWN_INTERVAL) as usize;

pub struct Probe<'a> {
    pub subject: &'a Subject,
    session: Session<dyn AnyGame>,
    report: Report,
    /// Every entity that has a place, in order of id.
    pub bodies: Vec<Body>,
    pub updates: u32,
    ship: Option<Id>,
}

impl<'a> Probe<'a> {
    /// A new game whose round has begun.
    pub fn start(subject: &'a Subject, seed: u64) -> Probe<'a> {
        let mut probe = Probe::open(subject, seed);
        if subject.has("title-screen") {
            probe.play(Controls::holding(&[Key::Space]), DT);
            probe.updates = 0;
            probe.read_report();
        }
        probe.ship = probe.ship().ok().map(|it| it.id);
        probe
    }

    /// A new game for a rule that builds on `rule`. If that one is broken, this is its fault.
    pub fn after(subject: &'a Subject, rule: impl Fn(&Subject) -> Verdict) -> Verdict<Self> {
        subject.require(rule).map(|()| Probe::start(subject, 0))
    }

    /// The same as [`after`](Self::after), with the id of the game's ship.
    pub fn with_ship(game: &'a Subject, rule: impl Fn(&Subject) -> Verdict) -> Verdict<(Self, Id)> {
        let probe = Probe::after(game, rule)?;
        probe.ship().map(|ship| (probe, ship.id))
    }

    /// A new game, before its first update.
    pub fn open(subject: &'a Subject, seed: u64) -> Probe<'a> {
        let mut replay = Replay::default();
        replay.seed = Some(seed);
        *subject.recording.lock() = Some(replay);
        let game = subject.call(|| (subject.new_game)(seed));
        let mut probe = Probe {
            subject,
            session: Session::new(game),
            report: Report::default(),
            bodies: Vec::new(),
            updates: 0,
            ship: None,
        };
        probe.read_report();
        probe
    }

    fn play(&mut self, controls: Controls, dt: f32) {
        if let Some(replay) = &mut *self.subject.recording.lock() {
            replay.push(controls);
        }
        self.subject.call(|| self.session.update_for(controls, dt));
        self.updates += 1;
    }

    pub fn update(&mut self, controls: Controls) -> Verdict {
        self.play(controls, DT);
        self.look()
    }

    pub fn hold(&mut self, keys: &[Key], updates: u32) -> Verdict {
        (0..updates).try_for_each(|_| self.update(Controls::holding(keys)))
    }

    /// Plays on with no key held. This is quicker than `hold`, because it looks only at the end.
    pub fn skip(&mut self, updates: u32) -> Verdict {
        (2..updates).for_each(|_| self.play(Controls::default(), DT));
        self.hold(&[], updates.min(2))
    }

    /// Plays on until `bucket` has new entities, and returns them. It gives up after `most` updates.
    pub fn wait_for(&mut self, bucket: &str, keys: &[Key], most: u32) -> Verdict<Vec<Body>> {
        let (old, end) = (self.bodies_in(bucket), self.updates + most);
        while self.updates < end && self.new_in(bucket, &old).is_empty() {
            self.hold(keys, 1)?;
        }
        Ok(self.new_in(bucket, &old))
    }

    /// Runs one update, and returns the entities that left `bucket`, each where it had moved to.
    pub fn gone_after(&mut self, bucket: &str, keys: &[Key]) -> Verdict<Vec<Body>> {
        // What a restart removes is for the restart's own rules to judge.
        let (mut gone, was_over) = (self.bodies_in(bucket), self.is_over());
        self.hold(keys, 1)?;
        let now = self.bodies_in(bucket);
        gone.retain(|was| !was_over && now.iter().all(|it| it.id != was.id));
        gone.iter_mut().for_each(|it| it.y += it.dy);
        Ok(gone)
    }

    /// One update that lasts `seconds`, which no replay can show.
    pub fn stretch(&mut self, keys: &[Key], seconds: f32) -> Verdict {
        *self.subject.recording.lock() = None;
        self.play(Controls::holding(keys), seconds);
        self.look()
    }

    /// Reads the game's report after an update.
    fn look(&mut self) -> Verdict {
        self.read_report();
        if self.bodies.len() > CROWD {
            let cause = format!(
                "SPAWN_INTERVAL still has its value from an experiment (the lesson's is \
                 {SPAWN_INTERVAL}), or the spawner never subtracts the interval from its timer"
            );
            let advice = Advice::stopped(&format!("it made over {CROWD} entities"), &cause);
            return Err(Fault::Stopped(Box::new(advice)));
        }
        Ok(())
    }

    fn read_report(&mut self) {
        self.report = self.subject.call(|| self.session.outline());
        let places = self.report.places.iter();
        self.bodies = places.map(|it| Body::new(it, self.body(it.id))).collect();
        self.bodies.sort_by_key(|body| body.id);
    }

    pub fn drawing(&self) -> Drawing {
        Drawing::of(self.subject.call(|| self.session.drawn()))
    }

    pub fn sounds(&self) -> Speaker {
        self.subject.call(|| self.session.sounds())
    }

    /// The report with the text of every row, which is slower to make.
    pub fn full_report(&self) -> Report {
        self.subject.call(|| self.session.report())
    }

    /// The last update's events of one kind, if the game reports that kind.
    pub fn events(&self, name: &str) -> Option<&[String]> {
        let events = self.report.events.iter().find(|it| it.name == name)?;
        Some(&events.texts)
    }

    /// The lessons' ship: the player that started nearest to its place.
    pub fn ship(&self) -> Verdict<Body> {
        let distance = |it: &Body| (it.x - PLAYER_START.0).abs();
        let ships = self.bodies_in("players").into_iter();
        let nearest = || ships.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        require_some!(self.ship.and_then(|id| self.body(id)).or_else(nearest),
            expected: "`inspect` to say where the player is",
            happened: "it reports no place for the player",
            cause: "the player lacks a Position or a Sprite, or it has been destroyed",
        )
    }

    /// Where an entity is now, if nothing should have destroyed it.
    pub fn follow(&self, id: Id) -> Verdict<Body> {
        let has_no_ship = self.find("players").is_some_and(|it| it.len == 0);
        let what = if has_no_ship { "the ship" } else { "it" };
        require_some!(self.body(id),
            expected: "entity {id} to still exist",
            happened: "it is gone",
            cause: "{what} was destroyed: check which id you pass to each call of destroy_entity, \
                    and the condition before that call",
        )
    }

    pub fn body(&self, id: Id) -> Option<Body> {
        let index = self.bodies.binary_search_by_key(&id, |body| body.id);
        Some(self.bodies[index.ok()?])
    }

    fn find(&self, name: &str) -> Option<&Bucket> {
        self.report.buckets.iter().find(|it| it.name == name)
    }

    pub fn bucket(&self, name: &str) -> Verdict<&Bucket> {
        require_some!(self.find(name),
            expected: "a bucket called `{name}` in the report",
            happened: "`inspect` reports none of that name",
            cause: "`inspect` needs the line report.bucket(\"{name}\", &self.world.{name});",
        )
    }

    /// How many rows a bucket has, if the game has that bucket.
    pub fn rows(&self, bucket: &str) -> usize {
        self.find(bucket).map_or(0, |it| it.len)
    }

    pub fn has_row(&self, bucket: &str, id: Id) -> bool {
        (self.find(bucket)).is_some_and(|it| it.rows.iter().any(|row| row.id == id))
    }

    /// The entities that have a place and a row in `bucket`.
    pub fn bodies_in(&self, bucket: &str) -> Vec<Body> {
        let rows = self.find(bucket).map_or(&[][..], |it| &it.rows);
        rows.iter().filter_map(|row| self.body(row.id)).collect()
    }

    /// The entities in `bucket` that are not among the `old` ones.
    pub fn new_in(&self, bucket: &str, old: &[Body]) -> Vec<Body> {
        let mut new = self.bodies_in(bucket);
        new.retain(|it| old.iter().all(|old| old.id != it.id));
        new
    }

    /// The names of the buckets that have a row for this entity.
    pub fn buckets_of(&self, id: Id) -> Vec<&str> {
        let buckets = self.report.buckets.iter();
        let buckets = buckets.filter(|it| it.rows.iter().any(|row| row.id == id));
        buckets.map(|it| it.name.as_str()).collect()
    }

    pub fn value(&self, name: &str) -> Verdict<i64> {
        let text = self.value_text(name).unwrap_or("no value of that name");
        require_some!(text.parse::<i64>().ok(),
            expected: "a whole number called `{name}` in the report",
            happened: "`inspect` reports {text:.40}",
            cause: "`inspect` needs a line report.value(\"{name}\", ...) that passes an integer",
        )
    }

    pub fn value_text(&self, name: &str) -> Option<&str> {
        let value = self.report.values.iter().find(|it| it.name == name)?;
        Some(&value.text)
    }

    /// A value that the game need not have yet.
    pub fn number(&self, name: &str) -> Option<i64> {
        self.value_text(name)?.parse().ok()
    }

    pub fn is_over(&self) -> bool {
        self.number("lives").is_some_and(|lives| lives <= 0)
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
        let game: &mut dyn Any = &mut *self.session.game;
        let result = self.subject.call(|| adapter(game));
        self.read_report();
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

    /// This is quicker than `destroy` for each, because it looks only at the end.
    pub fn destroy_all(&mut self, bodies: &[Body]) -> Verdict {
        if bodies.is_empty() {
            return Ok(());
        }
        let adapter = self.subject.adapters.destroy;
        let all = adapter.map(|destroy| {
            move |game: &mut dyn Any| bodies.iter().for_each(|it| destroy(game, it.id))
        });
        self.arrange("destroy", all)
    }

    pub fn destroy_asteroids(&mut self) -> Verdict {
        self.destroy_all(&self.bodies_in("asteroids"))
    }

    /// Plays on, and destroys each asteroid as it appears.
    pub fn hold_without_asteroids(&mut self, keys: &[Key], updates: u32) -> Verdict {
        (0..updates).try_for_each(|_| self.destroy_asteroids().and_then(|()| self.hold(keys, 1)))
    }
}

/// The controls of a replay whose lines are joined with `;`.
pub fn script(lines: &str) -> Vec<Controls> {
    let replay: Replay = lines.replace(';', "\n").parse().expect("a valid replay");
    replay.controls().collect()
}

//! A game that holds only the entities that a rule has asked for.
//!
//! Whatever the spawner drops is destroyed before the next update, unless a rule fetches it. Time
//! passes in long updates where it can, because the rules run after every save.

use std::ops::{Deref, DerefMut};

use engine::Report;

use super::titles::*;
use crate::rules::cleanup::require_no_row;
pub(crate) use crate::rules::prelude::*;

pub type Point = (f32, f32);

/// Clear of the ship, of its line of fire, and of whatever the spawner has just dropped.
pub const ASIDE: Point = (700.0, 300.0);
pub const MIDDLE: Area = Area::new(WIDTH / 4.0, HEIGHT / 6.0, WIDTH / 2.0, HEIGHT / 1.5);

#[derive(Clone, Copy, PartialEq)]
pub enum Enemy {
    /// An asteroid of this class. Before there are classes, any asteroid will do.
    Rock(usize),
    Mine,
}

pub struct Arena<'a> {
    probe: Probe<'a>,
    /// What the spawner dropped in the last update.
    pub drops: Vec<Body>,
    /// Every other entity that appeared in it.
    pub born: Vec<Body>,
    /// The seconds until the gun is sure to be ready.
    reload: f32,
}

impl<'a> Arena<'a> {
    pub fn new(game: &'a Subject, seed: u64) -> Arena<'a> {
        Arena {
            probe: Probe::start(game, seed),
            drops: Vec::new(),
            born: Vec::new(),
            reload: 0.0,
        }
    }

    /// Runs one update that lasts `seconds`.
    pub fn step(&mut self, keys: &[Key], seconds: f32) -> Verdict {
        self.probe.destroy_all(&self.drops)?;
        let (old, is_long) = (self.bodies.clone(), seconds != DT);
        match is_long {
            true => self.stretch(keys, seconds)?,
            false => self.hold(keys, 1)?,
        }
        self.reload -= seconds;
        (self.drops, self.born) = (Vec::new(), Vec::new());
        for &body in &self.probe.bodies {
            if old.iter().all(|it| it.id != body.id) {
                // No rule fires or breaks anything in a long update, or at the top of the canvas.
                let can_hit = self.has_row("asteroids", body.id) || self.has_row("teams", body.id);
                match can_hit && (is_long || body.y < 50.0) {
                    true => self.drops.push(body),
                    false => self.born.push(body),
                }
            }
        }
        Ok(())
    }

    pub fn tick(&mut self) -> Verdict {
        self.step(&[], DT)
    }

    /// Lets time pass in one update, in which nothing can reach the ship.
    pub fn wait(&mut self, seconds: f32) -> Verdict {
        let ship = self.hide_ship()?;
        self.step(&[], seconds)?;
        self.bring_back(ship)
    }

    /// Moves the ship far out of reach, and returns it as it was.
    pub fn hide_ship(&mut self) -> Verdict<Option<Body>> {
        let ship = self.bodies_in("players").pop();
        if let Some(ship) = ship {
            self.set_position(ship.id, ship.x, -5000.0)?;
        }
        Ok(ship)
    }

    fn bring_back(&mut self, ship: Option<Body>) -> Verdict {
        ship.map_or(Ok(()), |it| self.set_position(it.id, it.x, it.y))
    }

    /// Stops an entity, with its middle at this point.
    pub fn put(&mut self, id: Id, (x, y): Point) -> Verdict {
        let half = self.follow(id)?.size / 2.0;
        self.park(id, x - half, y - half)
    }

    /// Puts the middle of the ship at this x.
    pub fn move_ship(&mut self, x: f32) -> Verdict<Body> {
        let Body { id, y, size, .. } = self.ship()?;
        self.place(id, x - size / 2.0, y)?;
        self.ship()
    }

    pub fn is_mine(&self, id: Id) -> bool {
        !self.has_row("asteroids", id) || self.has_row("homings", id)
    }

    /// Plays updates of `stride` seconds until the spawner drops this enemy, and keeps it.
    pub fn wait_for_drop(&mut self, enemy: Enemy, stride: f32) -> Verdict<Body> {
        let (size, what, wave) = match enemy {
            Enemy::Rock(class) => (CLASS_SIZES[class - 1], "asteroid", 2),
            Enemy::Mine => (MINE_SIZE, "mine", 6),
        };
        if self.subject.has(WAVES) && size != CLASS_SIZES[0] {
            // This is only a short cut. Without it, a wave with this enemy comes in time.
            let _ = self.set_wave(wave);
        }
        let (ship, has_classes) = (self.hide_ship()?, self.subject.has(SPLITS));
        let is_wanted = |arena: &Arena, it: &Body| match enemy {
            Enemy::Mine => arena.is_mine(it.id),
            Enemy::Rock(_) => !arena.is_mine(it.id) && (near(it.size, size) || !has_classes),
        };
        let mut sizes = Vec::new();
        for _ in 0..(150.0 / stride) as u32 {
            self.step(&[], stride)?;
            if let Some(index) = self.drops.iter().position(|it| is_wanted(self, it)) {
                let found = self.drops.remove(index);
                return self.bring_back(ship).map(|()| found);
            }
            sizes.extend(self.drops.iter().map(|it| it.size as u32));
        }
        sizes.sort_unstable();
        sizes.dedup();
        sizes.truncate(8);
        fail!(
            expected: "the spawner to spawn a new {what} of size {size}, sooner or later",
            happened: "in 150 seconds it spawned only enemies of the sizes {sizes:?}",
            cause if enemy == Enemy::Mine =>
                "the spawner does not call spawn_mine, or a mine has no row in `teams`",
            cause if sizes.is_empty() =>
                "`update` does not call spawner_system, or the recipe leaves out the Asteroid \
                 marker",
            cause: "the sizes are not those of the table, or the range of classes is too short: \
                    `1..=3` includes 3, and `1..3` does not",
        )
    }

    /// Takes an enemy from the spawner, and stops it at this point.
    pub fn fetch(&mut self, enemy: Enemy, at: Point) -> Verdict<Id> {
        let id = self.wait_for_drop(enemy, 1.3)?.id;
        self.put(id, at).map(|()| id)
    }

    /// Puts these enemies on the lower half of the ship, and runs one update.
    pub fn ram(&mut self, enemies: &[Id], keys: &[Key]) -> Verdict {
        let (x, y) = self.ship()?.middle();
        for &id in enemies {
            self.put(id, (x, y + self.follow(id)?.size / 3.0))?;
        }
        self.step(keys, DT)
    }

    /// Hits the ship with a small asteroid, once it is no longer safe. Returns the asteroid.
    pub fn crash(&mut self) -> Verdict<Id> {
        let rock = self.fetch(Enemy::Rock(1), ASIDE)?;
        if self.rows("invulnerables") > 0 {
            self.wait(SAFE_TIME)?;
        }
        self.ram(&[rock], &[]).map(|()| rock)
    }

    /// What the gun fired in the last update.
    pub fn fired(&self) -> Vec<Body> {
        let mut fired = self.born.clone();
        fired.retain(|it| !self.has_row("children", it.id) && !self.has_row("asteroids", it.id));
        if fired.iter().any(|it| self.has_row("teams", it.id)) {
            fired.retain(|it| self.has_row("teams", it.id));
        }
        fired
    }

    /// Waits for the gun, and then holds Space for a shot or Up for a missile, for one update.
    pub fn fire(&mut self, key: Key) -> Verdict<Body> {
        if self.reload > 0.0 {
            self.wait(self.reload)?;
        }
        self.step(&[key], DT)?;
        let (what, reload) = weapon(key);
        self.reload = reload + 2.5 * DT;
        let fired = self.fired();
        let count = fired.len();
        require!(count == 1,
            expected: "one {what} as soon as {key:?} is held, when the gun has had time to reload",
            happened: "{count} entities appeared",
            cause if count == 0 =>
                "`update` does not call gun_system, the gun is not ready, or nothing spawns a \
                 {what} when Key::{key:?} is down",
            cause: "gun_system spawns more than one entity for Key::{key:?}",
        )?;
        Ok(fired[0])
    }

    /// Puts these shots or missiles on the target, and runs one update. Returns where they were.
    pub fn land(&mut self, shots: &[Id], target: Id) -> Verdict<Point> {
        let (x, y) = self.follow(target)?.middle();
        let at = (x + 6.0, y + 8.0);
        shots.iter().try_for_each(|&id| self.put(id, at))?;
        self.tick().map(|()| at)
    }

    /// Fires, and lands the shot or the missile on the target. Returns it.
    pub fn shoot(&mut self, key: Key, target: Id) -> Verdict<Id> {
        let id = self.fire(key)?.id;
        self.land(&[id], target).map(|_| id)
    }

    /// Lands two shots on the target in one update.
    pub fn shoot_twice(&mut self, target: Id) -> Verdict {
        let first = self.fire(Key::Space)?.id;
        self.put(first, (50.0, 450.0))?;
        let second = self.fire(Key::Space)?.id;
        self.land(&[first, second], target).map(drop)
    }

    /// The entity, which is `age` seconds old, lasts for `seconds`, give or take `slack`.
    pub fn require_lifetime(
        &mut self,
        id: Id,
        what: &str,
        [seconds, age, slack]: [f32; 3],
    ) -> Verdict {
        let at_first = self.details().number("lifetimes", id, "");
        self.put(id, (50.0, 500.0))?;
        self.wait(seconds - age - slack)?;
        let is_early = self.body(id).is_none();
        self.step(&[], 2.0 * slack)?;
        self.tick()?;
        let now = self.details().number("lifetimes", id, "");
        let happened = match is_early {
            true => "it went sooner",
            false => "it still exists after that time",
        };
        require!(!is_early && self.body(id).is_none(),
            expected: "{what} to last for {seconds} seconds",
            happened: "{happened}",
            cause if at_first.is_none() => "its recipe does not insert a Lifetime",
            cause if at_first == now => "`update` does not call lifetime_system",
            cause if now.is_some_and(|it| it <= 0.0) =>
                "lifetime_system counts down, but does not destroy the entity",
            cause: "its Lifetime differs from the lesson's, or dt is not subtracted from the \
                    Lifetime exactly once in each update",
        )?;
        require_no_row(self, id)
    }

    /// In part two, a bucket is reported once it is in the macro's list.
    pub fn require_bucket(&self, name: &str) -> Verdict {
        require!(self.bucket(name).is_ok(),
            expected: "a bucket called `{name}`",
            happened: "the game reports none of that name",
            cause: "`{name}` is not in the list of buckets in ecs.rs",
        )
    }

    /// The entity's row in `bucket` holds this number.
    pub fn require_number(&self, id: Id, what: &str, bucket: &str, wanted: f32) -> Verdict {
        let found = self.details().number(bucket, id, "");
        let number = found.unwrap_or_default();
        rule_out!(expected: "{what} to have {wanted} in `{bucket}`",
            if found.is_none() =>
                happened: "it has no row there",
                cause: "its recipe does not insert one",
            if !near(number, wanted) =>
                happened: "it has {number}",
                cause: "the number in its recipe is not the lesson's",
        )
    }

    pub fn require_events(&self, name: &str) -> Verdict<&[String]> {
        require_some!(self.events(name),
            expected: "events called `{name}` in the report",
            happened: "`inspect` reports none of that name",
            cause: "`inspect` needs the line report.events(\"{name}\", &self.events.{name});",
        )
    }

    pub fn details(&self) -> Details {
        Details(self.full_report())
    }
}

/// A report with the text of every row.
pub struct Details(Report);

impl Details {
    pub fn text(&self, bucket: &str, id: Id) -> Option<&str> {
        let rows = &self.0.buckets.iter().find(|it| it.name == bucket)?.rows;
        Some(&rows.iter().find(|row| row.id == id)?.text)
    }

    /// The first number after `field` in an entity's row. For a tuple struct, `field` is empty.
    pub fn number(&self, bucket: &str, id: Id, field: &str) -> Option<f32> {
        let (_, rest) = self.text(bucket, id)?.split_once(field)?;
        let mut words = rest.split([' ', ',', '(', ')']);
        words.find_map(|word| word.parse().ok())
    }
}

/// What a key fires, and the seconds that the gun then needs.
pub fn weapon(key: Key) -> (&'static str, f32) {
    match key {
        Key::Up => ("missile", MISSILE_RELOAD),
        _ => ("shot", SHOT_RELOAD),
    }
}

pub fn distance(a: Point, b: Point) -> f32 {
    (a.0 - b.0).hypot(a.1 - b.1)
}

/// Does the text of a row or of an event hold this id?
pub fn names(text: &str, id: Id) -> bool {
    let id = id.to_string();
    text.split(|it: char| !it.is_alphanumeric())
        .any(|word| word == id)
}

impl<'a> Deref for Arena<'a> {
    type Target = Probe<'a>;

    fn deref(&self) -> &Probe<'a> {
        &self.probe
    }
}

impl DerefMut for Arena<'_> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.probe
    }
}

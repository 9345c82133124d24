//! Unit 4's game with the chosen challenges added. `play` and `draw` show the order of all systems.

use engine::{Canvas, Game, Input, Key, Report};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use unit4_collisions::AsteroidDodge;
use unit4_collisions::ecs::Entity;
use unit4_collisions::round::{Phase, draw_round};
use unit4_collisions::systems::*;

use crate::Challenge::{self, *};
use crate::buckets::Buckets;
use crate::{flame, fly, jump, lasers, mouse, second_player, shield, split_controls, switched_on};

pub struct ChallengeGame {
    pub base: AsteroidDodge,
    buckets: Buckets,
    on: Vec<Challenge>,
    /// Not the spawner's generator: a number drawn from that would change every later asteroid.
    power_up_rng: Xoshiro256PlusPlus,
}

impl ChallengeGame {
    /// A game with these challenges on, whatever the features say.
    pub fn with(on: &[Challenge], seed: u64) -> Self {
        let mut game = Self {
            base: AsteroidDodge::new(seed),
            buckets: Buckets::default(),
            on: on.to_vec(),
            power_up_rng: Xoshiro256PlusPlus::seed_from_u64(!seed),
        };
        game.set_up();
        game
    }

    /// Adds the challenges' part of a round that unit 4 has just started.
    fn set_up(&mut self) {
        self.buckets = Buckets::default();
        if self.on.contains(&SecondPlayer) || self.on.contains(&SplitControls) {
            let ship = second_player::spawn_second_player(&mut self.base.world);
            if self.on.contains(&SplitControls) {
                let marker = split_controls::LetterKeys;
                self.buckets.letter_keys.insert(ship, marker);
            }
        }
    }

    fn play(&mut self, input: &Input, dt: f32) {
        let on = |challenge| self.on.contains(&challenge);
        let (world, round) = (&mut self.base.world, &mut self.base.round);
        let buckets = &mut self.buckets;
        let (on_letters, on_arrows): (Vec<Entity>, Vec<Entity>) =
            (world.players.keys()).partition(|&id| buckets.letter_keys.contains_key(id));

        // Set velocities. A later system overrules an earlier one.
        input_system(world, input);
        if on(SplitControls) {
            split_controls::letter_input_system(world, &buckets.letter_keys, input);
        }
        if on(Mouse) {
            mouse::target_system(&mut buckets.targets, &on_arrows, input);
            mouse::steer_system(world, &mut buckets.targets, dt);
        }
        if on(Jump) {
            jump::jump_system(world, &mut buckets.jumps, input);
            jump::gravity_system(world, &buckets.jumps, dt);
        }
        if on(Fly) {
            for (mut ships, up, down) in [
                (on_arrows, Key::Up, Key::Down),
                (on_letters, Key::W, Key::S),
            ] {
                ships.retain(|&id| !buckets.jumps.contains_key(id));
                fly::fly_system(world, &ships, input, up, down);
            }
        }

        // Move, then correct.
        movement_system(world, dt);
        clamp_player_system(world);
        if on(Jump) {
            jump::landing_system(world, &mut buckets.jumps);
        }
        if on(Fly) {
            fly::clamp_height_system(world);
        }

        // Create entities.
        spawner_system(world, &mut self.base.spawner, dt);
        if on(Shield) {
            let rng = &mut self.power_up_rng;
            shield::drop_system(world, &mut buckets.power_ups, rng, round.updates);
        }
        if on(Lasers) {
            lasers::reload_system(&mut buckets.reloads);
            lasers::fire_system(world, &mut buckets.lasers, &mut buckets.reloads, input);
        }

        // Settle what overlaps, in the player's favour: lasers and shields act before hits do.
        if on(Lasers) {
            lasers::laser_system(world, &buckets.lasers);
        }
        if on(Shield) {
            shield::countdown_system(&mut buckets.shields, dt);
            shield::catch_system(world, &buckets.power_ups, &mut buckets.shields);
        }
        let mut hits = collision_system(world);
        if on(Shield) {
            shield::absorb_system(&buckets.shields, &mut hits);
        }

        cleanup_system(world);
        buckets.remove_destroyed(world);
        round.advance(hits.len() as u32);
    }
}

impl Game for ChallengeGame {
    fn new(seed: u64) -> Self {
        Self::with(&switched_on(), seed)
    }

    fn update(&mut self, input: &Input, dt: f32) {
        if self.base.round.phase == Phase::Playing {
            self.play(input, dt);
        } else {
            // Unit 4 decides when a game that is over restarts.
            self.base.update(input, dt);
            if self.base.round.phase == Phase::Playing {
                self.set_up();
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let world = &self.base.world;
        render_system(world, canvas);
        if self.on.contains(&Flame) {
            flame::flame_system(world, canvas);
        }
        // These two draw rows, and a challenge that is off has none.
        shield::shield_render_system(world, &self.buckets.shields, canvas);
        mouse::target_render_system(&self.buckets.targets, canvas);
        draw_round(&self.base.round, canvas);
    }

    fn inspect(&self, report: &mut Report) {
        self.base.inspect(report);
        for &challenge in &self.on {
            self.buckets.inspect(challenge, report);
        }
    }
}

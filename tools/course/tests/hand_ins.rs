//! The verdict on right and wrong games, each a small edit of one that no lesson's text can change.

mod common;

use std::sync::Mutex;

use common::tiny::{END, WALLS, shared};
use common::{assert_has, edited, released};

enum Verdict {
    Right,
    /// Right, but some rules need this.
    Lacks(&'static str),
    /// The first advice says this.
    Wrong(&'static str),
}
use Verdict::*;

fn assert_verdict(point: &str, edits: &[(&str, &str)], verdict: Verdict) {
    static FOLDER: Mutex<()> = Mutex::new(());
    let game = (edits.iter()).fold(released::source(), |game, (from, to)| {
        edited(game, from, to)
    });
    let checked = {
        let _turn = FOLDER.lock();
        shared().check("hand-in", &game, &[point])
    };
    match verdict {
        Right => assert_has(&checked.succeeds(), " rules passed.\n"),
        Lacks(need) => {
            let report = checked.succeeds();
            assert_has(&report, need);
            assert_has(&report, " could not be checked.\n");
        }
        Wrong(advice) => {
            assert_eq!(checked.code, Some(1), "{}", checked.stdout);
            assert_has(checked.stdout.split("reread:").next().unwrap(), advice);
        }
    }
}

macro_rules! hand_ins {
    ($($name:ident at $point:ident: $($from:expr => $to:expr),*; $verdict:expr;)*) => {
        $(#[test]
        #[ignore = "compiles a game"]
        fn $name() {
            assert_verdict($point, &[$(($from, $to)),*], $verdict);
        })*
    };
}

const CLAMP: &str = "position.x = position.x.min(WIDTH - sprite.size).max(0.0);";
const MOVE: &str = "        movement_system(&mut self.world, dt);\n";
const SPAWN: &str = "        spawner_system(&mut self.world, &mut self.spawner, dt);\n";
const COLLIDE: &str = "        let hits = collision_system(&mut self.world);\n";
const STEER_PLAYERS: &str = "Input) {\n    for id in world.players.keys()";
const CLAMP_PLAYERS: &str = "World) {\n    for id in world.players.keys()";
const LOSE_LIVES: &str = "self.lives = self.lives.saturating_sub(hits.len() as u32);";
const SPEND: &str = "spawner.timer -= SPAWN_INTERVAL;";
const NEW_SEED: &str = "self.spawner.rng.random()";

hand_ins! {
    the_released_game at END: ; Right;
    a_finished_game_checked_at_an_earlier_step at WALLS: ; Right;
    other_colours_and_words at END: "0x33cc66" => "0xff66cc", "Lives: " => "Ships left: ",
        "ASTEROID_COLOR;" => "Color(rng.random_range(0x404040..0xfffffe));"; Right;
    another_generator at END: "Xoshiro256PlusPlus" => "Xoshiro128PlusPlus"; Right;
    a_field_before_vx at END: "pub vx: f32," => "pub drag: f32, pub vx: f32,",
        "Velocity { vx" => "Velocity { drag: 9.5, vx"; Right;
    debug_text_of_its_own at END: "#[derive(Debug)]\npub struct Position" =>
        "impl std::fmt::Debug for Position { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result \
         { f.write_str(\"here\") } } pub struct Position"; Right;
    a_wall_that_also_stops_the_ship at END: CLAMP =>
        "let x = position.x.clamp(0.0, WIDTH - sprite.size);
         if x != position.x { world.velocities[id].vx = 0.0; } position.x = x;"; Right;
    buckets_that_are_hash_maps at END: "SecondaryMap<" => "std::collections::HashMap<",
        ".keys()" => ".keys().copied()", "get(id)" => "get(&id)", "get_mut(id)" => "get_mut(&id)",
        "s.remove(id)" => "s.remove(&id)", "entities.remove(&id)" => "entities.remove(id)"; Right;
    ids_that_are_numbers_in_ordered_maps at END: "SecondaryMap<" => "std::collections::BTreeMap<",
        ".keys()" => ".keys().copied()", "get(id)" => "get(&id)", "get_mut(id)" => "get_mut(&id)",
        "s.remove(id)" => "s.remove(&id)", "pub struct Entity;\n}" => "pub struct Unused; } pub type Entity = u32;",
        "SlotMap<Entity, ()>," => "std::collections::BTreeSet<u32>, pub last: u32,",
        "self.entities.insert(())" => "self.last += 1; self.entities.insert(self.last); self.last",
        "let World {" => "let World { last: _,"; Right;
    a_spawner_that_runs_first at END: SPAWN => "",
        "        input_system(" => "spawner_system(&mut self.world, &mut self.spawner, dt); input_system("; Right;
    a_background_and_a_decorated_sprite at END:
        "render_system(&self" => "canvas.rect(0.0, 0.0, 800.0, 600.0, Color(0x101030)); render_system(&self",
        "sprite.color);" => "sprite.color); canvas.rect(position.x + 5.0, position.y + 5.0, 6.0, 6.0, Color(9));"; Right;
    a_bar_behind_the_text at END: "let lives = format!" => "canvas.rect(0.0, 0.0, WIDTH, 60.0, Color(0x202040)); let lives = format!"; Right;
    a_panel_behind_the_lives at END: "let lives = format!" => "canvas.rect(4.0, 4.0, 110.0, 30.0, Color(0x202040)); let lives = format!"; Right;
    lives_drawn_as_little_ships at END: "canvas.text(10.0, 10.0, Text::new(&lives));" =>
        "for i in 0..round.lives { canvas.rect(10.0 + 20.0 * i as f32, 10.0, 12.0, 12.0, Color(0xff)); }"; Right;
    a_score_that_starts_an_update_early at END: "updates: 0," => "updates: 1,"; Right;
    a_score_summed_in_f64 at END: "pub updates: u32" => "pub time: f64", "updates: 0," => "time: 0.0,",
        "self.updates += 1;" => "self.time += f64::from(1.0_f32 / 60.0);",
        "self.updates / UPDATES_PER_SECOND" => "self.time as u32"; Right;
    signed_lives at END: "LIVES: u32" => "LIVES: i32", "lives: u32" => "lives: i32",
        LOSE_LIVES => "self.lives = (self.lives - hits.len() as i32).max(0);"; Right;
    steering_by_match at END: "            if input.is_down(Key::Left) {" =>
        "if matches!((input.is_down(Key::Left), input.is_down(Key::Right)), (true, _)) {"; Right;
    a_loop_over_velocities_that_asks_for_the_marker at END: STEER_PLAYERS =>
        "Input) { for id in world.entities.keys().filter(|&id| world.players.contains_key(id))"; Right;
    a_game_that_prints_in_every_update at END: MOVE =>
        "print!(\"no line end\"); eprintln!(\"{dt}\"); movement_system(&mut self.world, dt);"; Right;
    a_renamed_game_in_a_renamed_crate at END: "AsteroidDodge" => "Rocks", "my_game" => "space_rocks"; Right;
    a_main_that_imports_its_names at END: "engine::run::<my_game::AsteroidDodge>" => "run::<AsteroidDodge>",
        "fn main" => "use engine::run;\nuse my_game::AsteroidDodge;\nfn main"; Right;
    a_game_saved_on_windows at END: "\n" => "\r\n", "fn main" => "\u{feff}fn main"; Right;

    renamed_velocity_fields at END: "vx" => "dx", "vy" => "dy"; Lacks("needs `vx`, `vy`, as");
    a_renamed_destroy_entity at END: "destroy_entity" => "despawn"; Lacks("needs `destroy_entity`, as");
    a_ship_whose_speed_is_a_component at END: "pub players:" => "pub speeds: SecondaryMap<Entity, f32>, pub players:",
        "let World {" => "let World { speeds,", "players.remove(id);" => "players.remove(id); speeds.remove(id);",
        "world.players.insert(id, Player);" => "world.players.insert(id, Player); world.speeds.insert(id, PLAYER_SPEED);",
        "report.bucket(\"players\"" => "report.bucket(\"speeds\", &self.world.speeds); report.bucket(\"players\"",
        "velocity.vx = 0.0;" => "let Some(speed) = world.speeds.get(id) else { continue }; velocity.vx = 0.0;",
        "-= PLAYER_SPEED" => "-= speed", "+= PLAYER_SPEED" => "+= speed"; Lacks("marker alone");
    positions_that_are_centres at END: "Position { x, y: 540.0 }" => "Position { x: x + size / 2.0, y: 540.0 }",
        "Position { x, y: -size }" => "Position { x: x + size / 2.0, y: -size }",
        CLAMP => "position.x = position.x.clamp(sprite.size / 2.0, WIDTH - sprite.size / 2.0);",
        "position.x," => "position.x - sprite.size / 2.0,", "position.x + sprite.size," => "position.x + sprite.size / 2.0,";
        Lacks("top-left corner");
    a_private_world at END: "pub world: World" => "world: World"; Lacks("needs `world`, as");
    a_field_whose_old_name_lives_on_in_a_variable at END: "pub size: f32" => "pub side: f32",
        "sprite.size" => "sprite.side", "color, size }" => "color, side: size }"; Lacks("needs `size`, as");

    a_main_that_does_not_compile at WALLS: "fn main()" => "fn main(oops)"; Wrong("src/main.rs");
    a_main_that_never_runs_the_game at WALLS: "    engine::run" => "return 0.into(); engine::run"; Wrong("exited by itself");
    a_library_that_does_not_compile at WALLS: MOVE => "let x: u8 = \"\";"; Wrong("does not compile");
    movement_that_ignores_dt at WALLS: " * dt;" => " / 60.0;"; Wrong("ignores dt");
    movement_that_ignores_dt_along_y at END: "vy * dt" => "vy / 60.0"; Wrong("ignores dt");
    movement_along_x_alone at END: "position.y += velocity.vy * dt;" => ""; Wrong("fall straight down");
    a_destroy_that_skips_the_marker at WALLS: "players.remove(id);" => ""; Wrong("still in `players`");
    a_destroy_that_skips_the_asteroids at END: "asteroids.remove(id);" => ""; Wrong("skips a bucket");
    a_destroy_that_keeps_the_id at WALLS: "entities.remove(id);" => ""; Wrong("does not remove the id");
    a_sprite_drawn_at_a_fixed_x at WALLS: "rect(position.x," => "rect(380.0,"; Wrong("somewhere else");
    a_sprite_drawn_too_large at WALLS: "size = sprite.size;" => "size = sprite.size + 1.0;"; Wrong("drawn larger");
    a_sprite_drawn_in_a_fixed_colour at WALLS: "sprite.color)" => "Color::WHITE)"; Wrong("a fixed colour");
    steering_that_never_reads_the_marker at WALLS: STEER_PLAYERS => "Input) { for id in world.entities.keys()"; Wrong("never looks for the marker");
    steering_of_the_first_player_alone at WALLS: STEER_PLAYERS => "Input) { for id in world.players.keys().take(1)"; Wrong("one remembered entity");
    steering_on_a_fresh_press at WALLS: "is_down(Key::Left)" => "just_pressed(Key::Left)"; Wrong("it needs is_down");
    steering_that_moves_the_position at WALLS: "velocity.vx -= PLAYER_SPEED" => "world.positions[id].x -= PLAYER_SPEED * dt",
        "velocity.vx += PLAYER_SPEED" => "world.positions[id].x += PLAYER_SPEED * dt",
        "World, input: &Input" => "World, input: &Input, dt: f32", "world, input)" => "world, input, dt)"; Wrong("it must set vx");
    swapped_arrows at WALLS: "vx -= PLAYER" => "vx += PLAYER"; Wrong("swapped");
    half_the_speed at WALLS: "= PLAYER_SPEED;" => "= PLAYER_SPEED / 2.0;"; Wrong("your ship moves at");
    a_clamp_on_every_entity at WALLS: CLAMP_PLAYERS => "World) { for id in world.entities.keys()"; Wrong("clamp_player_system loops");
    a_clamp_the_wrong_way_round at WALLS: CLAMP => "position.x = position.x.max(WIDTH - sprite.size).min(0.0);"; Wrong("wrong way round");
    a_timer_that_is_zeroed at END: SPEND => "spawner.timer = 0.0;"; Wrong("sets its timer to 0");
    a_spawner_that_asks_if at END: "while spawner.timer" => "if spawner.timer"; Wrong("it needs `while`");
    twice_the_asteroids at END: "timer += dt" => "timer += 2.0 * dt"; Wrong("yours appear every");
    a_storm_left_over at END: "timer += dt" => "timer += 2500.0 * dt"; Wrong("SPAWN_INTERVAL is left over");
    a_cloned_generator at END: "&mut spawner.rng" => "&mut spawner.rng.clone()"; Wrong("one column");
    a_range_that_leaves_out_its_end at END: "..=ASTEROID_MAX_SIZE" => "..ASTEROID_MAX_SIZE"; Wrong("sizes spread");
    a_cleanup_that_is_early at END: "> CLEANUP_Y" => "> CLEANUP_Y - 30.0"; Wrong("too early");
    a_cleanup_of_every_entity at END: "for id in world.asteroids.keys()" => "for id in world.entities.keys()"; Wrong("other than `asteroids`");
    touching_edges_that_hit at END: "a.left < b.right" => "a.left <= b.right"; Wrong("edges that touch");
    a_hitbox_compared_with_itself at END: "hitbox(world, asteroid)" => "hitbox(world, id)"; Wrong("destroys each asteroid at once");
    a_hit_that_destroys_the_ship at END: "destroy_entity(asteroid)" => "destroy_entity(player)"; Wrong("the ship was destroyed");
    collisions_before_the_clamp at END: COLLIDE => "",
        MOVE => "movement_system(&mut self.world, dt); let hits = collision_system(&mut self.world);"; Wrong("before clamp_player_system");
    only_the_first_hit_of_an_update at END: "hits.push(Hit { player });" => "hits.push(Hit { player }); break;"; Wrong("stops at the first");
    one_life_for_any_number_of_hits at END: "hits.len() as u32" => "hits.len().min(1) as u32"; Wrong("it must count them");
    lives_that_go_below_0 at END: LOSE_LIVES => "self.lives -= hits.len() as u32;"; Wrong("saturating_sub");
    more_lives at END: "lives: LIVES" => "lives: LIVES + 6"; Wrong("the lesson's has");
    the_wrong_lives_on_the_canvas at END: ", round.lives)" => ", round.lives + 1)"; Wrong("another number");
    the_wrong_score_on_the_canvas at END: ", round.score())" => ", round.updates)"; Wrong("another number");
    a_score_that_runs_off_the_canvas at END: "WIDTH - 10.0, 10.0, Text::new(&score).right_aligned()" =>
        "720.0, 10.0, Text::new(&score)"; Wrong("off the canvas");
    a_score_summed_in_f32 at END: "pub updates: u32" => "pub time: f32", "updates: 0," => "time: 0.0,",
        "self.updates += 1;" => "self.time += 1.0 / 60.0;",
        "self.updates / UPDATES_PER_SECOND" => "self.time as u32"; Wrong("sums dt in an f32");
    a_restart_with_a_fixed_seed at END: NEW_SEED => "0"; Wrong("a fixed number");
    a_restart_from_the_clock at END: NEW_SEED => "std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64"; Wrong("would not repeat");
    a_restart_that_keeps_the_world at END: "*self = Self::new(self.spawner.rng.random());" => "self.round = Round::start();"; Wrong("only part of the game");
    renamed_fields_and_a_real_fault at END: "vx" => "dx", "just_pressed" => "is_down"; Wrong("it needs just_pressed");
}

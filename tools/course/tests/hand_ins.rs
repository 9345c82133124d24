//! The verdict on right and wrong games. Each is a small change to a finished unit or to an answer.

mod common;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use common::{Checkout, assert_has, edited, git, hand_in, read};
use course::{Point, Source};
use testkit::Run;

enum Verdict {
    Right,
    /// Right, and the check finds these challenges in it, as `marks` lists them.
    Keeps(&'static str),
    /// No rule fails, but some rules need this.
    Lacks(&'static str),
    /// The first advice says this.
    Wrong(&'static str),
}
use Verdict::*;

fn tests_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests")
}

fn patched(game: &Source, patch: &Path) -> Source {
    let folder = hand_in(game);
    fs::copy(patch, folder.path().join("patch")).unwrap();
    git(&folder, "apply patch");
    Source::read(folder.path()).unwrap()
}

/// The right game for a point. An assignment's answer is a patch for the unit before it.
fn answer(name: &str) -> Source {
    let real = Checkout::real();
    let (course, point) = (real.course(), real.point(name));
    let mut game = match point {
        Point::Assignment(_) => {
            let patch = tests_folder().join(format!("assignments/{name}.patch"));
            patched(&course.before(&point).unwrap(), &patch)
        }
        _ => course.after(&point).unwrap(),
    };
    let main = course.main_rs("my_game").unwrap();
    game.files.insert("src/main.rs".to_owned(), main.into());
    game
}

fn check(game: &Source, point: &str) -> Run {
    static FOLDER: Mutex<()> = Mutex::new(());
    let _turn = FOLDER.lock();
    Checkout::real().check("hand-in", game, &[point])
}

/// `at` is a point. With `fly as 2`, the answer to `fly` is handed in for unit 2.
fn assert_verdict(at: &str, edits: &[(&str, &str)], verdict: Verdict) {
    let (base, point) = at.split_once(" as ").unwrap_or((at, at));
    let game = (edits.iter()).fold(answer(base), |game, (from, to)| edited(game, from, to));
    match verdict {
        Right => assert_has(&check(&game, point).succeeds(), " rules passed.\n"),
        Keeps(challenges) => {
            let folder = hand_in(&game);
            let table = Checkout::real()
                .run(&folder, &["marks", point, "."])
                .succeeds();
            assert_has(&table, ",pass,");
            assert!(
                table.trim_end().ends_with(&format!(",{challenges}")),
                "{table}"
            );
        }
        Lacks(text) | Wrong(text) => {
            let Run { code, stdout, .. } = check(&game, point);
            assert_eq!(code, Some(1), "{stdout}");
            assert_eq!(
                stdout.contains("FAILED"),
                matches!(verdict, Wrong(_)),
                "{stdout}"
            );
            assert_has(stdout.split("reread:").next().unwrap(), text);
        }
    }
}

#[test]
#[ignore = "compiles many games"]
fn every_right_answer_still_passes_when_it_is_dressed_up() {
    let course = Checkout::real().course();
    let units = (1..=course.units.len()).map(|unit| unit.to_string());
    let tasks = course.challenges.iter().chain(&course.assignments);
    for point in units.chain(tasks.map(|it| it.title.clone())) {
        let draw = "fn draw(&self, canvas: &mut Canvas) {";
        let dressed = format!("{draw} if dress::draw(self, canvas) {{ return; }}");
        let mut game = edited(answer(&point), draw, &dressed);
        game.files
            .get_mut("src/lib.rs")
            .unwrap()
            .extend(b"mod dress;");
        let dress = read(tests_folder().join("hand_ins/dress.rs"));
        game.files.insert("src/dress.rs".to_owned(), dress.into());
        assert_has(&check(&game, &point).succeeds(), " rules passed.\n");
    }
}

#[test]
#[ignore = "compiles many games"]
fn an_assignment_fails_until_it_is_done() {
    let course = Checkout::real().course();
    for task in &course.assignments {
        let Run { code, stdout, .. } = check(&course.before(&task.point).unwrap(), &task.title);
        assert_eq!(code, Some(1), "{stdout}");
        assert_has(
            stdout.split("expected:").next().unwrap(),
            &format!("FAILED  {}  ", task.title),
        );
    }
}

#[test]
#[ignore = "compiles many games"]
fn each_assignments_replay_ends_as_its_page_says() {
    let real = Checkout::real();
    for (name, facts) in [
        ("fountain", &["x: 400.0, y: 576.", "x: 250.0, y: -229."][..]),
        ("dash", &["fuel: 0.25"]),
        ("stars", &["stars (55)"]),
        ("title-screen", &["best = 20\n", "score = 2\n"]),
    ] {
        let replay = real.0.join(format!("docs/assignments/{name}.replay"));
        let play = ["play", ".", "--replay", replay.to_str().unwrap(), "--dump"];
        let folder = hand_in(&answer(name));
        let dump = real.run(&folder, &play).succeeds();
        facts.iter().for_each(|fact| assert_has(&dump, fact));
    }
}

/// A model wrote and labelled these from the lessons and the briefs, without seeing the rules.
#[test]
#[ignore = "compiles many games"]
fn each_blind_hand_in_gets_the_verdict_of_its_label() {
    let mut misjudged = String::new();
    for file in fs::read_dir(tests_folder().join("hand_ins/blind")).unwrap() {
        let path = file.unwrap().path();
        let text = read(&path);
        let field = |name| text.lines().find_map(|it| it.strip_prefix(name)).unwrap();
        let checked = check(&patched(&answer(field("base: ")), &path), field("point: "));
        let verdict = match checked.code {
            Some(0) => "right",
            _ if checked.stdout.contains("likely cause:") => "wrong",
            _ => "not judged",
        };
        if verdict != field("label: ") {
            misjudged += &format!("{} is {verdict}:\n{}\n", path.display(), checked.stdout);
        }
    }
    assert!(misjudged.is_empty(), "{misjudged}");
}

macro_rules! hand_ins {
    ($($name:ident at $point:literal: $($from:expr => $to:expr),*; $verdict:expr;)*) => {
        $(#[test]
        #[ignore = "compiles a game"]
        fn $name() {
            assert_verdict($point, &[$(($from, $to)),*], $verdict);
        })*
    };
}

const CLAMP: &str = "position.x = position.x.clamp(0.0, WIDTH - sprite.size);";
const MOVE: &str = "        movement_system(&mut self.world, dt);\n";
const SPAWN: &str = "        spawner_system(&mut self.world, &mut self.spawner, dt);\n";
const COLLIDE: &str = "        let hits = collision_system(&mut self.world);\n";
const STEER_PLAYERS: &str = "Input) {\n    for id in world.players.keys()";
const CLAMP_PLAYERS: &str = "World) {\n    for id in world.players.keys()";
const LOSE_LIVES: &str = "self.lives = self.lives.saturating_sub(hits);";
const SPEND: &str = "spawner.timer -= SPAWN_INTERVAL;";
const NEW_SEED: &str = "self.spawner.rng.random()";

hand_ins! {
    a_finished_game_checked_at_an_earlier_step at "4 as 2.4": ; Right;
    other_colours_and_words at "4": "0x33cc66" => "0xff66cc", "Lives: " => "Ships left: ",
        "ASTEROID_COLOR;" => "Color(rng.random_range(0x404040..0xfffffe));"; Right;
    another_generator at "4": "Xoshiro256PlusPlus" => "Xoshiro128PlusPlus"; Right;
    a_field_before_vx at "4": "pub vx: f32," => "pub drag: f32, pub vx: f32,",
        "Velocity { vx" => "Velocity { drag: 9.5, vx"; Right;
    debug_text_of_its_own at "4": "#[derive(Debug)]\npub struct Position" =>
        "impl std::fmt::Debug for Position { fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result \
         { f.write_str(\"here\") } } pub struct Position"; Right;
    a_wall_that_also_stops_the_ship at "4": CLAMP =>
        "let x = position.x.clamp(0.0, WIDTH - sprite.size);
         if x != position.x { world.velocities[id].vx = 0.0; } position.x = x;"; Right;
    buckets_that_are_hash_maps at "4": "SecondaryMap<" => "std::collections::HashMap<",
        ".keys()" => ".keys().copied()", "get(id)" => "get(&id)", "get_mut(id)" => "get_mut(&id)",
        "s.remove(id)" => "s.remove(&id)", "entities.remove(&id)" => "entities.remove(id)"; Right;
    ids_that_are_numbers_in_ordered_maps at "4": "SecondaryMap<" => "std::collections::BTreeMap<",
        ".keys()" => ".keys().copied()", "get(id)" => "get(&id)", "get_mut(id)" => "get_mut(&id)",
        "s.remove(id)" => "s.remove(&id)", "pub struct Entity;\n}" => "pub struct Unused; } pub type Entity = u32;",
        "SlotMap<Entity, ()>," => "std::collections::BTreeSet<u32>, pub last: u32,",
        "self.entities.insert(())" => "self.last += 1; self.entities.insert(self.last); self.last",
        "let World {" => "let World { last: _,"; Right;
    a_spawner_that_runs_first at "4": SPAWN => "",
        "        input_system(" => "spawner_system(&mut self.world, &mut self.spawner, dt); input_system("; Right;
    a_background_and_a_decorated_sprite at "4":
        "render_system(&self" => "canvas.rect(0.0, 0.0, 800.0, 600.0, engine::Color(0x101030)); render_system(&self",
        "sprite.color);" => "sprite.color); canvas.rect(position.x + 5.0, position.y + 5.0, 6.0, 6.0, engine::Color(9));"; Right;
    a_second_line_of_text at "4": "let score = format!" => "canvas.text(10.0, 34.0, Text::new(\"Level 1\")); let score = format!"; Right;
    a_bar_behind_the_text at "4": "let lives = format!" => "canvas.rect(0.0, 0.0, WIDTH, 60.0, engine::Color(0x202040)); let lives = format!"; Right;
    a_panel_behind_the_lives at "4": "let lives = format!" => "canvas.rect(4.0, 4.0, 110.0, 30.0, engine::Color(0x202040)); let lives = format!"; Right;
    lives_drawn_as_little_ships at "4": "canvas.text(10.0, 10.0, Text::new(&lives));" =>
        "for i in 0..round.lives { canvas.rect(10.0 + 20.0 * i as f32, 10.0, 12.0, 12.0, engine::Color(0xff)); }"; Right;
    a_score_that_starts_an_update_early at "4": "updates: 0," => "updates: 1,"; Right;
    a_score_summed_in_f64 at "4": "pub updates: u32" => "pub time: f64", "updates: 0," => "time: 0.0,",
        "self.updates += 1;" => "self.time += f64::from(1.0_f32 / 60.0);",
        "self.updates / UPDATES_PER_SECOND" => "self.time as u32"; Right;
    signed_lives at "4": "LIVES: u32" => "LIVES: i32", "lives: u32" => "lives: i32",
        LOSE_LIVES => "self.lives = (self.lives - hits as i32).max(0);"; Right;
    steering_by_match at "4": "            if input.is_down(Key::Left) {" =>
        "if matches!((input.is_down(Key::Left), input.is_down(Key::Right)), (true, _)) {"; Right;
    a_loop_over_velocities_that_asks_for_the_marker at "4": STEER_PLAYERS =>
        "Input) { for id in world.entities.keys().filter(|&id| world.players.contains_key(id))"; Right;
    a_game_that_prints_in_every_update at "4": MOVE =>
        "print!(\"no line end\"); eprintln!(\"{dt}\"); movement_system(&mut self.world, dt);"; Right;
    a_renamed_game_in_a_renamed_crate at "4": "AsteroidDodge" => "Rocks", "my_game" => "space_rocks"; Right;
    a_main_that_imports_its_names at "4": "engine::run::<my_game::AsteroidDodge>" => "run::<AsteroidDodge>",
        "fn main" => "use engine::run;\nuse my_game::AsteroidDodge;\nfn main"; Right;
    a_game_saved_on_windows at "4": "\n" => "\r\n", "fn main" => "\u{feff}fn main"; Right;

    renamed_velocity_fields at "4": "vx" => "dx", "vy" => "dy"; Lacks("needs `vx`, `vy`, as");
    a_renamed_destroy_entity at "4": "destroy_entity" => "despawn"; Lacks("needs `destroy_entity`, as");
    a_ship_whose_speed_is_a_component at "4": "pub players:" => "pub speeds: SecondaryMap<Entity, f32>, pub players:",
        "let World {" => "let World { speeds,", "players.remove(id);" => "players.remove(id); speeds.remove(id);",
        "world.players.insert(id, Player);" => "world.players.insert(id, Player); world.speeds.insert(id, crate::PLAYER_SPEED);",
        "report.bucket(\"players\"" => "report.bucket(\"speeds\", &self.world.speeds); report.bucket(\"players\"",
        "velocity.vx = 0.0;" => "let Some(speed) = world.speeds.get(id) else { continue }; velocity.vx = 0.0;",
        "-= PLAYER_SPEED" => "-= speed", "+= PLAYER_SPEED" => "+= speed"; Lacks("marker to be enough");
    positions_that_are_centres at "4": "x: 380.0" => "x: 380.0 + size / 2.0",
        "Position { x, y: -size }" => "Position { x: x + size / 2.0, y: -size }",
        CLAMP => "position.x = position.x.clamp(sprite.size / 2.0, WIDTH - sprite.size / 2.0);",
        "position.x," => "position.x - sprite.size / 2.0,", "position.x + sprite.size," => "position.x + sprite.size / 2.0,";
        Lacks("top-left corner");
    a_private_world at "4": "pub world: World" => "world: World"; Lacks("needs `world`, as");
    a_field_whose_old_name_lives_on_in_a_variable at "4": "pub size: f32" => "pub side: f32",
        "sprite.size" => "sprite.side", "color, size }" => "color, side: size }"; Lacks("needs `size`, as");

    a_main_that_does_not_compile at "2": "fn main()" => "fn main(oops)"; Wrong("src/main.rs");
    a_main_that_never_runs_the_game at "2": "    engine::run" => "return 0.into(); engine::run"; Wrong("exited by itself");
    a_library_that_does_not_compile at "2": MOVE => "let x: u8 = \"\";"; Wrong("does not compile");
    a_wall_that_ignores_the_sprites_size at "2": "WIDTH - sprite.size" => "WIDTH - 40.0"; Wrong("uses a fixed size");
    movement_that_ignores_dt at "2": " * dt;" => " / 60.0;"; Wrong("ignores dt");
    movement_that_ignores_dt_along_y at "4": "vy * dt" => "vy / 60.0"; Wrong("ignores dt");
    movement_along_x_alone at "4": "position.y += velocity.vy * dt;" => ""; Wrong("it moves at (60, 0)");
    a_destroy_that_skips_the_marker at "2": "players.remove(id);" => ""; Wrong("still in `players`");
    a_destroy_that_skips_the_asteroids at "4": "asteroids.remove(id);" => ""; Wrong("skips a bucket");
    a_destroy_that_keeps_the_id at "2": "entities.remove(id);" => ""; Wrong("does not remove the id");
    a_sprite_drawn_at_a_fixed_x at "2": "rect(position.x," => "rect(380.0,"; Wrong("the nearest shape is 40 by 40 at (380, 540)");
    a_sprite_drawn_too_large at "2": "size = sprite.size;" => "size = sprite.size + 1.0;"; Wrong("41 by 41");
    a_sprite_drawn_in_a_fixed_colour at "2": "sprite.color)" => "engine::Color::WHITE)"; Wrong("a fixed colour");
    steering_that_never_reads_the_marker at "2": STEER_PLAYERS => "Input) { for id in world.entities.keys()"; Wrong("never looks for the marker");
    steering_of_the_first_player_alone at "2": STEER_PLAYERS => "Input) { for id in world.players.keys().take(1)"; Wrong("one remembered entity");
    steering_on_a_fresh_press at "2": "is_down(Key::Left)" => "just_pressed(Key::Left)"; Wrong("call is_down instead");
    steering_that_moves_the_position at "2": "velocity.vx -= PLAYER_SPEED" => "world.positions[id].x -= PLAYER_SPEED * dt",
        "velocity.vx += PLAYER_SPEED" => "world.positions[id].x += PLAYER_SPEED * dt",
        "World, input: &Input" => "World, input: &Input, dt: f32", "world, input)" => "world, input, dt)"; Wrong("it must set vx");
    swapped_arrows at "2": "vx -= PLAYER" => "vx += PLAYER"; Wrong("swapped");
    half_the_speed at "2": "= PLAYER_SPEED;" => "= PLAYER_SPEED / 2.0;"; Wrong("your ship moves at");
    a_clamp_on_every_entity at "2": CLAMP_PLAYERS => "World) { for id in world.entities.keys()"; Wrong("clamp_player_system loops");
    a_clamp_the_wrong_way_round at "2": CLAMP => "position.x = position.x.max(WIDTH - sprite.size).min(0.0);"; Wrong("limits swapped");
    a_timer_that_is_zeroed at "4": SPEND => "spawner.timer = 0.0;"; Wrong("sets its timer to 0");
    a_spawner_that_asks_if at "4": "while spawner.timer" => "if spawner.timer"; Wrong("it needs `while`");
    twice_the_asteroids at "4": "timer += dt" => "timer += 2.0 * dt"; Wrong("yours appear every");
    a_storm_left_over at "4": "timer += dt" => "timer += 2500.0 * dt"; Wrong("SPAWN_INTERVAL still has its value");
    a_cloned_generator at "4": "&mut spawner.rng" => "&mut spawner.rng.clone()"; Wrong("one column");
    a_range_that_leaves_out_its_end at "4": "..=ASTEROID_MAX_SIZE" => "..ASTEROID_MAX_SIZE"; Wrong("sizes spread");
    a_cleanup_that_is_early at "4": "> CLEANUP_Y" => "> CLEANUP_Y - 30.0"; Wrong("too early");
    a_cleanup_of_every_entity at "4": "Vec::new();\n    for id in world.asteroids.keys()" => "Vec::new(); for id in world.entities.keys()"; Wrong("other than `asteroids`");
    touching_edges_that_hit at "4": "a.left < b.right" => "a.left <= b.right"; Wrong("edges that touch");
    a_hitbox_compared_with_itself at "4": "hitbox(world, asteroid)" => "hitbox(world, id)"; Wrong("destroys each asteroid at once");
    a_hit_that_destroys_the_ship at "4": "destroy_entity(asteroid)" => "destroy_entity(player)"; Wrong("the ship was destroyed");
    collisions_before_the_clamp at "4": COLLIDE => "",
        MOVE => "movement_system(&mut self.world, dt); let hits = collision_system(&mut self.world);"; Wrong("before clamp_player_system");
    only_the_first_hit_of_an_update at "4": "hits.push(player);" => "hits.push(player); break;"; Wrong("stops at the first");
    one_life_for_any_number_of_hits at "4": "hits.len() as u32" => "hits.len().min(1) as u32"; Wrong("subtract one for each hit");
    lives_that_go_below_0 at "4": LOSE_LIVES => "self.lives -= hits;"; Wrong("saturating_sub");
    more_lives at "4": "lives: LIVES" => "lives: LIVES + 6"; Wrong("the lesson's has");
    the_wrong_lives_on_the_canvas at "4": ", round.lives)" => ", round.lives + 1)"; Wrong("a different number");
    the_wrong_score_on_the_canvas at "4": ", round.score())" => ", round.updates)"; Wrong("a different number");
    a_score_that_runs_off_the_canvas at "4": "WIDTH - 10.0, 10.0, Text::new(&score).right_aligned()" =>
        "720.0, 10.0, Text::new(&score)"; Wrong("off the canvas");
    a_score_summed_in_f32 at "4": "pub updates: u32" => "pub time: f32", "updates: 0," => "time: 0.0,",
        "self.updates += 1;" => "self.time += 1.0 / 60.0;",
        "self.updates / UPDATES_PER_SECOND" => "self.time as u32"; Wrong("adds up dt in an f32");
    a_restart_with_a_fixed_seed at "4": NEW_SEED => "0"; Wrong("a fixed number");
    a_restart_from_the_clock at "4": NEW_SEED => "std::time::UNIX_EPOCH.elapsed().unwrap().as_nanos() as u64"; Wrong("would not repeat");
    a_restart_that_keeps_the_world at "4": "*self = Self::new(self.spawner.rng.random());" => "self.round = Round::start();"; Wrong("only part of the game");
    renamed_fields_and_a_real_fault at "4": "vx" => "dx", "just_pressed" => "is_down"; Wrong("call just_pressed instead");
    an_arrow_that_steers_asteroids_left at "3": "            }\n        }\n    }\n}\n\n/// Moves" =>
        "} } } for id in world.asteroids.keys() { world.velocities[id].vx = -f32::from(input.is_down(Key::Left)) * 99.0; } }\n/// Moves";
        Wrong("while Left is held");
    a_world_that_vanishes_at_game_over at "4": "render_system(&self.world, canvas);" =>
        "if self.round.phase == Phase::Playing { render_system(&self.world, canvas); }"; Wrong("they vanish at game over");
    a_background_drawn_last at "4": "draw_round(&self" => "canvas.rect(0.0, 0.0, 800.0, 600.0, Color(0x101030)); draw_round(&self",
        "Canvas, Game" => "Canvas, Color, Game"; Wrong("the background is drawn over the entity");
    a_panel_over_the_lives at "4": "let score = format!" =>
        "canvas.rect(4.0, 4.0, 110.0, 30.0, engine::Color(0x202040)); let score = format!"; Wrong("it shows no text");
    a_score_with_no_room_for_three_digits at "4": "WIDTH - 10.0, 10.0, Text::new(&score).right_aligned()" =>
        "705.0, 10.0, Text::new(&score)"; Wrong("off the canvas");
    game_over_shown_all_the_time at "4": "    if round.phase == Phase::GameOver {" => "{"; Wrong("during play too");
    only_the_first_player_can_be_hit at "4": "players.keys().collect()" => "players.keys().take(1).collect()"; Wrong("tests one player");
    a_restart_with_the_first_seed at "4": "pub timer: f32," => "pub timer: f32, pub seed: u64,",
        "timer: 0.0," => "timer: 0.0, seed,", NEW_SEED => "self.spawner.seed"; Wrong("reuses an old seed");
}

// Challenges.
hand_ins! {
    a_unit_with_no_challenge at "4": ; Keeps("");
    a_second_player_kept_with_no_flag at "second-player as 2": ; Keeps("second-player");
    split_controls_kept_with_no_flag at "split-controls as 2": ; Keeps("second-player split-controls");
    a_shield_kept_with_no_flag at "shield as 4": ; Keeps("shield");
    a_challenge_that_is_not_finished at "fly as 2": "speed > PLAYER_SPEED" => "false"; Keeps("");

    one_diagonal_that_is_not_normalised at "fly": "speed > PLAYER_SPEED" => "velocity.vx + velocity.vy != 0.0"; Wrong("it is 566");
    a_flame_only_to_the_right at "flame": "velocity.vx != 0.0" => "velocity.vx > 0.0"; Wrong("appears in only one direction");
    a_jump_that_works_once at "jump": "jumper.takeoff = None;" => ""; Wrong("after a landing");
    a_click_that_only_left_cancels at "mouse": " || input.is_down(Key::Right)" => ""; Wrong("Right does not remove the target");
    a_second_click_that_is_ignored at "mouse": "target = Some(point)" => "target = autopilot.target.or(Some(point))"; Wrong("a later click");
    lasers_from_the_middle_of_the_canvas at "lasers": "ship.left + ship.right - size" => "engine::WIDTH - size"; Wrong("from the ship's position");
    lasers_that_need_a_fresh_press at "lasers": "is_down(Key::Space)" => "just_pressed(Key::Space)"; Wrong("but needs is_down");
    a_shield_that_a_hit_removes at "shield": "let hits = collision_system(&mut self.world);" =>
        "let mut hits = collision_system(&mut self.world); hits.retain(|&it| self.world.shields.remove(it).is_none());";
        Wrong("a hit removes the shield");
    power_ups_beyond_the_wall at "shield": "WIDTH - size);\n    let vy = POWER" => "WIDTH + size);\n    let vy = POWER"; Wrong("every power-up to fit");
}

// Assignments.
hand_ins! {
    gravity_that_goes_by_x at "fountain": "for id in world.weights.keys()" =>
        "for id in world.positions.keys().filter(|&id| world.positions[id].x % 100.0 == 0.0)"; Wrong("chooses the squares by their x");
    gravity_that_ignores_dt at "fountain": "GRAVITY * dt" => "GRAVITY / 60.0"; Wrong("does not multiply by dt");
    a_tank_that_refills_without_limit at "dash": ".min(1.0)" => ""; Wrong("must stop when the tank is full");
    a_bar_that_stays_where_the_ship_began at "dash": "position.x, position.y - 10.0" => "380.0, position.y - 10.0"; Wrong("nothing is drawn there");
    a_bar_that_shows_the_fuel_burnt at "dash": "* tank.fuel" => "* (1.0 - tank.fuel)"; Wrong("it gets longer");
    stars_from_the_asteroids_generator at "stars": "stars::star_system(&mut self.world, &mut self.sky, dt);" =>
        "self.sky.rng = self.spawner.rng.clone(); stars::star_system(&mut self.world, &mut self.sky, dt);
         self.spawner.rng = self.sky.rng.clone();"; Wrong("need one of their own");
    stars_that_leak at "stars": "stars::star_cleanup_system(&mut self.world);" => ""; Wrong("a leak");
    a_title_that_space_does_not_leave at "title-screen": "self.round = Round::start();" => ""; Wrong("does not leave the title screen");
    a_best_score_that_a_restart_loses at "title-screen": "best: self.best," => ""; Wrong("carry the best score over");
}

const CLEAR_EVENTS: &str = "        self.events = Events::default();\n";
const APPLY: &str = "        apply_commands(&mut self.world, commands);\n";
const FOLLOW: &str = "        follow_system(&mut self.world);\n";
const RELOAD: &str = "gun.reload = (gun.reload - dt).max(0.0);";
const TURN: &str = "* TURN_RATE * dt";
const TARGET: &str = "center_of(world, homing.target)";
const CURRENT_WAVE: &str = "self.wave.min(WAVES.len()) - 1";

#[test]
#[ignore = "compiles many games"]
fn a_half_done_step_of_part_two_is_still_the_next_one() {
    for (step, line) in [
        ("5.6", "report.events(\"hits\", &self.events.hits);"),
        ("6.6", "report.value(\"wave\", &self.round.wave);"),
        ("6.7", "report.events(\"waves\", &self.events.waves);"),
        ("6.7", "world.healths.insert(id, Health(0));"),
    ] {
        let game = edited(answer(step), line, "");
        let report = Checkout::real().check("half-done", &game, &[]).succeeds();
        assert_has(&report, &format!("Next: step {step},"));
    }
}

// Part two: right games of other designs.
hand_ins! {
    shots_that_are_fired_before_anything_moves at "5.3": "        gun_system(&mut self.world, input, dt);\n" => "",
        MOVE => &format!("gun_system(&mut self.world, input, dt);{MOVE}"), "0xffee88" => "0xff00ff"; Right;
    a_gun_that_carries_its_time_over at "5": RELOAD => "if gun.reload > 0.0 { gun.reload -= dt; }",
        "gun.reload = SHOT" => "gun.reload += SHOT", "gun.reload = MISSILE" => "gun.reload += MISSILE"; Right;
    a_gun_that_either_reloads_or_fires at "5": RELOAD => "if gun.reload > 0.0 { gun.reload -= dt; continue; }"; Right;
    enemies_that_are_dropped_before_anything_moves at "5": SPAWN => "",
        "        input_system(" => &format!("{SPAWN} input_system("), TURN => "",
        "Xoshiro256PlusPlus" => "Xoshiro128PlusPlus", "y: -30.0" => "y: -45.0"; Right;
    a_missile_that_turns_by_an_angle at "5": "velocity.vx += ((there.x - here.x) * scale - velocity.vx) * TURN_RATE * dt;" =>
        "use std::f32::consts::{PI, TAU}; let now = velocity.vy.atan2(velocity.vx);
         let turn = ((there.y - here.y).atan2(there.x - here.x) - now + PI).rem_euclid(TAU) - PI;
         let angle = now + turn.clamp(-TURN_RATE * dt, TURN_RATE * dt); velocity.vx = homing.speed * angle.cos();",
        "velocity.vy += ((there.y - here.y) * scale - velocity.vy) * TURN_RATE * dt;" =>
        "velocity.vy = homing.speed * angle.sin();"; Right;
    a_faster_blink at "5": "safe.0 % 0.25 > 0.125" => "(safe.0 * 20.0) as u32 % 2 == 0"; Right;
    timers_that_run_before_everything_else at "6": "        invulnerable_system(&mut self.world, dt);\n" => "",
        "        animation_system(&mut self.world, dt);\n" => "", "        lifetime_system(&mut self.world, &mut commands, dt);\n" => "",
        "        input_system(" => "invulnerable_system(&mut self.world, dt); animation_system(&mut self.world, dt);
         lifetime_system(&mut self.world, &mut commands, dt); input_system(", "Lifetime(0.39)" => "Lifetime(0.4)"; Right;
    a_frame_that_is_chosen_when_it_is_drawn at "6": "sprite.picture = sprite.picture.frame(frame);" => "",
        "size, size, sprite.picture)" => "size, size, world.animations.get(id)
         .map_or(sprite.picture, |it| sprite.picture.frame((it.age * it.fps) as usize)))",
        "order.sort();" => "order.reverse(); order.sort_by_key(|it| it.0);"; Right;
    orphans_that_a_system_sweeps_up at "6": "=> destroy_with_children(world, id)," => "=> world.destroy_entity(id),",
        FOLLOW => &format!("while let Some(id) = self.world.children.keys()
         .find(|&id| !self.world.entities.contains_key(self.world.children[id].parent)) {{ self.world.destroy_entity(id); }}{FOLLOW}"),
        "spawn_player(&mut world);" => "spawn_player(&mut world); follow_system(&mut world);"; Right;
    a_ship_that_explodes_at_once at "6": "world.healths.insert(id, Health(0));" => "", "events.waves.push(round.wave);" => "events.waves.push(0);",
        APPLY => &format!("if self.round.lives == 0 {{ for id in self.world.players.keys() {{ commands.push(Command::Destroy(id));
         commands.push(Command::SpawnExplosion(geometry::center_of(&self.world, id).unwrap(), 120.0)); }} }}{APPLY}"); Right;
    a_child_that_trusts_its_parent_to_exist at "6": "world.positions.get(child.parent)" => "Some(&world.positions[child.parent])",
        "round.timer -= WAVE_TIME;" => "round.timer = 0.0;"; Right;
    a_wave_that_follows_from_the_total_time at "6.6": "pub timer: f32,\n}\n\nimpl Round" => "pub timer: f32, pub total: f32 }\nimpl Round",
        "wave: 1," => "wave: 1, total: 0.0,", "round.timer += dt;" =>
        "round.total += dt; round.timer = round.total % WAVE_TIME; round.wave = 1 + (round.total / WAVE_TIME) as usize;",
        "\"Wave {}\"" => "\"- LEVEL {} -\"", "Text::new(name)" => "Text::new(&name.to_uppercase())"; Right;
}

// Part two: wrong games.
hand_ins! {
    a_unit_5_that_is_only_half_done at "5.6 as 5": ; Wrong("FAILED  5.7  ");
    a_unit_6_that_is_only_half_done at "6.2 as 6": ; Wrong("FAILED  6.3  ");
    a_gun_that_tapping_makes_faster at "5": RELOAD =>
        &format!("{RELOAD} if !input.is_down(Key::Space) && gun.reload <= SHOT_RELOAD {{ gun.reload = 0.0; }}"); Wrong("makes the gun ready at once");
    a_gun_that_saves_up_shots at "5.3": RELOAD => "gun.reload -= dt;", "gun.reload = SHOT" => "gun.reload += SHOT"; Wrong("go far below 0");
    a_hitbox_that_is_still_the_sprite at "5": "world.colliders.get(id)?.0 / 2.0" => "world.sprites.get(id)?.size / 2.0"; Wrong("reads the size of the Sprite");
    events_that_stay_at_game_over at "5": CLEAR_EVENTS => "",
        "        let mut commands" => &format!("{CLEAR_EVENTS} let mut commands"); Wrong("before it can return");
    events_that_are_cleared_before_anyone_sees_them at "5": APPLY => &format!("{APPLY}{CLEAR_EVENTS}"); Wrong("cleared at the end");
    pieces_of_the_same_class at "5": "SpawnPieces(center, splits.0)" => "SpawnPieces(center, splits.0 + 1)"; Wrong("the pieces of an asteroid of class 3");
    corners_that_are_safe at "5": "let class = rng.random_range(1..=3);\n    let x = rng.random_range(0.0..=WIDTH);" =>
        "let class = rng.random_range(1..=3); let x = rng.random_range(28.0..=WIDTH - 28.0);"; Wrong("the centres of new asteroids");
    safety_that_only_a_friend_can_have at "5": "&& !world.invulnerables.contains_key(id)\n" =>
        "&& !(wanted == Team::Friend && world.invulnerables.contains_key(id))\n"; Wrong("only one of the two teams");
    a_shot_that_goes_with_each_missile at "5": "if gun.reload <= 0.0 && input.is_down(Key::Space)" =>
        "if (gun.reload <= 0.0 || gun.reload == MISSILE_RELOAD) && input.is_down(Key::Space)"; Wrong("both were fired");
    a_missile_that_chases_whatever_takes_the_slot at "5": TARGET => "world.positions.keys()
         .find(|it| slotmap::Key::data(it).as_ffi() as u32 == slotmap::Key::data(&homing.target).as_ffi() as u32)
         .and_then(|it| center_of(world, it))"; Wrong("look one up by its slot");
    a_missile_that_divides_by_0 at "5": ".max(1.0);\n            velocity" => ";\n            velocity"; Wrong("NaN");
    a_missile_that_steers_only_to_the_right at "5": "(there.x - here.x) * scale" => "(there.x - here.x).abs() * scale"; Wrong("to fly toward its target");
    a_missile_that_aims_at_a_corner at "5": TARGET => "world.positions.get(homing.target).copied()"; Wrong("aims at a corner");
    twice_as_many_mines at "5": "MINE_CHANCE: f64 = 0.15" => "MINE_CHANCE: f64 = 0.3"; Wrong("15% of the asteroids to come with a mine");
    an_explosion_that_is_not_a_sheet at "6": "picture!(\"explosion.png\").sheet(8, 1)" => "picture!(\"explosion.png\")"; Wrong(".sheet(8, 1)");
    no_row_that_means_the_lowest_layer at "6": "None => order.push((0, id))" => "None => order.push((i32::MIN, id))"; Wrong("with 0 for an entity that has no row");
    an_exhaust_that_goes_into_the_wall at "6": FOLLOW => "", MOVE => &format!("{MOVE}{FOLLOW}"); Wrong("after everything that moves its parent");
    grandchildren_that_stay at "6": "    for id in orphans {\n        destroy_with_children(world, id);" =>
        "for id in orphans { world.destroy_entity(id);"; Wrong("let the function call itself");
    a_shot_sound_for_as_long_as_space_is_held at "6": RELOAD =>
        &format!("{RELOAD} if gun.reload > 0.0 && input.is_down(Key::Space) {{ events.shots.push(id); }}"); Wrong("only when the gun really fires");
    only_the_layers_of_the_table at "6.3": "order.sort();" => "order.sort(); order.retain(|it| (-1..=2).contains(&it.0));"; Wrong("Any i32 must work");
    a_banner_under_game_over at "6": "} else if round.timer < 3.0" => "} if round.timer < 3.0"; Wrong("only while the phase is Playing");
    a_table_that_starts_again at "6": CURRENT_WAVE => "(self.wave - 1) % WAVES.len()"; Wrong("in wave 14");
    waves_that_bring_a_lost_game_back at "6": "round.phase == Phase::Playing && round.timer" => "round.timer"; Wrong("the phase is Playing");
}

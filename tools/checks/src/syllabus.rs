//! Which step teaches each rule. A step is named by its title, so renumbering changes nothing here.

use crate::advice::Verdict;
use crate::rule::{Kind, Rule, name_of};
use crate::rules::assignments::*;
use crate::rules::challenges::*;
use crate::rules::part_two::titles::*;
use crate::rules::part_two::*;
use crate::rules::*;
use crate::subject::Subject;

#[rustfmt::skip]
pub fn entries() -> Vec<Entry> {
    let steps = [
        step("An entity with a position", [
            rule(drift::the_game_starts_with_a_position),
            rule(drift::there_is_one_entity).until("Sprites").until("fountain"),
            rule(drift::a_destroyed_entity_loses_its_position),
            rule(drift::a_destroyed_entity_gives_up_its_id),
        ]),
        step("Draw it", [
            rule(drift::an_entity_is_drawn_where_it_is_reported),
            rule(drift::the_square_starts_at_its_place).until("Sprites").until("fountain"),
        ]),
        step("Give it a velocity", [
            rule(drift::the_game_has_velocities),
            rule(drift::a_destroyed_entity_loses_its_velocity),
        ]),
        step("Move it with a system", [
            rule(drift::the_square_drifts_off_the_canvas_at_its_velocity).until("Sprites").until("fountain"),
            rule(drift::an_entity_with_no_velocity_is_skipped).until("Sprites").until("fountain"),
            rule(drift::a_longer_update_moves_things_further),
        ]),
        step("Sprites", [
            rule(sprites::the_game_has_sprites),
            rule(sprites::every_sprite_is_drawn_at_its_place).until(PICTURES),
            rule(sprites::the_sprite_decides_the_size),
            rule(sprites::the_sprite_decides_the_colour).until(PICTURES),
        ]),
        step("The Player marker", [
            rule(ship::the_player_marker_is_on_the_ship_alone),
            rule(ship::destroy_entity_clears_every_bucket),
        ]),
        step("The ship", [
            rule(ship::the_ship_starts_alone_and_at_rest).until(EXHAUST),
        ]),
        step("Steering", [
            rule(ship::an_arrow_moves_the_ship_at_its_speed),
            rule(ship::the_ship_stops_when_the_arrow_is_released),
            rule(ship::both_arrows_cancel_out),
            // In that challenge, a component other than the marker may name the keys.
            rule(ship::only_a_player_is_steered).until("split-controls"),
            rule(ship::the_arrows_set_the_velocity_and_not_the_position).until("split-controls"),
            rule(ship::every_player_is_steered).until("split-controls"),
            rule(ship::any_entity_moves_by_its_velocity),
        ]),
        step("Walls", [
            rule(walls::the_ship_stops_at_each_wall),
            rule(walls::the_ship_leaves_a_wall_at_once),
            rule(walls::the_ship_never_leaves_the_canvas),
            rule(walls::only_a_player_is_clamped),
            rule(walls::every_player_is_clamped),
            rule(walls::a_larger_ship_stops_earlier),
        ]),
        step("The Asteroid marker", [
            rule(asteroids::the_asteroids_bucket_starts_empty),
        ]),
        step("A spawner with a timer", [
            rule(asteroids::an_asteroid_appears_at_every_interval).until(SPLITS),
            rule(asteroids::an_asteroid_starts_above_the_canvas_and_falls_straight).until(SPLITS),
            rule(asteroids::the_arrows_do_not_steer_asteroids).until(SPLITS),
            rule(asteroids::the_timer_keeps_the_time_left_over).until(SPLITS),
            rule(asteroids::a_long_update_drops_several_asteroids).until(SPLITS),
        ]),
        step("Randomness from a seed", [
            rule(asteroids::the_seed_decides_the_asteroids).until(SPLITS),
            rule(asteroids::size_place_and_speed_cover_their_ranges).until(SPLITS),
        ]),
        step("Cleanup", [
            rule(cleanup::an_asteroid_is_destroyed_once_it_is_out_of_sight).until(COMMANDS),
            rule(cleanup::a_destroyed_asteroid_leaves_no_row).until(COMMANDS),
            rule(cleanup::a_destroyed_asteroid_gives_up_its_id).until(COMMANDS),
            rule(cleanup::only_an_asteroid_is_cleaned_up),
        ]),
        step("Hits", [
            rule(collisions::a_hit_destroys_the_asteroid).until(TEAMS),
            rule(collisions::a_graze_is_a_hit_and_a_near_miss_is_not).until(TEAMS),
            rule(collisions::boxes_overlap_only_past_each_others_edges).until(TEAMS),
            rule(collisions::a_hit_is_judged_where_the_ship_is_drawn).until(TEAMS),
            rule(collisions::two_asteroids_can_hit_in_one_update).until(TEAMS),
            rule(collisions::every_player_can_be_hit).until(TEAMS),
        ]),
        step("Lives", [
            rule(round::each_hit_costs_one_life).until(TEAMS),
            rule(round::hits_in_one_update_each_cost_a_life).until(TEAMS),
            rule(round::lives_stop_at_0).until(TEAMS),
            rule(round::one_asteroid_costs_at_most_one_life).until(TEAMS),
            rule(round::the_lives_show_at_the_top_left).until(TEAMS),
        ]),
        step("The score", [
            rule(round::the_score_is_whole_seconds_survived).until(TEAMS),
            rule(round::the_score_shows_at_the_top_right).until(TEAMS),
        ]),
        step("Game over", [
            rule(round::the_world_freezes_at_0_lives).until(TEAMS),
            rule(round::the_frozen_world_is_still_drawn).until(TEAMS),
            rule(round::game_over_shows_in_the_middle).until(TEAMS),
        ]),
        step("Restart", [
            rule(restart::space_restarts_everything).until(TEAMS),
            rule(restart::each_round_has_new_asteroids_that_follow_from_the_seed).until(TEAMS),
            rule(restart::only_a_fresh_press_at_game_over_restarts).until(TEAMS),
        ]),
        step("Name each bucket once", [
            rule(foundations::the_report_counts_the_entities),
        ]),
        step("Sparks", [
            rule(weapons::a_hit_on_the_ship_makes_sparks_that_soon_go),
        ]),
        step("Shots", [
            rule(weapons::space_fires_a_shot_from_the_middle_of_the_ship),
            rule(weapons::the_gun_reloads_whether_space_is_held_or_tapped),
        ]),
        step("One collision system", [
            rule(contact::the_colliders_decide_what_is_a_hit),
            rule(contact::a_shot_hits_an_asteroid_and_is_used_up),
            rule(contact::only_different_teams_collide),
            rule(safety::each_crash_costs_one_life_and_the_asteroid),
            rule(safety::two_asteroids_at_once_cost_two_lives).until(SAFETY),
            rule(ending::game_over_shows_its_message_over_the_world),
            rule(ending::a_fresh_press_of_space_starts_a_round_that_follows_from_the_seed),
        ]),
        step("Health and damage", [
            rule(contact::an_asteroid_takes_as_many_shots_as_it_has_health),
            rule(contact::the_ship_breaks_whatever_it_touches),
        ]),
        step("Events", [
            rule(foundations::a_hit_is_an_event_for_one_update),
            rule(contact::every_hit_scores_and_makes_sparks),
        ]),
        step("Commands", [
            rule(foundations::a_command_destroys_a_fallen_asteroid),
            rule(contact::each_entity_that_breaks_is_one_event),
        ]),
        step("Asteroids that split", [
            rule(spawner::each_class_has_its_size_and_its_rows),
            rule(spawner::asteroids_fall_at_the_new_pace_and_reach_the_corners).until(WAVES),
            rule(contact::a_broken_asteroid_leaves_two_pieces_of_the_next_class),
            rule(contact::an_asteroid_splits_once_however_it_breaks),
        ]),
        step("Safe for a moment", [
            rule(safety::nothing_touches_the_ship_for_2_seconds_after_a_hit),
            rule(safety::two_asteroids_at_once_cost_one_life),
            rule(safety::any_safe_entity_blinks_and_cannot_be_hit),
        ]),
        step("Missiles", [
            rule(weapons::up_launches_a_missile_from_the_middle_of_the_ship),
            rule(contact::a_missile_breaks_a_large_asteroid),
            rule(weapons::a_missile_goes_first_and_the_gun_then_reloads),
        ]),
        step("A missile that homes", [
            rule(homing::a_missile_chooses_the_nearest_enemy_on_the_canvas),
            rule(homing::a_missile_turns_toward_the_middle_of_its_target),
            rule(homing::a_missile_on_top_of_its_target_still_hits),
            rule(homing::a_missile_flies_on_when_its_target_is_gone),
        ]),
        step("A mine", [
            rule(homing::a_mine_starts_above_the_canvas_and_lasts_10_seconds),
            rule(spawner::some_asteroids_come_with_a_mine).until(WAVES),
            rule(homing::a_mine_chases_the_ship_and_costs_a_life),
            rule(homing::a_mine_takes_three_shots),
        ]),
        step("Pictures", [
            rule(looks::the_background_is_drawn_first),
            rule(looks::each_entity_is_drawn_with_its_picture),
        ]),
        step("Animation", [
            rule(looks::an_animation_shows_the_frame_for_its_age),
            rule(looks::whatever_breaks_leaves_an_explosion_that_plays_once),
        ]),
        step("Draw order", [
            rule(looks::a_higher_layer_is_drawn_over_a_lower_one),
        ]),
        step("An exhaust", [
            rule(exhaust::an_exhaust_is_always_just_below_its_parent),
            rule(exhaust::children_are_destroyed_with_their_parent),
        ]),
        step("Sound", [
            rule(sound::the_music_plays_until_game_over),
            rule(sound::each_event_has_its_sound),
        ]),
        step("Waves", [
            rule(spawner::a_new_wave_begins_every_25_seconds),
            rule(spawner::the_spawner_follows_the_table),
            rule(spawner::each_wave_is_announced_for_3_seconds),
        ]),
        step("The finishing touches", [
            rule(ending::each_wave_gives_a_life_up_to_five),
            rule(ending::the_top_shows_the_lives_as_ships_and_the_wave),
            rule(ending::the_ship_explodes_and_the_asteroids_fall_on),
        ]),
        challenge("second-player", [
            rule(second_player::a_second_ship_starts_at_its_own_place),
            rule(second_player::the_arrows_move_the_second_ship_too).until("split-controls"),
        ]),
        challenge("flame", [
            rule(flame::a_flame_burns_under_a_moving_ship),
            rule(flame::a_ship_at_rest_has_no_flame),
        ]),
        challenge("split-controls", [
            rule(split_controls::each_ship_has_its_own_keys),
            rule(split_controls::the_second_ship_keeps_its_walls),
        ]),
        challenge("fly", [
            rule(fly::up_and_down_move_the_ship),
            rule(fly::a_diagonal_is_no_faster),
            rule(fly::the_ship_stops_at_the_top_and_the_bottom),
        ]),
        challenge("jump", [
            rule(jump::space_starts_a_jump_that_gravity_ends),
            rule(jump::there_is_no_jump_in_the_air),
            rule(jump::every_jump_is_like_the_first),
        ]),
        challenge("mouse", [
            rule(mouse::a_click_steers_the_ship_there_without_overshoot),
            rule(mouse::each_click_replaces_the_last),
            rule(mouse::an_arrow_cancels_the_steering),
            rule(mouse::a_wall_ends_the_steering),
        ]),
        challenge("shield", [
            rule(shield::the_game_starts_with_no_power_up_and_no_shield),
            rule(shield::a_power_up_falls_at_every_interval),
            rule(shield::power_ups_fall_anywhere_between_the_walls),
            rule(shield::power_ups_do_not_change_a_seeds_asteroids),
            rule(shield::a_missed_power_up_is_cleaned_up),
            rule(shield::a_power_up_is_caught_from_any_side_every_time),
            rule(shield::a_shield_lasts_its_time_and_is_drawn_until_then),
            rule(shield::a_shield_absorbs_the_hits_on_its_own_ship),
        ]),
        challenge("lasers", [
            rule(lasers::space_fires_a_laser_up_from_the_nose),
            rule(lasers::a_ship_must_reload_between_shots),
            rule(lasers::a_laser_that_misses_is_cleaned_up_at_the_top),
            rule(lasers::a_laser_and_an_asteroid_destroy_each_other),
        ]),
        assignment("fountain", [
            rule(fountain::five_squares_start_in_a_row),
            rule(fountain::three_squares_fall_back_and_two_fly_on),
            rule(fountain::gravity_uses_dt),
            rule(fountain::a_new_component_says_which_squares_fall),
            rule(fountain::a_destroyed_square_loses_its_new_row),
        ]),
        assignment("dash", [
            rule(dash::space_doubles_the_speed),
            rule(dash::a_full_tank_lasts_one_second),
            rule(dash::the_tank_refills_in_three_seconds),
            rule(dash::the_walls_hold_a_dashing_ship),
            rule(dash::the_fuel_is_a_component),
            rule(dash::a_bar_above_the_ship_shows_the_fuel),
        ]),
        assignment("stars", [
            rule(stars::five_stars_appear_every_second),
            rule(stars::a_star_starts_above_the_canvas_and_falls),
            rule(stars::a_star_is_destroyed_where_asteroids_are),
            rule(stars::stars_fall_anywhere_between_the_walls),
            rule(stars::a_seed_gives_the_same_stars_and_its_old_asteroids),
        ]),
        assignment("title-screen", [
            rule(title_screen::nothing_moves_until_space_is_pressed),
            rule(title_screen::the_title_screen_is_a_phase_with_text_of_its_own),
            rule(title_screen::the_first_round_has_the_seeds_old_asteroids),
            rule(title_screen::the_best_score_is_kept_and_shown),
        ]),
    ];
    steps.into_iter().flatten().collect()
}

/// Every rule, in the order in which it is tried.
pub fn syllabus() -> Vec<Rule> {
    entries().into_iter().map(|entry| entry.rule).collect()
}

pub struct Entry {
    pub rule: Rule,
    pub function: Box<dyn Fn(&Subject) -> Verdict>,
}

impl Entry {
    /// Ends the rule at a later step or a challenge, which then needs a sign in `signs.rs`.
    fn until(mut self, title: &'static str) -> Entry {
        self.rule.until.push(title);
        self
    }
}

fn rule<R: Fn(&Subject) -> Verdict + 'static>(function: R) -> Entry {
    let rule = Rule {
        step: "",
        kind: Kind::Step,
        until: Vec::new(),
        function_name: name_of::<R>(),
    };
    let function = Box::new(function);
    Entry { rule, function }
}

fn step<const N: usize>(title: &'static str, entries: [Entry; N]) -> Vec<Entry> {
    list(title, Kind::Step, entries.into())
}

fn challenge<const N: usize>(name: &'static str, entries: [Entry; N]) -> Vec<Entry> {
    list(name, Kind::Challenge, entries.into())
}

fn assignment<const N: usize>(name: &'static str, entries: [Entry; N]) -> Vec<Entry> {
    list(name, Kind::Assignment, entries.into())
}

fn list(title: &'static str, kind: Kind, mut entries: Vec<Entry>) -> Vec<Entry> {
    for entry in &mut entries {
        (entry.rule.step, entry.rule.kind) = (title, kind);
    }
    entries
}

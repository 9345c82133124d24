//! Which step teaches each rule. A step is named by its title, so renumbering changes nothing here.

use crate::rule::{Kind, Rule};
use crate::rules::assignments::*;
use crate::rules::challenges::*;
use crate::rules::part_two::titles::*;
use crate::rules::part_two::*;
use crate::rules::*;
use crate::subject::Subject;

/// `until` ends a rule at a later step or a challenge, which then needs a sign in `signs.rs`.
macro_rules! syllabus {
    ($($kind:ident $step:literal { $($topic:ident::$rule:ident $(until [$($until:expr),*])?,)* })*) => {
        /// Every rule, in the order in which it is tried.
        pub const SYLLABUS: &[Rule<Subject>] = &[$($(Rule {
            step: $step,
            kind: Kind::$kind,
            until: &[$($($until),*)?],
            function_name: stringify!($rule),
            function: $topic::$rule,
        },)*)*];
    };
}

syllabus! {
    Step "An entity with a position" {
        drift::the_game_starts_with_a_position,
        drift::there_is_one_entity until ["Sprites", "fountain"],
        drift::a_destroyed_entity_loses_its_position,
        drift::a_destroyed_entity_gives_up_its_id,
    }
    Step "Draw it" {
        drift::an_entity_is_drawn_where_it_is_reported,
        drift::the_square_starts_at_its_place until ["Sprites", "fountain"],
    }
    Step "Give it a velocity" {
        drift::the_game_has_velocities,
        drift::a_destroyed_entity_loses_its_velocity,
    }
    Step "Move it with a system" {
        drift::the_square_drifts_off_the_canvas_at_its_velocity until ["Sprites", "fountain"],
        drift::an_entity_with_no_velocity_is_skipped until ["Sprites", "fountain"],
        drift::a_longer_update_moves_things_further,
    }
    Step "Sprites" {
        sprites::the_game_has_sprites,
        sprites::every_sprite_is_drawn_at_its_place until [PICTURES],
        sprites::the_sprite_decides_the_size,
        sprites::the_sprite_decides_the_colour until [PICTURES],
    }
    Step "The Player marker" {
        ship::the_player_marker_is_on_the_ship_alone,
        ship::destroy_entity_clears_every_bucket,
    }
    Step "The ship" {
        ship::the_ship_starts_alone_and_at_rest until [EXHAUST],
    }
    Step "Steering" {
        ship::an_arrow_moves_the_ship_at_its_speed,
        ship::the_ship_stops_when_the_arrow_is_released,
        ship::both_arrows_cancel_out,
        // In that challenge, a component other than the marker may name the keys.
        ship::only_a_player_is_steered until ["split-controls"],
        ship::the_arrows_set_the_velocity_and_not_the_position until ["split-controls"],
        ship::every_player_is_steered until ["split-controls"],
        ship::any_entity_moves_by_its_velocity,
    }
    Step "Walls" {
        walls::the_ship_stops_at_each_wall,
        walls::the_ship_leaves_a_wall_at_once,
        walls::the_ship_never_leaves_the_canvas,
        walls::only_a_player_is_clamped,
        walls::every_player_is_clamped,
        walls::a_larger_ship_stops_earlier,
    }
    Step "The Asteroid marker" {
        asteroids::the_asteroids_bucket_starts_empty,
    }
    Step "A spawner with a timer" {
        asteroids::an_asteroid_appears_at_every_interval until [SPLITS],
        asteroids::an_asteroid_starts_above_the_canvas_and_falls_straight until [SPLITS],
        asteroids::the_arrows_do_not_steer_asteroids until [SPLITS],
        asteroids::the_timer_keeps_the_time_left_over until [SPLITS],
        asteroids::a_long_update_spawns_several_asteroids until [SPLITS],
    }
    Step "Randomness from a seed" {
        asteroids::the_seed_decides_the_asteroids until [SPLITS],
        asteroids::size_place_and_speed_cover_their_ranges until [SPLITS],
    }
    Step "Cleanup" {
        cleanup::an_asteroid_is_destroyed_once_it_is_out_of_sight until [COMMANDS],
        cleanup::a_destroyed_asteroid_leaves_no_row until [COMMANDS],
        cleanup::a_destroyed_asteroid_gives_up_its_id until [COMMANDS],
        cleanup::only_an_asteroid_is_cleaned_up,
    }
    Step "Hits" {
        collisions::a_hit_destroys_the_asteroid until [TEAMS],
        collisions::a_graze_is_a_hit_and_a_near_miss_is_not until [TEAMS],
        collisions::boxes_overlap_only_past_each_others_edges until [TEAMS],
        collisions::a_hit_is_judged_where_the_ship_is_drawn until [TEAMS],
        collisions::two_asteroids_can_hit_in_one_update until [TEAMS],
        collisions::every_player_can_be_hit until [TEAMS],
    }
    Step "Lives" {
        round::each_hit_costs_one_life until [TEAMS],
        round::hits_in_one_update_each_cost_a_life until [TEAMS],
        round::lives_stop_at_0 until [TEAMS],
        round::one_asteroid_costs_at_most_one_life until [TEAMS],
        round::the_lives_show_at_the_top_left until [TEAMS],
    }
    Step "The score" {
        round::the_score_is_whole_seconds_survived until [TEAMS],
        round::the_score_shows_at_the_top_right until [TEAMS],
    }
    Step "Game over" {
        round::the_world_freezes_at_0_lives until [TEAMS],
        round::the_frozen_world_is_still_drawn until [TEAMS],
        round::game_over_shows_in_the_middle until [TEAMS],
    }
    Step "Restart" {
        restart::space_restarts_everything until [TEAMS],
        restart::each_round_has_new_asteroids_that_follow_from_the_seed until [TEAMS],
        restart::only_a_fresh_press_at_game_over_restarts until [TEAMS],
    }
    Step "Name each bucket once" {
        foundations::the_report_counts_the_entities,
    }
    Step "Sparks" {
        weapons::a_hit_on_the_ship_makes_sparks_that_soon_go,
    }
    Step "Shots" {
        weapons::space_fires_a_shot_from_the_centre_of_the_ship,
        weapons::the_gun_reloads_whether_space_is_held_or_tapped,
    }
    Step "One collision system" {
        contact::the_colliders_decide_what_is_a_hit,
        contact::a_shot_hits_an_asteroid_and_is_used_up,
        contact::only_different_teams_collide,
        safety::each_crash_costs_one_life_and_the_asteroid,
        safety::two_asteroids_at_once_cost_two_lives until [SAFETY],
        ending::game_over_shows_its_message_over_the_world,
        ending::a_fresh_press_of_space_starts_a_round_that_follows_from_the_seed,
    }
    Step "Health and damage" {
        contact::an_asteroid_takes_as_many_shots_as_it_has_health,
        contact::the_ship_breaks_whatever_it_touches,
    }
    Step "Events" {
        foundations::a_hit_is_an_event_for_one_update,
        contact::every_hit_scores_and_makes_sparks,
    }
    Step "Commands" {
        foundations::a_command_destroys_a_fallen_asteroid,
        contact::each_entity_that_breaks_is_one_event,
    }
    Step "Asteroids that split" {
        spawner::each_class_has_its_size_and_its_rows,
        spawner::asteroids_fall_at_the_new_pace_and_reach_the_corners until [WAVES],
        contact::a_broken_asteroid_leaves_two_pieces_of_the_next_class,
        contact::an_asteroid_splits_once_however_it_breaks,
    }
    Step "Safe for a moment" {
        safety::nothing_touches_the_ship_for_2_seconds_after_a_hit,
        safety::two_asteroids_at_once_cost_one_life,
        safety::any_safe_entity_blinks_and_cannot_be_hit,
    }
    Step "Missiles" {
        weapons::up_launches_a_missile_from_the_centre_of_the_ship,
        contact::a_missile_breaks_a_large_asteroid,
        weapons::a_missile_goes_first_and_the_gun_then_reloads,
    }
    Step "A missile that homes" {
        homing::a_missile_chooses_the_nearest_enemy_on_the_canvas,
        homing::a_missile_turns_toward_the_centre_of_its_target,
        homing::a_missile_on_top_of_its_target_still_hits,
        homing::a_missile_flies_on_when_its_target_is_gone,
    }
    Step "A mine" {
        homing::a_mine_starts_above_the_canvas_and_lasts_10_seconds,
        spawner::some_asteroids_come_with_a_mine until [WAVES],
        homing::a_mine_chases_the_ship_and_costs_a_life,
        homing::a_mine_takes_three_shots,
    }
    Step "Pictures" {
        looks::the_background_is_drawn_first,
        looks::each_entity_is_drawn_with_its_picture,
    }
    Step "Animation" {
        looks::an_animation_shows_the_frame_for_its_age,
        looks::whatever_breaks_leaves_an_explosion_that_plays_once,
    }
    Step "Draw order" {
        looks::a_higher_layer_is_drawn_over_a_lower_one,
    }
    Step "An exhaust" {
        exhaust::an_exhaust_is_always_just_below_its_parent,
        exhaust::children_are_destroyed_with_their_parent,
    }
    Step "Sound" {
        sound::the_music_plays_until_game_over,
        sound::each_event_has_its_sound,
    }
    Step "Waves" {
        spawner::a_new_wave_begins_every_25_seconds,
        spawner::the_spawner_follows_the_table,
        spawner::each_wave_is_announced_for_3_seconds,
    }
    Step "The finishing touches" {
        ending::each_wave_gives_a_life_up_to_five,
        ending::the_top_shows_the_lives_as_ships_and_the_wave,
        ending::the_ship_explodes_and_the_asteroids_fall_on,
    }
    Challenge "second-player" {
        second_player::a_second_ship_starts_at_its_own_place,
        second_player::the_arrows_move_the_second_ship_too until ["split-controls"],
    }
    Challenge "flame" {
        flame::a_flame_burns_under_a_moving_ship,
        flame::a_ship_at_rest_has_no_flame,
    }
    Challenge "split-controls" {
        split_controls::each_ship_has_its_own_keys,
        split_controls::the_second_ship_keeps_its_walls,
    }
    Challenge "fly" {
        fly::up_and_down_move_the_ship,
        fly::a_diagonal_is_no_faster,
        fly::the_ship_stops_at_the_top_and_the_bottom,
    }
    Challenge "jump" {
        jump::space_starts_a_jump_that_gravity_ends,
        jump::there_is_no_jump_in_the_air,
        jump::every_jump_is_like_the_first,
    }
    Challenge "mouse" {
        mouse::a_click_steers_the_ship_there_without_overshoot,
        mouse::each_click_replaces_the_last,
        mouse::an_arrow_cancels_the_steering,
        mouse::a_wall_ends_the_steering,
    }
    Challenge "shield" {
        shield::the_game_starts_with_no_power_up_and_no_shield,
        shield::a_power_up_falls_at_every_interval,
        shield::power_ups_fall_anywhere_between_the_walls,
        shield::power_ups_do_not_change_a_seeds_asteroids,
        shield::a_missed_power_up_is_cleaned_up,
        shield::a_power_up_is_caught_from_any_side_every_time,
        shield::a_shield_lasts_its_time_and_is_drawn_until_then,
        shield::a_shield_absorbs_the_hits_on_its_own_ship,
    }
    Challenge "lasers" {
        lasers::space_fires_a_laser_up_from_the_nose,
        lasers::a_ship_must_reload_between_shots,
        lasers::a_laser_that_misses_is_cleaned_up_at_the_top,
        lasers::a_laser_and_an_asteroid_destroy_each_other,
    }
    Assignment "fountain" {
        fountain::five_squares_start_in_a_row,
        fountain::three_squares_fall_back_and_two_fly_on,
        fountain::gravity_uses_dt,
        fountain::a_new_component_says_which_squares_fall,
        fountain::a_destroyed_square_loses_its_new_row,
    }
    Assignment "dash" {
        dash::space_doubles_the_speed,
        dash::a_full_tank_lasts_one_second,
        dash::the_tank_refills_in_three_seconds,
        dash::the_walls_hold_a_dashing_ship,
        dash::the_fuel_is_a_component,
        dash::a_bar_above_the_ship_shows_the_fuel,
    }
    Assignment "stars" {
        stars::five_stars_appear_every_second,
        stars::a_star_starts_above_the_canvas_and_falls,
        stars::a_star_is_destroyed_where_asteroids_are,
        stars::stars_fall_anywhere_between_the_walls,
        stars::a_seed_gives_the_same_stars_and_its_old_asteroids,
    }
    Assignment "title-screen" {
        title_screen::nothing_moves_until_space_is_pressed,
        title_screen::the_title_screen_is_a_phase_with_text_of_its_own,
        title_screen::the_first_round_has_the_seeds_old_asteroids,
        title_screen::the_best_score_is_kept_and_shown,
    }
}

//! The rules of the game as this unit leaves it, each under the step that teaches it.
//! They are written once, in `tools/checks`, and they judge learners' games too.

checks::rules! {
    unit4_collisions::AsteroidDodge;

    step_1_4 {
        drift::every_entity_moves_by_its_velocity,
    }
    step_2_1 {
        sprites::every_entity_is_drawn_as_its_sprite_says,
    }
    step_2_2 {
        ship::exactly_one_entity_is_a_player,
    }
    step_2_3 {
        ship::the_ship_starts_alone_and_at_rest,
    }
    step_2_4 {
        ship::an_arrow_moves_the_ship_at_400,
        ship::both_arrows_cancel_out,
        ship::the_ship_stops_when_the_arrow_is_released,
    }
    step_2_5 {
        ship::the_ship_stops_at_the_left_wall,
        ship::the_ship_stops_at_the_right_wall,
        ship::the_ship_leaves_a_wall_at_once,
        ship::the_ship_never_leaves_the_canvas,
    }
    step_3_1 {
        asteroids::the_asteroids_bucket_starts_empty,
    }
    step_3_2 {
        asteroids::an_asteroid_appears_every_half_second,
        asteroids::an_asteroid_starts_above_the_canvas_and_falls_straight,
        asteroids::the_arrows_do_not_steer_asteroids,
    }
    step_3_3 {
        asteroids::the_seed_decides_the_asteroids,
        asteroids::size_place_and_speed_cover_their_ranges,
    }
    step_3_4 {
        asteroids::an_asteroid_is_destroyed_once_it_is_below_650,
        asteroids::a_destroyed_entity_leaves_no_row,
    }
    step_4_1 {
        collisions::a_hit_destroys_the_asteroid,
        collisions::a_graze_is_a_hit_and_a_near_miss_is_not,
    }
    step_4_2 {
        round::each_hit_costs_one_of_three_lives,
        round::lives_stop_at_0,
        round::the_lives_show_at_the_top_left,
    }
    step_4_3 {
        round::the_score_is_whole_seconds_survived,
        round::the_score_shows_at_the_top_right,
    }
    step_4_4 {
        round::the_world_freezes_at_0_lives,
        round::game_over_shows_in_the_middle,
    }
    step_4_5 {
        round::space_restarts_everything,
        round::a_restarted_game_still_follows_from_the_seed,
        round::space_held_from_play_does_not_restart,
    }
}

//! The rules of the game as this unit leaves it, each under the step that teaches it.
//! They are written once, in `tools/checks`, and they judge learners' games too.

checks::rules! {
    unit2_player::AsteroidDodge;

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
}

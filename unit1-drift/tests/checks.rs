//! The rules of the game as this unit leaves it, each under the step that teaches it.
//! They are written once, in `tools/checks`, and they judge learners' games too.

checks::rules! {
    unit1_drift::AsteroidDodge;

    step_1_1 {
        drift::one_entity_starts_at_100_100,
    }
    step_1_2 {
        drift::the_entity_is_drawn_as_a_square_of_30,
    }
    step_1_3 {
        drift::the_entity_has_the_velocity_60_40,
    }
    step_1_4 {
        drift::every_entity_moves_by_its_velocity,
        drift::the_square_drifts_off_the_canvas,
    }
}

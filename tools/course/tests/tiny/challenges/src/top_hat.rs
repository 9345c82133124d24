pub const HEIGHT: f32 = 2.0 * crate::hat::HEIGHT;

pub const HEIGHT: f32 = 3.0;

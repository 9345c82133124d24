//! Where the sprites of the `pictures` section are.

/// The top-left corners of `count` sprites, scattered over the canvas and a little past its edges.
pub fn corners(count: usize) -> impl Iterator<Item = (f32, f32)> {
    (0..count as i32).map(|it| ((it * 389 % 823 - 23) as f32, (it * 241 % 619 - 19) as f32))
}

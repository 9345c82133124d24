//! Where the sprites of the `pictures` section are.

/// The top-left corners of `count` sprites, scattered over the canvas and a little past its edges.
pub fn corners(count: usize) -> impl Iterator<Item = (i32, i32)> {
    (0..count as i32).map(|index| (index * 389 % 823 - 23, index * 241 % 619 - 19))
}

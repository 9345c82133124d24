//! Takes the place of `println!` in the lessons' games, so that a reader sees what they print.

#[macro_export]
macro_rules! println {
    () => { ::engine::harness::print_in_page("") };
    ($($arguments:tt)+) => { ::engine::harness::print_in_page(&format!($($arguments)+)) };
}

//! The challenges' rules, one file each.

pub mod flame;
pub mod fly;
pub mod jump;
pub mod lasers;
pub mod mouse;
pub mod second_player;
pub mod shield;
pub mod split_controls;

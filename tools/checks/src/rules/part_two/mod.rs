//! The rules of units 5 and 6. Each sets up a short case in an [`Arena`](arena::Arena).

mod arena;
pub mod contact;
pub mod ending;
pub mod exhaust;
pub mod foundations;
pub mod homing;
pub mod looks;
pub mod safety;
pub mod sound;
pub mod spawner;
pub mod titles;
pub mod weapons;

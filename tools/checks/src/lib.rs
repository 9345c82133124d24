//! The rules of Asteroid Dodge, each written once. A unit's `tests/checks.rs` lists those that
//! hold for it, under the step that teaches them.
//!
//! The same rules judge learners' code. So they see a game only through the engine's seam, assume
//! no particular random sequence, allow a timer one update either way, and fail with [`Advice`].

mod advice;
pub mod asteroids;
pub mod collisions;
pub mod drift;
mod probe;
mod random_play;
pub mod round;
pub mod ship;
mod sight;
pub mod sprites;

pub use advice::{Advice, Verdict};
pub use probe::{NewGame, RECORD_TO, boxed};
pub use random_play::random_replay;

/// Makes a test of each rule, named `step_2_4::the_rule`. `cargo course check` reads the step
/// from that name.
#[macro_export]
macro_rules! rules {
    ($game:ty; $($step:ident { $($topic:ident::$rule:ident,)* })*) => {
        $(mod $step {
            $(#[test]
            fn $rule() -> $crate::Verdict {
                $crate::$topic::$rule($crate::boxed::<$game>)?;
                // An exit code of 0 proves nothing: the game may have called `exit` itself.
                eprintln!("the rule holds");
                Ok(())
            })*
        })*
    };
}

//! `cargo course check`, `watch` and `marks`: the rules in `tools/checks`, tried on a game.

mod findings;
mod hints;
mod judge;
mod marks;
mod report;
mod trial;
mod watch;

pub use findings::Verdict;
pub use marks::marks;
pub use report::Report;
pub use trial::{Request, check};
pub use watch::watch;

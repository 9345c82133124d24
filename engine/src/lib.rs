//! What every game of the Asteroid Dodge course is built on.
//!
//! Implement [`Game`] and pass the type to [`run`]. The engine supplies the window, the clock,
//! pictures, sound, the command line, replays and the inspector. It knows nothing about a game's
//! components, systems or logic.
//!
//! ```no_run
//! use engine::{Canvas, Color, Game, Input, Key, Report};
//!
//! struct Slider {
//!     x: f32,
//! }
//!
//! impl Game for Slider {
//!     fn new(_seed: u64) -> Self {
//!         Self { x: 0.0 }
//!     }
//!
//!     fn update(&mut self, input: &Input, dt: f32) {
//!         if input.is_down(Key::Right) {
//!             self.x += 100.0 * dt;
//!         }
//!     }
//!
//!     fn draw(&self, canvas: &mut Canvas) {
//!         canvas.rect(self.x, 280.0, 40.0, 40.0, Color::WHITE);
//!     }
//!
//!     fn inspect(&self, report: &mut Report) {
//!         report.value("x", &self.x);
//!     }
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     engine::run::<Slider>("Slider")
//! }
//! ```

#![warn(missing_docs)]

mod asked;
mod asset;
mod canvas;
mod error;
mod game;
mod id;
mod input;
mod inspector;
mod playback;
mod recent;
mod replay;
mod report;
mod session;
mod sound;

cfg_select! {
    target_arch = "wasm32" => {
        mod web;
        pub use web::run;
    }
    _ => {
        mod desktop;
        pub use desktop::run;
    }
}

pub use canvas::{Canvas, Color, HEIGHT, Picture, Text, WIDTH};
pub use game::{Game, UPDATES_PER_SECOND};
pub use input::{Input, Key};
pub use report::Report;
pub use sound::{Sound, Speaker};

/// What tests, the checks and the front ends drive a game with. A game needs none of it.
#[doc(hidden)]
pub mod harness {
    pub use crate::asked::Asked;
    pub use crate::canvas::{Drawn, Image, PictureFile, Shape, encode_png};
    #[cfg(not(target_arch = "wasm32"))]
    pub use crate::desktop::{Runaway, Watchdog};
    pub use crate::error::Error;
    pub use crate::game::DT;
    pub use crate::id::{EntityId, Id};
    pub use crate::input::Controls;
    pub use crate::inspector::draw_inspector;
    pub use crate::playback::{Event, Hotkey, NewGame, Playback, Record};
    pub use crate::recent::RecentEvent;
    pub use crate::replay::{Recorder, Replay};
    pub use crate::report::{Bucket, Events, Place, Row, Value};
    pub use crate::session::Session;
    #[cfg(target_arch = "wasm32")]
    pub use crate::web::{page_options, print_in_page, run_in_page};
}

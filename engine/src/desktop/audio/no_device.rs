//! What takes the place of the device when the `sound` feature is off, or the toolchain is MinGW.

use crate::Speaker;
use crate::error::Error;

pub enum Device {}

impl Device {
    pub fn open() -> Result<Self, &'static str> {
        if cfg!(all(windows, target_env = "gnu")) {
            return Err("on Windows, sound needs Rust's default toolchain (MSVC), and not MinGW");
        }
        Err("the engine's `sound` feature is off. \
             In Cargo.toml, add `features = [\"sound\"]` to dodge-engine")
    }

    pub fn play(&self, _: Option<Speaker>) -> Result<(), Error> {
        match *self {}
    }
}

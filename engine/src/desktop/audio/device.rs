//! The system's sound device, through the miniaudio library.

use std::fs::{self, File};
use std::sync::{Arc, Mutex, PoisonError};

use maudio::MaResult;
use maudio::backend::Backend;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

use super::mixer::{CHANNELS, Mixer, SAMPLE_RATE};
use crate::Speaker;
use crate::error::Error;

pub struct Device {
    /// The device has a thread of its own, which takes samples from this.
    mixer: Arc<Mutex<Mixer>>,
    _device: maudio::device::Device<f32>,
}

impl Device {
    pub fn open() -> Result<Self, &'static str> {
        Self::start().map_err(|_| "no sound device could be opened")
    }

    fn start() -> MaResult<Self> {
        let context = ContextBuilder::new()
            .preferred_backends(backends())
            .build()?;
        let mixer = Arc::<Mutex<Mixer>>::default();
        let shared = Arc::clone(&mixer);
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS)
            .sample_rate(SAMPLE_RATE)
            .with_callback(move |_, samples| {
                let mut mixer = shared.lock().unwrap_or_else(PoisonError::into_inner);
                mixer.fill(samples);
            })?;
        device.device_start()?;
        Ok(Self {
            mixer,
            _device: device,
        })
    }

    pub fn play(&self, speaker: Option<Speaker>) -> Result<(), Error> {
        let mut mixer = self.mixer.lock().unwrap_or_else(PoisonError::into_inner);
        mixer.play(speaker)
    }
}

/// The sound systems to try. miniaudio skips those of other operating systems. Its own list also
/// has JACK, and always has ALSA, and both print many lines of errors when they cannot play.
fn backends() -> Vec<Backend> {
    let mut backends = vec![Backend::Wasapi, Backend::CoreAudio, Backend::PulseAudio];
    let mut alsa_files = fs::read_dir("/dev/snd").into_iter().flatten().flatten();
    let is_usable_card = |file: fs::DirEntry| {
        file.file_name().as_encoded_bytes().starts_with(b"control")
            && File::open(file.path()).is_ok()
    };
    if alsa_files.any(is_usable_card) {
        backends.push(Backend::Alsa);
    }
    backends
}

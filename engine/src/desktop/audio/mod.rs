//! Sound in a window. The device is opened at the first sound, so a silent game never opens one.

cfg_select! {
    all(feature = "sound", not(all(windows, target_env = "gnu"))) => {
        mod device;
        mod mixer;
    }
    _ => {
        #[path = "no_device.rs"]
        mod device;
    }
}

use super::output::print_note;
use crate::Speaker;
use crate::error::Error;
use device::Device;

pub(super) enum Audio {
    NotOpened,
    Open(Device),
    Off,
}

impl Audio {
    /// Plays what [`take_sounds`](crate::playback::Playback::take_sounds) returned.
    pub fn play(&mut self, speaker: Option<Speaker>) -> Result<(), Error> {
        let has_sound = speaker.as_ref().is_some_and(|it| *it != Speaker::default());
        if has_sound && matches!(self, Self::NotOpened) {
            *self = Device::open().map(Self::Open).unwrap_or_else(|reason| {
                print_note(&format_args!("playing without sound, because {reason}"));
                Self::Off
            });
        }
        match self {
            Self::Open(device) => device.play(speaker),
            Self::NotOpened | Self::Off => Ok(()),
        }
    }
}

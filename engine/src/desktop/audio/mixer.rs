//! Adds up the sounds that are playing. Each is decoded as it plays, so long music starts at once.

use maudio::audio::sample_rate::SampleRate;
use maudio::data_source::sources::decoder::{Borrowed, Decoder, DecoderBuilder, DecoderOps};

use crate::error::Error;
use crate::{Sound, Speaker};

/// The decoder converts every file to this format.
pub const CHANNELS: u32 = 2;
pub const SAMPLE_RATE: SampleRate = SampleRate::Sr48000;

#[derive(Default)]
pub struct Mixer {
    /// Oldest first.
    sounds: Vec<Voice>,
    music: Option<Voice>,
    paused: bool,
}

impl Mixer {
    /// Starts the speaker's sounds and follows its music. `None` is a pause.
    pub fn play(&mut self, speaker: Option<Speaker>) -> Result<(), Error> {
        self.paused = speaker.is_none();
        let Some(speaker) = speaker else {
            self.sounds.clear();
            return Ok(());
        };
        for sound in speaker.played {
            if self.sounds.len() == Speaker::MAX_SOUNDS {
                self.sounds.remove(0);
            }
            self.sounds.push(Voice::new(sound)?);
        }
        match (&mut self.music, speaker.music) {
            // Only its volume can have changed, so it goes on from where it is.
            (Some(voice), Some(music)) if voice.sound.name == music.name => voice.sound = music,
            (_, music) => self.music = music.map(Voice::new).transpose()?,
        }
        Ok(())
    }

    /// Writes the next samples, with left and right in turn.
    pub fn fill(&mut self, samples: &mut [f32]) {
        samples.fill(0.0);
        self.sounds
            .retain_mut(|voice| voice.add_to(samples) == samples.len());
        if let (Some(music), false) = (&mut self.music, self.paused) {
            let mut filled = music.add_to(samples);
            while filled < samples.len() && music.decoder.seek_to_pcm_frame(0).is_ok() {
                match music.add_to(&mut samples[filled..]) {
                    0 => break,
                    added => filled += added,
                }
            }
        }
    }
}

/// One sound that is playing.
struct Voice {
    sound: Sound,
    decoder: Decoder<f32, Borrowed<'static>>,
    decoded: Vec<f32>,
}

impl Voice {
    fn new(sound: Sound) -> Result<Self, Error> {
        let mut builder = DecoderBuilder::new_f32();
        builder.channels(CHANNELS).sample_rate(SAMPLE_RATE);
        let decoder = builder.from_memory(sound.bytes).map_err(|_| {
            let advice = "export it again from a sound editor";
            Error(format!("assets/{sound:?} is a damaged WAV file: {advice}"))
        })?;
        Ok(Self {
            sound,
            decoder,
            decoded: Vec::new(),
        })
    }

    /// Adds its next samples to `samples`, and returns how many. They are fewer at its end.
    fn add_to(&mut self, samples: &mut [f32]) -> usize {
        self.decoded.resize(samples.len(), 0.0);
        let frames = self.decoder.read_pcm_frames_into(&mut self.decoded);
        let count = frames.unwrap_or(0) * CHANNELS as usize;
        for (sample, decoded) in samples.iter_mut().zip(&self.decoded[..count]) {
            *sample += decoded * self.sound.volume;
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A WAV file of `frames` frames, whose every sample is `sample`.
    fn wav(encoding: u16, channels: u16, rate: u32, sample: &[u8], frames: usize) -> Sound {
        let (bits, frame) = (sample.len() as u16 * 8, sample.len() as u16 * channels);
        let mut format = [encoding, channels].map(u16::to_le_bytes).concat();
        format.extend(
            [rate, rate * u32::from(frame)]
                .map(u32::to_le_bytes)
                .concat(),
        );
        format.extend([frame, bits].map(u16::to_le_bytes).concat());
        if encoding == 0xfffe {
            format.extend([22, bits, 0, 0, 1].map(u16::to_le_bytes).concat());
            format.extend(b"\0\0\0\0\x10\0\x80\0\0\xaa\0\x38\x9b\x71");
        }
        let chunk = |name: &[u8], contents: &[u8]| {
            let length = (contents.len() as u32).to_le_bytes();
            [name, &length, contents, &[0][..contents.len() % 2]].concat()
        };
        let data = sample.repeat(frames * usize::from(channels));
        let chunks = [
            chunk(b"JUNK", b"odd"),
            chunk(b"fmt ", &format),
            chunk(b"data", &data),
        ];
        let file = chunk(b"RIFF", &[b"WAVE", &chunks.concat()[..]].concat());
        Sound::new("a.wav", "assets/a.wav", file.leak())
    }

    /// 100 frames at a level of one half.
    fn half() -> Sound {
        wav(1, 1, 48_000, &[0, 0x40], 100)
    }

    fn play(mixer: &mut Mixer, played: &[Sound], music: Option<Sound>) {
        let played = played.to_vec();
        mixer.play(Some(Speaker { played, music })).unwrap();
    }

    /// The left channel of the next frames.
    fn hear(mixer: &mut Mixer, frames: usize) -> Vec<f32> {
        let mut samples = vec![9.0; 2 * frames];
        mixer.fill(&mut samples);
        samples.into_iter().step_by(2).collect()
    }

    #[test]
    fn each_kind_of_wav_file_plays_at_its_own_level_and_length() {
        for (encoding, channels, rate, sample) in [
            (1, 1, 8_000, &[0xc0][..]),
            (1, 2, 44_100, &[0, 0x40]),
            (1, 1, 96_000, &[0, 0, 0x40]),
            (0xfffe, 2, 48_000, &[0, 0, 0x40]),
            (1, 2, 22_050, &[0, 0, 0, 0x40]),
            (3, 2, 44_100, &0.5_f32.to_le_bytes()),
            (3, 1, 12_340, &0.5_f64.to_le_bytes()),
            (6, 1, 8_000, &[0xa5]),
            (7, 1, 8_000, &[0x8f]),
        ] {
            let tenth_of_a_second = wav(encoding, channels, rate, sample, rate as usize / 10);
            let mut mixer = Mixer::default();
            play(&mut mixer, &[tenth_of_a_second], None);
            let heard = hear(&mut mixer, 9600);
            let at_half = heard.iter().filter(|it| (*it - 0.5).abs() < 0.03).count();
            assert!(at_half.abs_diff(4800) < 50, "{encoding} {rate}: {at_half}");
        }
    }

    #[test]
    fn sounds_add_up_at_their_volumes_and_the_oldest_makes_room() {
        let mut mixer = Mixer::default();
        play(&mut mixer, &[half(), half().volume(0.5)], None);
        assert_eq!(hear(&mut mixer, 1), [0.75]);
        play(&mut mixer, &[half().volume(0.0); 31], None);
        assert_eq!(hear(&mut mixer, 101), [&[0.25; 99][..], &[0.0; 2]].concat());
        assert!(mixer.sounds.is_empty());
    }

    #[test]
    fn music_loops_with_no_gap_while_it_is_named_and_a_pause_silences_everything() {
        let mut mixer = Mixer::default();
        play(&mut mixer, &[], Some(half()));
        assert_eq!(hear(&mut mixer, 350), [0.5; 350]);
        play(&mut mixer, &[half()], Some(half()));
        mixer.play(None).unwrap();
        assert_eq!(hear(&mut mixer, 10), [0.0; 10]);
        play(&mut mixer, &[], Some(half().volume(0.5)));
        assert_eq!(hear(&mut mixer, 10), [0.25; 10]);
        assert_eq!(mixer.music.as_ref().unwrap().decoder.cursor_pcm(), Ok(60));
        play(&mut mixer, &[], None);
        assert_eq!(hear(&mut mixer, 10), [0.0; 10]);
    }

    #[test]
    fn a_file_that_cannot_be_decoded_is_named() {
        let music = Some(wav(1, 1, 0, &[0, 0], 10));
        let played = Vec::new();
        let error = Mixer::default()
            .play(Some(Speaker { played, music }))
            .unwrap_err();
        assert!(error.0.starts_with("assets/a.wav is a damaged WAV file"));
    }
}

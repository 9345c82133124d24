//! Assets: the files in the `assets` folder, which are embedded in the program.

use engine::{Picture, Sound, picture, sound};

pub const SPACE: Picture = picture!("space.png");
pub const SHIP: Picture = picture!("ship.png");
pub const SHOT: Picture = picture!("shot.png");
pub const MISSILE: Picture = picture!("missile.png");
pub const SPARK: Picture = picture!("spark.png").sheet(4, 1);
pub const MINE: Picture = picture!("mine.png").sheet(4, 1);
pub const EXHAUST: Picture = picture!("exhaust.png").sheet(4, 1);
pub const EXPLOSION: Picture = picture!("explosion.png").sheet(8, 1);
pub const ROCKS: [Picture; 3] = [
    picture!("rock-small.png").sheet(16, 1),
    picture!("rock-medium.png").sheet(16, 1),
    picture!("rock-large.png").sheet(16, 1),
];

pub const SHOT_SOUND: Sound = sound!("shot.wav").volume(0.3);
pub const MISSILE_SOUND: Sound = sound!("missile.wav").volume(0.5);
pub const HIT_SOUND: Sound = sound!("hit.wav").volume(0.4);
pub const EXPLOSION_SOUND: Sound = sound!("explosion.wav").volume(0.4);
pub const CRASH_SOUND: Sound = sound!("crash.wav");
pub const WAVE_SOUND: Sound = sound!("wave.wav").volume(0.7);
pub const MUSIC: Sound = sound!("music.wav").volume(0.5);

//! The course's pictures and sounds.

use anyhow::Result;

use crate::files;
use crate::lessons::Course;
use crate::source::Source;

/// The files in the units' `assets/` folders, under names such as `assets/ship.png`.
pub fn all(course: &Course) -> Result<Source> {
    let mut all = Source::default();
    for unit in &course.units {
        let folder = course.root.join(unit).join("assets");
        all.files.extend(files::read_all(&folder, "assets/")?);
    }
    Ok(all)
}

/// If `game` has pictures or sounds, adds each of the course's files that it lacks.
pub fn supply(course: &Course, game: &mut Source) -> Result<()> {
    if game.mentions("picture!") || has_sound(game) {
        for (name, bytes) in all(course)?.files {
            game.files.entry(name).or_insert(bytes);
        }
    }
    Ok(())
}

pub fn has_sound(game: &Source) -> bool {
    game.mentions("sound!")
}

//! The judge: the game's own program, with the rules where its window would be.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use verdict::HANDS;

use crate::build::{Build, Message, Mirror, Project};
use crate::lessons::Course;

/// Beside `src/`, and included at the end of `main.rs`.
const FILE: &str = "course-judge.rs";
const FIRST_HAND_LINE: usize = 2;

/// This module hides the crate from `main`, which therefore compiles as it is, and links no window.
const ENGINE: &str = "#[allow(warnings)] mod engine { pub use ::engine::*; \
    pub fn run<G>(_: &str) -> std::process::ExitCode { ::checks::serve(super::course_subject()) } }";

/// For each hand that the game lacks, the names that it would need.
pub type Lacking = BTreeMap<&'static str, Vec<&'static str>>;

/// Builds the judge, with every hand that compiles against this game.
pub fn build(course: &Course, project: &Project, mirror: &Mirror) -> Result<(Build, Lacking)> {
    let mut files = project.files()?;
    let main = format!("{}\n{ENGINE}\ninclude!(\"../{FILE}\");\n", project.main);
    files.files.insert("src/main.rs".to_owned(), main.into());

    // The compiler would find these too, but only at the price of a second build.
    let code = files.files.iter().filter(|(name, _)| name.ends_with(".rs"));
    let words = code.flat_map(|(_, it)| it.split(|&it| !it.is_ascii_alphanumeric() && it != b'_'));
    let words: BTreeSet<&[u8]> = words.filter(|word| !word.is_empty()).collect();
    let mut lacking = Lacking::new();
    for (hand, names) in HANDS {
        for name in names.iter().filter(|name| !words.contains(name.as_bytes())) {
            lacking.entry(hand).or_default().push(name);
        }
    }

    loop {
        let hands = HANDS
            .into_iter()
            .filter(|(hand, _)| !lacking.contains_key(hand));
        let hands: Vec<_> = hands.collect();
        let text = source(project.game_type(), hands.iter().map(|(hand, _)| *hand));
        files.files.insert(FILE.to_owned(), text.into());
        mirror.write(course, project, &files, &[("checks", "tools/checks")])?;
        let mut build = mirror.build()?;
        build.warnings.retain(|it| it.line_in(FILE).is_none());

        let (ours, theirs): (Vec<Message>, _) =
            (build.errors.iter().cloned()).partition(|it| it.line_in(FILE).is_some());
        if !theirs.is_empty() {
            build.errors = theirs;
            return Ok((build, lacking));
        }
        let before = lacking.len();
        for error in ours {
            let line = error.line_in(FILE).unwrap_or_default();
            if let Some(&(hand, names)) = hands.get(line.wrapping_sub(FIRST_HAND_LINE)) {
                // The compiler quotes the name that it misses before any other.
                let quoted = error.message.split('`').nth(1);
                let missed = names.iter().copied().find(|&name| Some(name) == quoted);
                lacking.insert(hand, missed.map_or(names.to_vec(), |name| vec![name]));
            }
        }
        if lacking.len() == before {
            return Ok((build, lacking));
        }
    }
}

/// One hand to a line, so that an error's line says which.
fn source<'a>(game: Option<&str>, hands: impl Iterator<Item = &'a str>) -> String {
    let game = game.unwrap_or("my_game::AsteroidDodge");
    let hands = hands.map(|hand| format!("::checks::hand!(subject, {game}, {hand});\n"));
    let hands: String = hands.collect();
    format!(
        "fn course_subject() -> ::checks::Subject {{ let mut subject = ::checks::Subject::of::<{game}>();\n\
         {hands}subject }}\n"
    )
}

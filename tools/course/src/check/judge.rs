//! The judge: the game's own program, with the rules where its window would be.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use verdict::{ADAPTERS, Adapter, Group, Order};

use crate::build::{Build, Message, Mirror, Project, Purpose, game_type};
use crate::lessons::Course;

/// Beside `src/`, and included at the end of `main.rs`.
const FILE: &str = "course-judge.rs";
const FIRST_ADAPTER_LINE: usize = 2;

/// This module hides the crate from `main`, which therefore compiles as it is, and links no window.
const ENGINE: &str = "#[allow(warnings)] mod engine { pub use ::engine::*; \
    pub fn run<G>(_: &str) -> std::process::ExitCode { ::checks::serve(super::course_subject()) } }";

/// For each adapter that the game lacks, the names that it would need.
pub type Lacking = BTreeMap<&'static str, Vec<&'static str>>;

/// Builds the judge, with every adapter that the order needs and that compiles against this game.
pub fn build(
    course: &Course,
    project: &mut Project,
    mirror: &Mirror,
    order: &Order,
) -> Result<(Build, Lacking)> {
    let game = String::from(game_type(&project.main).unwrap_or("my_game::AsteroidDodge"));
    project.main += &format!("\n{ENGINE}\ninclude!(\"../{FILE}\");\n");

    // The compiler would find these too, but only at the price of a second build.
    let code = project.game.files.iter();
    let code = code.filter(|(name, _)| name.ends_with(".rs"));
    let words = code.flat_map(|(_, it)| it.split(|&it| !it.is_ascii_alphanumeric() && it != b'_'));
    let words: BTreeSet<&[u8]> = words.filter(|word| !word.is_empty()).collect();
    let is_taught = |title: &str| order.taught.iter().any(|it| it == title);
    let has_ended = |&(title, word): &(&str, &str)| match order.survey {
        true => words.contains(word.as_bytes()),
        false => is_taught(title),
    };
    let fits = |it: &&Group| is_taught(it.from) && !it.until.iter().any(has_ended);
    let groups = ADAPTERS.iter().filter(fits);
    let mut adapters: Vec<&Adapter> = groups.flat_map(|it| it.adapters).collect();
    let mut lacking = Lacking::new();
    for Adapter { name, needs } in &adapters {
        for need in needs.iter().filter(|need| !words.contains(need.as_bytes())) {
            lacking.entry(name).or_default().push(need);
        }
    }

    loop {
        adapters.retain(|it| !lacking.contains_key(it.name));
        let text = source(&game, &adapters);
        project.game.files.insert(FILE.to_owned(), text.into());
        mirror.write(course, project, Purpose::Check)?;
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
            if let Some(adapter) = adapters.get(line.wrapping_sub(FIRST_ADAPTER_LINE)) {
                // The compiler quotes the name that it misses before any other.
                let (quoted, needs) = (error.message.split('`').nth(1), adapter.needs);
                let missed = needs.iter().copied().find(|&need| Some(need) == quoted);
                lacking.insert(adapter.name, missed.map_or(needs.to_vec(), |it| vec![it]));
            }
        }
        if lacking.len() == before {
            return Ok((build, lacking));
        }
    }
}

/// Each adapter has a line of its own, so that an error's line number says which one failed.
fn source(game: &str, adapters: &[&Adapter]) -> String {
    let line = |it: &&Adapter| format!("::checks::adapt!(subject, {game}, {});\n", it.name);
    let lines: String = adapters.iter().map(line).collect();
    format!(
        "fn course_subject() -> ::checks::Subject {{ let mut subject = ::checks::Subject::of::<{game}>();\n\
         {lines}subject }}\n"
    )
}

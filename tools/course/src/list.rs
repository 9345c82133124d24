//! `cargo course list`.

use anyhow::{Context, Result};
use toml_edit::DocumentMut;

use crate::{Course, files};

/// Every unit, step and challenge, with the command that runs it.
pub fn list(course: &Course) -> Result<String> {
    let row = |name: &str, command: &str| format!("{name:<42}{command}\n");
    let mut text = row("0: The empty window", "cargo course play 0");
    for lesson in &course.lessons {
        text += "\n";
        text += &row(&lesson.title, &format!("cargo run -p {}", lesson.folder));
        for step in &lesson.steps {
            let name = format!("  {} {}", step.point, step.title);
            text += &row(&name, &format!("cargo course play {}", step.point));
        }
    }

    let manifest: DocumentMut = files::read(&course.root.join("challenges/Cargo.toml"))?.parse()?;
    let features = manifest.get("features").and_then(|it| it.as_table());
    text += "\nChallenges\n";
    for (name, _) in features.context("the challenges have no features")? {
        let command = format!("cargo run -p challenges --features {name}");
        text += &row(&format!("  {name}"), &command);
    }
    Ok(text + &row("  tank", "cargo run -p challenges --bin tank"))
}

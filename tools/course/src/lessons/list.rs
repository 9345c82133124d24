//! `cargo course list`.

use super::course::Course;

/// Every unit, step and challenge, with the command that runs it.
pub fn list(course: &Course) -> String {
    let row = |name: &str, command: &str| format!("{name:<41} {command}\n");
    let mut text = row("0: The empty window", "cargo course play 0");
    for lesson in &course.lessons {
        text += "\n";
        text += &row(&lesson.title, &format!("cargo run -p {}", lesson.folder));
        for step in &lesson.steps {
            let name = format!("  {} {}", step.point, step.title);
            text += &row(&name, &format!("cargo course play {}", step.point));
        }
    }
    text += "\nChallenges\n";
    for challenge in &course.challenges {
        let (name, unit) = (&challenge.name, challenge.unit);
        let command = format!("cargo course play {name}");
        text += &row(&format!("  {name}, after unit {unit}"), &command);
    }
    text + &row("  tank", "cargo run -p challenges --bin tank")
}

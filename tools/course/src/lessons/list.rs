//! `cargo course list`.

use super::course::Course;
use super::task::Task;

/// Every unit, step, challenge and assignment, with a command for it.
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
    for Task { name, unit, .. } in &course.challenges {
        let command = format!("cargo course play {name}");
        text += &row(&format!("  {name}, after unit {unit}"), &command);
    }
    text += &row("  tank", "cargo run -p challenges --bin tank");
    text += "\nAssignments\n";
    for Task { name, unit, .. } in &course.assignments {
        let command = format!("cargo course start {name}");
        text += &row(&format!("  {name}, after unit {unit}"), &command);
    }
    text + "\n" + &row("A game of your own", "cargo course start end")
}

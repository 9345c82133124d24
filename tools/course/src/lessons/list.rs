//! `cargo course list`.

use super::course::Course;
use super::outline::Task;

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
    let task_row = |command: &str, Task { name, unit, .. }: &Task| {
        let label = format!("  {name}, after unit {unit}");
        row(&label, &format!("cargo course {command} {name}"))
    };
    text += "\nChallenges\n";
    text.extend(course.challenges.iter().map(|it| task_row("play", it)));
    text += &row("  tank", "cargo run -p challenges --bin tank");
    text += "\nAssignments\n";
    text.extend(course.assignments.iter().map(|it| task_row("start", it)));
    text + "\n" + &row("A game of your own", "cargo course start end")
}

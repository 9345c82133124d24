//! `cargo course list`.

use super::course::Course;
use super::outline::Topic;

/// Every unit, step, challenge and assignment, with a command for it.
pub fn list(course: &Course) -> String {
    let row = |name: &str, command: &str| format!("{name:<41} {command}\n");
    let mut text = row("0: The empty window", "cargo course play 0");
    for ((folder, page), unit) in course.units.iter().zip(&course.pages).zip(1..) {
        text = text + "\n" + &row(&page.title, &format!("cargo run -p {folder}"));
        for step in course.steps.iter().filter(|it| it.unit == unit) {
            let name = format!("  {} {}", step.point, step.title);
            text += &row(&name, &format!("cargo course play {}", step.point));
        }
    }
    let task_row = |command: &str, Topic { title, unit, .. }: &Topic| {
        let label = format!("  {title}, after unit {unit}");
        row(&label, &format!("cargo course {command} {title}"))
    };
    text += "\nChallenges\n";
    text.extend(course.challenges.iter().map(|it| task_row("play", it)));
    text += &row("  tank", "cargo run -p challenges --bin tank");
    text += "\nAssignments\n";
    text.extend(course.assignments.iter().map(|it| task_row("start", it)));
    text + "\n" + &row("A game of your own", "cargo course start end")
}

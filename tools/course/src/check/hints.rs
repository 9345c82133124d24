//! One line of advice under the compile errors that most beginners meet.

use crate::build::Message;

const RANDOM: &str = "the course leaves out `rand::rng()` and `rand::random()`, so that replays \
    repeat. Use a generator that is made from the `seed` that `new` is given.";

/// `engine` is the text of the engine's `lib.rs`, which lists the names that a game can import.
pub fn hint(error: &Message, engine: &str) -> Option<String> {
    let (start, rest) = error.message.split_once('`')?;
    let name = rest.split('`').next()?;
    let function = name.trim_start_matches("rand::");
    let is_unseeded = ["rng", "thread_rng"].contains(&function) || function.starts_with("random");
    let is_private = rest.ends_with("is private") && error.rendered.contains("rand::");
    if is_unseeded && (name.starts_with("rand::") || rest.ends_with("crate `rand`") || is_private) {
        return Some(RANDOM.to_owned());
    }

    let statements = engine.split("\npub use ").skip(1);
    let exports = statements.filter_map(|it| it.split(';').next());
    let mut words = exports.flat_map(|it| it.split(|it: char| !it.is_alphanumeric() && it != '_'));
    let is_exported = match start {
        "cannot find macro " => ["picture", "sound"].contains(&name),
        _ => name.starts_with(char::is_uppercase) && words.any(|it| it == name),
    };
    let is_missing = rest.ends_with("in this scope") && start.starts_with("cannot find")
        || start.contains("undeclared");
    let file = error.file().filter(|_| is_exported && is_missing)?;
    Some(format!(
        "add `{name}` to `use engine::{{...}};` at the top of {file}."
    ))
}

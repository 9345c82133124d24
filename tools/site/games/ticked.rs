//! The challenges' game, with the flags that the reader has ticked.

use challenges::AsteroidDodge;
use challenges::flags::{Challenge, FLAGS};
use engine::harness::{page_options, run_in_page};

fn main() -> std::process::ExitCode {
    // The same title as on a desktop, because a replay file names its game by the title.
    let mut names = page_options().join(", ");
    if names.is_empty() {
        names += "no challenge";
    }
    run_in_page(&format!("Asteroid Dodge: {names}"), |seed| {
        let ticked = |name: &str| page_options().iter().any(|option| option == name);
        let flags = FLAGS.into_iter().filter(|&(_, name, _)| ticked(name));
        let on: Vec<Challenge> = flags.map(|(challenge, _, _)| challenge).collect();
        Box::new(AsteroidDodge::with(&on, seed))
    })
}

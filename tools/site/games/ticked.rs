//! The challenges' game, with the flags that the reader has ticked.

use challenges::AsteroidDodge;
use challenges::flags::FLAGS;
use engine::harness::{page_options, run_in_page};

fn main() -> std::process::ExitCode {
    run_in_page("Asteroid Dodge: challenges", |seed| {
        let options = page_options();
        let mut on = Vec::new();
        for (challenge, name, _) in FLAGS {
            if options.split(' ').any(|word| word == name) {
                on.push(challenge);
            }
        }
        Box::new(AsteroidDodge::with(&on, seed))
    })
}

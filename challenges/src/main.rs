use challenges::{ChallengeGame, FLAGS, switched_on};

fn main() -> std::process::ExitCode {
    if switched_on().is_empty() {
        // On standard error, so that `--dump` prints exactly what unit 4's does.
        let names = FLAGS.map(|(_, name, _)| name).join(", ");
        eprintln!("No challenge is on, so this is unit 4's game. On offer: {names}.");
        eprintln!("For example: cargo run -p challenges --features second-player,flame");
    }
    engine::run::<ChallengeGame>("Asteroid Dodge: challenges")
}

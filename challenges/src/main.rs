use challenges::AsteroidDodge;
use challenges::flags::FLAGS;

fn main() -> std::process::ExitCode {
    let mut names = Vec::new();
    for (_, name, on) in FLAGS {
        if on {
            names.push(name);
        }
    }
    if names.is_empty() {
        // On standard error, so that it stays out of a `--dump`.
        let offer = FLAGS.map(|(_, name, _)| name).join(", ");
        eprintln!("No challenge is on, so this is unit 4's game. The challenges are: {offer}.");
        eprintln!("For example: cargo run -p challenges --features second-player,flame");
        names.push("no challenge");
    }
    // A recording quotes the title, and replays only with the same features.
    engine::run::<AsteroidDodge>(&format!("Asteroid Dodge: {}", names.join(", ")))
}

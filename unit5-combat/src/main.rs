fn main() -> std::process::ExitCode {
    engine::run::<unit5_combat::AsteroidDodge>("Asteroid Dodge")
}

fn main() -> std::process::ExitCode {
    engine::run::<unit6_arcade::AsteroidDodge>("Asteroid Dodge")
}

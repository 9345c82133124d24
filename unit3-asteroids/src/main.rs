fn main() -> std::process::ExitCode {
    engine::run::<unit3_asteroids::AsteroidDodge>("Asteroid Dodge")
}

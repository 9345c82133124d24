fn main() -> std::process::ExitCode {
    engine::run::<unit4_collisions::AsteroidDodge>("Asteroid Dodge")
}

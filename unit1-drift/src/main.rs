fn main() -> std::process::ExitCode {
    engine::run::<unit1_drift::AsteroidDodge>("Asteroid Dodge")
}

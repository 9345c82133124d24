fn main() -> std::process::ExitCode {
    engine::run::<on_hecs::AsteroidDodge>("Asteroid Dodge on hecs")
}

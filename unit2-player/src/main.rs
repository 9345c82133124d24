fn main() -> std::process::ExitCode {
    engine::run::<unit2_player::AsteroidDodge>("Asteroid Dodge")
}

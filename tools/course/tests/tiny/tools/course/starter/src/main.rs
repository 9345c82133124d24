fn main() -> std::process::ExitCode {
    engine::run::<my_game::AsteroidDodge>("Asteroid Dodge")
}

fn main() -> std::process::ExitCode {
    engine::run::<on_bevy::AsteroidDodge>("Asteroid Dodge on bevy_ecs")
}

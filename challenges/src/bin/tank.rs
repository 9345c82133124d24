fn main() -> std::process::ExitCode {
    engine::run::<challenges::tank::TankGame>("Tank")
}

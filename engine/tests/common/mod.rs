//! What the tests of real game programs share.

use std::process::Command;

use testkit::run;

/// Builds one of the games in `examples/` with these features of the engine, and returns its path.
pub fn build_example(name: &str, features: &str) -> String {
    let build = [
        "build",
        "--quiet",
        "--example",
        name,
        "--features",
        features,
    ];
    run(Command::new(env!("CARGO")).args(build)).succeeds();
    format!("{}/../debug/examples/{name}", env!("CARGO_TARGET_TMPDIR"))
}

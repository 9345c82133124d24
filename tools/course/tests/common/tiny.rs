//! A tiny course on the real engine and rules, so that no lesson's text can break the tool's tests.

use std::path::Path;
use std::sync::OnceLock;

use tempfile::TempDir;

use super::{Checkout, copy, read, scratch, write};

/// Unit 2's steps have no diffs. Each is there for the rules that are taught beside this one.
const UNIT_2: [&str; 14] = [
    "the game has sprites",
    "the player marker is on the ship alone",
    "the ship starts alone and at rest",
    "an arrow moves the ship at its speed",
    "the ship stops at each wall",
    "the asteroids bucket starts empty",
    "an asteroid appears at every interval",
    "the seed decides the asteroids",
    "an asteroid is destroyed once it is out of sight",
    "a hit destroys the asteroid",
    "each hit costs one life",
    "the score is whole seconds survived",
    "the world freezes at 0 lives",
    "space restarts everything",
];

/// The tiny course's points at which the real game has its walls, and is finished.
pub const WALLS: &str = "2.6";
pub const END: &str = "2";

/// The title of the step that teaches a rule.
pub fn title(rule: &str) -> &'static str {
    let mut rules = checks::SYLLABUS.iter();
    rules.find(|it| it.name() == rule).expect(rule).step
}

/// One that no test changes, so that what is built for it can be kept.
pub fn shared() -> &'static Checkout {
    static SHARED: OnceLock<Checkout> = OnceLock::new();
    SHARED.get_or_init(|| make(&scratch("tiny course")))
}

/// One for a test to change.
pub fn fresh() -> (TempDir, Checkout) {
    let home = tempfile::tempdir().unwrap();
    let checkout = make(&home.path().join("course"));
    (home, checkout)
}

fn make(root: &Path) -> Checkout {
    let real = Checkout::real().0;
    let crates = [
        "engine",
        "tools/checks",
        "tools/course",
        "tools/testkit",
        "tools/verdict",
    ];
    for name in crates
        .iter()
        .flat_map(|it| [format!("{it}/src"), format!("{it}/Cargo.toml")])
    {
        copy(&real.join(&name), &root.join(&name));
    }
    for name in ["Cargo.lock", ".cargo", ".gitignore", ".gitattributes"] {
        copy(&real.join(name), &root.join(name));
    }
    copy(&real.join("tools/course/tests/tiny"), root);

    let manifest = read(real.join("Cargo.toml"));
    let (before, rest) = manifest.split_once("members = [").unwrap();
    let members = [&["unit1-dot", "unit2-rest"][..], &crates].concat();
    let after = rest.split_once(']').unwrap().1;
    write(
        root.join("Cargo.toml"),
        &format!("{before}members = {members:?}{after}"),
    );
    for unit in ["unit1-dot", "unit2-rest"] {
        let manifest = format!(
            "[package]\nname = \"{unit}\"\nedition.workspace = true\n\n[dependencies]\n\
             dodge-engine.workspace = true\nrand.workspace = true\nslotmap.workspace = true\n"
        );
        write(root.join(unit).join("Cargo.toml"), &manifest);
    }

    let first = read(root.join("unit1-dot/README.md"))
        .replace("POSITION", title("the game starts with a position"))
        .replace("VELOCITY", title("the game has velocities"));
    write(root.join("unit1-dot/README.md"), &first);
    let mut second = read(root.join("unit2-rest/README.md"))
        .replace("MOVEMENT", title("a longer update moves things further"));
    for (rule, step) in UNIT_2.iter().zip(2..) {
        second += &format!("\n## Step 2.{step}: {}\n", title(rule));
    }
    write(root.join("unit2-rest/README.md"), &second);
    Checkout(root.to_owned())
}

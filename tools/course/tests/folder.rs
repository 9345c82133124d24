//! `cargo course start`, `reset` and `update`: what they write, and what they never lose.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::tiny::{fresh, shared};
use common::{assert_has, git, read, released, replace, write};
use course::Source;
use course::shell::quoted;
use tempfile::TempDir;

fn started(point: &str) -> (TempDir, PathBuf) {
    let home = tempfile::tempdir().unwrap();
    shared().run(&home, &["start", point]).succeeds();
    let folder = home.path().join("my-game");
    (home, folder)
}

#[test]
fn the_game_stands_just_before_the_point() {
    for (point, before, next) in [
        ("1", "0", "1.1"),
        ("1.2", "1.1", "1.2"),
        ("top-hat", "hat", "top-hat"),
    ] {
        let home = tempfile::tempdir().unwrap();
        let printed = shared().run(&home, &["start", point]).succeeds();
        assert_has(&printed, "\n  cd my-game\n");
        assert_has(&printed, &format!("\n  cargo course check {next}\n"));
        assert_has(&printed, "In your editor, open the folder ");
        assert_eq!(
            Source::read(&home.path().join("my-game")).unwrap(),
            shared().source(before)
        );
    }
}

#[test]
fn a_folder_that_holds_anything_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    write(home.path().join(".hidden"), "mine");
    shared()
        .run(&home, &["start", "2", "."])
        .fails_with("is not empty");
    shared()
        .run(&home, &["start", "2", ".hidden"])
        .fails_with("cannot use .hidden");
    shared()
        .run(&home, &["start", "7", "new"])
        .fails_with("there is no unit 7");
    shared()
        .run(&home, &["reset", "2", "."])
        .fails_with("there is no game");
    shared()
        .run(&home, &["update", "."])
        .fails_with("there is no game");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 1);
    assert_eq!(read(home.path().join(".hidden")), "mine");
}

#[test]
fn no_unit_is_taken_for_a_learners_folder() {
    let (_home, course) = fresh();
    course.run(&course.0, &["sync"]).succeeds();
    course
        .run(&course.0, &["update", "unit1-dot"])
        .fails_with("is part of the course");
    course
        .run(&course.0, &["reset", "1", "unit1-dot"])
        .fails_with("is part of the course");
}

#[test]
fn a_name_is_quoted_as_every_shell_reads_it() {
    for (name, word) in [
        ("../Zoë", "../Zoë"),
        ("my game", "\"my game\""),
        ("it's;a&b", "\"it's;a&b\""),
        ("-x", "./-x"),
        ("2.3", "./2.3"),
        ("$HOME", "'$HOME'"),
    ] {
        assert_eq!(quoted(Path::new(name)), word);
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs bash and zsh"]
fn any_name_reaches_a_program_unchanged_through_bash_and_zsh() {
    use rand::{RngExt, SeedableRng};
    let mut rng = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(0);
    let characters: Vec<char> = "aé '\"$`\\!%#*?~;&|()<>[]{}=,^".chars().collect();
    let mut name = || {
        (0..4)
            .map(|_| characters[rng.random_range(0..characters.len())])
            .collect()
    };
    let names: Vec<String> = (0..500).map(|_| name()).collect();
    let words: Vec<String> = names.iter().map(|name| quoted(Path::new(name))).collect();
    for shell in ["bash", "zsh"] {
        let mut shell = std::process::Command::new(shell);
        shell
            .arg("-c")
            .arg(format!("printf '%s\\n' {}", words.join(" ")));
        assert!(testkit::run(&mut shell).succeeds().lines().eq(&names));
    }
}

#[test]
fn reset_keeps_the_old_source_whole_and_says_how_to_get_it_back() {
    let (_home, folder) = started("2");
    let mine = [
        "src/mine.rs",
        "src/.notes",
        "src/bin/tool.rs",
        "src/main.rs",
    ];
    mine.iter().for_each(|name| write(folder.join(name), name));
    let printed = shared().run(&folder, &["reset", "1.2", "."]).succeeds();
    assert_eq!(Source::read(&folder).unwrap(), shared().source("1.1"));
    assert_has(&read(folder.join("src/main.rs")), "my_game::AsteroidDodge");

    write(folder.join("src/later.rs"), "later");
    shared().run(&folder, &["reset", "1", "."]).succeeds();
    let back = printed.split_once("  cargo course ").unwrap().1;
    shared()
        .run(&folder, &back.split_whitespace().collect::<Vec<_>>())
        .succeeds();
    for name in mine {
        assert_eq!(read(folder.join(name)), name);
        assert_eq!(read(folder.join("kept/1").join(name)), name);
    }
    assert_eq!(read(folder.join("kept/2/src/later.rs")), "later");
}

#[test]
fn reset_follows_a_renamed_library_and_mends_a_lost_source() {
    let (_home, folder) = started("2");
    replace(folder.join("Cargo.toml"), "my_game", "pong");
    fs::remove_dir_all(folder.join("src")).unwrap();
    shared().run(&folder, &["reset", "2", "."]).succeeds();
    assert_has(&read(folder.join("src/main.rs")), "<pong::AsteroidDodge>");
}

#[test]
fn update_refreshes_the_engine_and_touches_nothing_of_the_learners() {
    let (home, course) = fresh();
    write(course.0.join("engine/src/old.rs"), "");
    course.run(&home, &["start", "2"]).succeeds();
    let folder = home.path().join("my-game");
    replace(
        folder.join("Cargo.toml"),
        "[dependencies]\n",
        "[dependencies]\n# Mine.\nlibm = \"0.2\"\n",
    );
    replace(
        folder.join("Cargo.toml"),
        "[workspace]",
        "[profile.dev]\nopt-level = 2\n\n[workspace]",
    );
    let own = ["src/lib.rs", "src/main.rs", "tests/mine.rs", "build.rs"];
    own.iter().for_each(|name| write(folder.join(name), name));
    let manifest = read(folder.join("Cargo.toml"));
    // As git on Windows would check it out.
    replace(folder.join("engine/src/lib.rs"), "\n", "\r\n");

    write(course.0.join("engine/src/new.rs"), "new");
    fs::remove_file(course.0.join("engine/src/old.rs")).unwrap();
    course.run(&home, &["update"]).succeeds();
    assert_eq!(read(folder.join("engine/src/new.rs")), "new");
    assert!(!folder.join("engine/src/old.rs").exists() && !folder.join("kept").exists());
    assert_eq!(read(folder.join("Cargo.toml")), manifest);
    own.iter()
        .for_each(|name| assert_eq!(read(folder.join(name)), *name));
}

#[test]
fn update_keeps_a_copy_of_an_engine_that_was_edited() {
    let (home, folder) = started("2");
    for (copy, name) in [(1, "engine/src/lib.rs"), (2, "engine/src/sound.rs")] {
        write(folder.join(name), "mine");
        assert_has(
            &shared().run(&home, &["update"]).succeeds(),
            "had been edited",
        );
        assert_eq!(read(folder.join(format!("kept/{copy}/{name}"))), "mine");
        assert_eq!(
            read(folder.join("engine/src/lib.rs")),
            read(shared().0.join("engine/src/lib.rs"))
        );
    }
}

#[test]
fn update_turns_a_released_folder_into_what_start_makes() {
    let (home, new) = started("2");
    let old = home.path().join("old");
    released::make(shared(), &old);
    let source = Source::read(&old).unwrap();
    shared().run(&old, &["update", "."]).succeeds();
    assert_eq!(Source::read(&old).unwrap(), source);
    assert!(!old.join("build.rs").exists());
    for name in [".gitignore", "engine/.stamp"] {
        assert_eq!(read(old.join(name)), read(new.join(name)));
    }
    let settings = |folder: &Path| {
        let manifest = read(folder.join("Cargo.toml"));
        let lines = manifest.lines().filter(|it| it.contains(" = "));
        lines.map(str::to_owned).collect::<BTreeSet<String>>()
    };
    assert_eq!(settings(&old), settings(&new));
    assert!(!read(old.join(".cargo/config.toml")).contains("course-from-here"));
}

#[test]
#[ignore = "needs git"]
fn a_game_in_the_course_is_a_repository_of_its_own_that_an_editor_is_told_of() {
    let (_home, course) = fresh();
    git(&course.0, "init --quiet");
    git(&course.0, "add .");
    let status = git(&course.0, "status --short");
    released::make(&course, &course.0.join("old"));
    course.run(&course.0, &["update", "old"]).succeeds();
    for name in ["my-game", "games/a [b]*"] {
        course.run(&course.0, &["start", "2", name]).succeeds();
    }
    assert_eq!(git(&course.0, "status --short"), status);
    let listed =
        r#"["Cargo.toml","games/a [b]*/Cargo.toml","my-game/Cargo.toml","old/Cargo.toml"]"#;
    assert_has(&read(course.0.join(".vscode/settings.json")), listed);

    git(&course.0, "clean -xfd");
    for folder in ["my-game", "games/a [b]*", "old"].map(|name| course.0.join(name)) {
        git(&folder, "add .");
        let tracked = git(&folder, "ls-files");
        for name in ["Cargo.lock", "src/lib.rs", "engine/src/lib.rs"] {
            assert!(tracked.lines().any(|it| it == name), "{tracked}");
        }
        let machine = course.0.to_str().unwrap();
        assert!(
            tracked
                .lines()
                .all(|name| !read(folder.join(name)).contains(machine))
        );
    }

    write(course.0.join(".vscode/settings.json"), "{}");
    course.run(&course.0, &["update"]).succeeds();
    assert_eq!(read(course.0.join(".vscode/settings.json")), "{}");
}

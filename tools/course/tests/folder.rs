//! `cargo course start`, `reset` and `update`: what they write, and what they never lose.

mod common;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use common::tiny::{fresh, shared};
use common::{Checkout, assert_has, git, read, released, replace, write};
use course::files::{self, Files};
use course::shell::quoted;
use course::{Source, engine_copy, manifest};
use tempfile::TempDir;
use walkdir::WalkDir;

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
fn reset_follows_a_renamed_library_and_replaces_a_lost_source() {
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
    let listed = "removed engine/src/old.rs\nwrote engine/src/new.rs\nwrote engine/.stamp\nwrote Cargo.lock\nThe game";
    let printed = course.run(&home, &["update"]).succeeds();
    assert!(printed.starts_with(listed), "{printed}");
    assert_eq!(read(folder.join("engine/src/new.rs")), "new");
    assert!(!folder.join("engine/src/old.rs").exists() && !folder.join("kept").exists());
    assert_eq!(read(folder.join("Cargo.toml")), manifest);
    own.iter()
        .for_each(|name| assert_eq!(read(folder.join(name)), *name));
}

#[test]
fn update_keeps_a_copy_of_an_engine_that_was_edited() {
    let (home, folder) = started("2");
    for (copy, name) in [(1, "engine/src/lib.rs"), (2, "engine/src/extra.rs")] {
        write(folder.join(name), "mine");
        assert_has(
            &shared().run(&home, &["update"]).succeeds(),
            "had been edited",
        );
        assert_eq!(read(folder.join(format!("kept/{copy}/{name}"))), "mine");
        assert!(engine_copy::is_current(&shared().course(), &folder.join("engine")).unwrap());
    }
}

#[test]
fn update_turns_a_folder_of_each_earlier_version_into_what_start_makes() {
    let (home, new) = started("2");
    for make in [released::make, released::make_second] {
        let old = tempfile::tempdir_in(&home).unwrap();
        let old = old.path();
        make(shared(), old);
        let source = Source::read(old).unwrap();
        shared().run(old, &["update", "."]).succeeds();
        assert_eq!(Source::read(old).unwrap(), source);
        assert!(!old.join("build.rs").exists() && !old.join("kept").exists());
        assert!(engine_copy::is_current(&shared().course(), &old.join("engine")).unwrap());
        for name in [
            ".gitignore",
            ".gitattributes",
            "Cargo.toml",
            ".cargo/config.toml",
        ] {
            let settings = |folder: &Path| {
                let text = read(folder.join(name));
                let lines = text
                    .lines()
                    .filter(|it| !it.starts_with('#') && !it.contains("course-"));
                lines.map(str::to_owned).collect::<BTreeSet<String>>()
            };
            assert_eq!(settings(old), settings(&new));
        }
        assert!(!read(old.join(".cargo/config.toml")).contains("course-from-here"));
    }
}

#[test]
fn update_adds_no_lints_to_a_game_that_inherits_them() {
    let (home, folder) = started("2");
    let path = folder.join("Cargo.toml");
    replace(&path, manifest::LINTS, "\n[lints]\nworkspace = true\n");
    let before = read(&path);
    shared().run(&home, &["update"]).succeeds();
    assert_eq!(read(&path), before);
}

#[test]
fn a_game_can_turn_off_the_default_features_of_a_library_that_it_inherits() {
    let home = tempfile::tempdir().unwrap();
    let text = "[dependencies]\nlibm = { workspace = true, default-features = false }\n\
                [workspace.dependencies]\nlibm = \"0.2\"";
    write(home.path().join("Cargo.toml"), text);
    let copy = manifest::standalone(home.path(), &shared().0).unwrap();
    assert_has(
        &copy.to_string(),
        "libm = { version = \"0.2\", default-features = false }",
    );
}

/// Every file in a folder, hidden ones too, apart from git's own.
fn contents(folder: &Path) -> Files {
    let all = WalkDir::new(folder).into_iter();
    let all = all.filter_entry(|it| it.file_name() != ".git").flatten();
    let name = |path: &Path| files::name_of(path.strip_prefix(folder).unwrap());
    all.filter(|it| it.path().is_file())
        .map(|it| (name(it.path()), fs::read(it.path()).unwrap()))
        .collect()
}

#[test]
fn a_crate_that_is_not_a_game_of_this_course_is_left_alone() {
    let home = tempfile::tempdir().unwrap();
    write(home.path().join("engine/testkit/mine.rs"), "mine");
    write(home.path().join("src/lib.rs"), "pub fn add() {}");
    for manifest in [None, Some("[package]\nname = \"sums\"")] {
        manifest.inspect(|it| write(home.path().join("Cargo.toml"), it));
        let before = contents(home.path());
        for command in [&["update", "."][..], &["reset", "1", "."], &["assets", "."]] {
            shared()
                .run(&home, command)
                .fails_with("is not a game of this course");
        }
        assert_eq!(contents(home.path()), before);
    }
}

#[test]
fn update_changes_nothing_that_the_learner_has_set() {
    let (home, folder) = started("2");
    common::copy(&folder.join("engine"), &home.path().join("fork"));
    replace(
        folder.join(".cargo/config.toml"),
        "\"target\"",
        "\"mine\" # Why.",
    );
    let manifest = read(folder.join("Cargo.toml")) + "\n# Faster.\n[profile.dev]\nopt-level = 2\n";
    for engine in [
        "\"./engine\"",
        "'engine/', features = [\"sound\"]",
        "\"../fork\"",
    ] {
        let own = manifest.replace("path = \"engine\"", &format!("path = {engine}"));
        write(
            folder.join("Cargo.toml"),
            &format!("\u{feff}{}", own.replace('\n', "\r\n")),
        );
        let before = contents(&folder);
        let printed = shared().run(&home, &["update"]).succeeds();
        assert!(
            contents(&folder) == before && !printed.contains("wrote"),
            "{printed}"
        );
    }

    let old = home.path().join("old");
    released::make(shared(), &old);
    replace(
        old.join("Cargo.toml"),
        "opt-level = 2\n",
        "# Mine.\nopt-level = 1\n",
    );
    shared().run(&old, &["update", "."]).succeeds();
    assert_has(
        &read(old.join("Cargo.toml")),
        "[profile.dev]\n# Mine.\nopt-level = 1\n\n",
    );
}

/// Runs a command that can write no file over `blocks` in size. It is either killed at that point,
/// or gets an error as it would from a full disk.
#[cfg(unix)]
fn with_little_room(home: &Path, arguments: &[&str], blocks: u32, is_killed: bool) -> bool {
    let tool = shared().command(home, arguments);
    let trap = if is_killed { "" } else { "trap '' XFSZ;" };
    let mut shell = std::process::Command::new("sh");
    shell.args([
        "-c",
        &format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$@\""),
        "sh",
    ]);
    shell
        .arg(tool.get_program())
        .args(arguments)
        .current_dir(home);
    shell.envs(tool.get_envs().map(|(name, value)| (name, value.unwrap())));
    shell.output().unwrap().status.success()
}

#[test]
#[cfg(unix)]
fn a_command_that_is_killed_or_runs_out_of_room_changes_nothing_and_can_be_run_again() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    released::make(shared(), &home.join("old"));
    for command in [
        &["start", "2", "new"][..],
        &["update", "old"],
        &["reset", "2", "old"],
    ] {
        let before = contents(home);
        let limits: &[u32] = if command[0] == "reset" {
            &[0, 1]
        } else {
            &[0, 1, 4, 12]
        };
        for &blocks in limits {
            assert!(!with_little_room(home, command, blocks, false));
            assert!(contents(home) == before, "{command:?} with {blocks} blocks");
            assert!(!with_little_room(home, command, blocks, true));
            let mut left = contents(home);
            left.retain(|name, _| !name.contains("/.course-staging/"));
            assert!(left == before, "{command:?}, killed at {blocks} blocks");
        }
        shared().run(home, command).succeeds();
        assert!(contents(home).keys().all(|it| !it.contains("staging")));
    }
}

#[test]
fn if_one_file_cannot_be_put_in_place_the_others_are_put_back() {
    let home = tempfile::tempdir().unwrap();
    released::make(shared(), home.path());
    write(home.path().join("engine/mine.rs"), "mine");
    fs::remove_dir_all(home.path().join(".cargo")).unwrap();
    write(
        home.path().join(".cargo"),
        "a file, where a folder is needed",
    );
    let before = contents(home.path());
    shared()
        .run(&home, &["update", "."])
        .fails_with("nothing was changed");
    assert!(contents(home.path()) == before && !home.path().join("kept").exists());
}

#[test]
#[cfg(unix)]
fn the_way_back_from_a_reset_restores_relative_links() {
    let (home, folder) = started("2");
    write(home.path().join("shared/mine.rs"), "mine");
    for (link, target) in [
        ("src/file.rs", "../../shared/mine.rs"),
        ("src/folder", "../../shared"),
    ] {
        std::os::unix::fs::symlink(target, folder.join(link)).unwrap();
    }
    let before = Source::read(&folder).unwrap();
    shared().run(&folder, &["reset", "1", "."]).succeeds();
    shared().run(&folder, &["reset", "kept/1", "."]).succeeds();
    assert_eq!(Source::read(&folder).unwrap(), before);
    assert!(folder.join("src/file.rs").is_symlink());

    // From any other folder the links would lead elsewhere, so their contents are copied.
    shared().run(&home, &["start", "1", "deep/game"]).succeeds();
    shared()
        .run(&home, &["reset", "my-game", "deep/game"])
        .succeeds();
    assert_eq!(
        Source::read(&home.path().join("deep/game")).unwrap(),
        before
    );
}

#[test]
fn a_point_brings_the_assets_and_the_sound_that_it_uses_and_no_file_is_overwritten() {
    let (real, home) = (Checkout::real(), tempfile::tempdir().unwrap());
    let all = course::assets::all(&real.course()).unwrap().files;
    let assets =
        |name: &str| files::read_all(&home.path().join(name).join("assets"), "assets/").unwrap();
    let has_sound =
        |name: &str| read(home.path().join(name).join("Cargo.toml")).contains("[\"sound\"]");
    let printed = real.run(&home, &["start", "end", "arcade"]).succeeds();
    assert!(!printed.contains("cargo course check"), "{printed}");
    let (_, page) = printed.split_once("Read \"A different game\" in ").unwrap();
    assert_has(&read(page.lines().next().unwrap()), "## A different game");
    assert!(all.len() > 5 && assets("arcade") == all && has_sound("arcade"));

    real.run(&home, &["start", "dash"]).succeeds();
    assert!(assets("my-game").is_empty() && !has_sound("my-game"));
    let mut own = all.clone();
    let (name, bytes) = own.iter_mut().next().unwrap();
    *bytes = b"mine".to_vec();
    write(home.path().join("my-game").join(name), "mine");
    assert_has(&real.run(&home, &["assets"]).succeeds(), "left alone: 1.");
    assert!(assets("my-game") == own && !has_sound("my-game"));
    real.run(&home, &["reset", "end"]).succeeds();
    assert!(assets("my-game") == own && has_sound("my-game"));
}

#[test]
fn a_game_that_is_src_alone_can_be_reset_to_a_point_with_sound_and_then_updated() {
    let (real, game) = (Checkout::real(), common::hand_in(&common::finished_game()));
    real.run(&game, &["reset", "end", "."]).succeeds();
    real.run(&game, &["update", "."]).succeeds();
    assert_has(&read(game.path().join("Cargo.toml")), "[\"sound\"]");
}

#[test]
#[ignore = "needs git"]
fn git_with_the_settings_of_windows_sees_no_change_after_a_clone_and_an_update() {
    let (home, folder) = started("2");
    let mut add = std::process::Command::new("git");
    add.args(["-c", "core.autocrlf=true", "add", "."]);
    assert_eq!(testkit::run(add.current_dir(&folder)).stderr, "");
    git(&folder, "commit --quiet --message first");
    git(
        &home,
        "clone --quiet --config core.autocrlf=true my-game clone",
    );
    shared().run(&home, &["update", "clone"]).succeeds();
    assert_eq!(git(home.path().join("clone"), "status --short"), "");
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

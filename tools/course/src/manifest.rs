//! `Cargo.toml` and `Cargo.lock`, for crates that live outside the course's workspace.

use std::path::Path;

use anyhow::{Context, Result};
use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::files;

pub const ENGINE: &str = "dodge-engine";

/// A file that does not exist is empty.
pub fn read(path: &Path) -> Result<DocumentMut> {
    let parsed = files::read_or_empty(path)?.parse();
    parsed.with_context(|| format!("cannot read {}", path.display()))
}

pub fn get<'a>(manifest: &'a DocumentMut, keys: &[&str]) -> Option<&'a Item> {
    (keys.iter()).try_fold(manifest.as_item(), |item, key| item.get(key))
}

/// The table under these keys, which is made if it is missing.
pub fn table<'a>(manifest: &'a mut DocumentMut, keys: &[&str]) -> Result<&'a mut dyn TableLike> {
    let mut table: &mut dyn TableLike = manifest.as_table_mut();
    for key in keys {
        let mut empty = Table::new();
        empty.set_implicit(true);
        let item = table.entry(key).or_insert(Item::Table(empty));
        let problem = || format!("`{key}` must be a TOML table");
        table = item.as_table_like_mut().with_context(problem)?;
    }
    Ok(table)
}

pub fn path_text(path: &Path) -> Result<&str> {
    let problem = || format!("cargo cannot use {}: it is not UTF-8", path.display());
    path.to_str().with_context(problem)
}

/// A dependency on the crate in `folder`.
pub fn path_dependency(folder: &Path) -> Result<Item> {
    let fields = [("path", path_text(folder)?)];
    Ok(toml_edit::value(toml_edit::InlineTable::from_iter(fields)))
}

/// Each dependency that a build uses, on any platform, with its name.
pub fn dependencies(manifest: &mut DocumentMut) -> Vec<(String, &mut Item)> {
    dependencies_in(manifest.as_item_mut())
}

fn dependencies_in(item: &mut Item) -> Vec<(String, &mut Item)> {
    fn entries(item: &mut Item) -> impl Iterator<Item = (String, &mut Item)> {
        let table = item.as_table_like_mut().into_iter();
        let entries = table.flat_map(|table| table.iter_mut());
        entries.map(|(key, item)| (key.to_string(), item))
    }
    let found = entries(item).flat_map(|(key, item)| match key.as_str() {
        "dependencies" | "build-dependencies" => entries(item).collect(),
        "target" => (entries(item).flat_map(|(_, it)| dependencies_in(it))).collect(),
        _ => Vec::new(),
    });
    found.collect()
}

/// Spells out what `member` inherits from the course's workspace, and drops what only its tests need.
pub fn stand_alone(member: &mut DocumentMut, course: &DocumentMut) -> Result<()> {
    let inherits = |item: &Item| item.get("workspace").is_some();
    let inherited = |keys: &[&str]| {
        let item = get(course, &[&["workspace"], keys].concat()).cloned();
        item.with_context(|| format!("the course's workspace has no {}", keys.join(".")))
    };
    for key in ["dev-dependencies", "bin", "test", "example", "bench"] {
        member.remove(key);
    }
    if member.get("lints").is_some_and(inherits) {
        member.remove("lints");
    }
    for (key, item) in table(member, &["package"])?.iter_mut() {
        if inherits(item) {
            *item = inherited(&["package", key.get()])?;
        }
    }
    for (name, item) in dependencies(member) {
        if inherits(item) {
            *item = inherited(&["dependencies", &name])?;
        }
    }
    Ok(())
}

/// Gives `manifest` the course's `dev` settings for libraries and for `packages`, where it has none.
pub fn share_profiles(
    manifest: &mut DocumentMut,
    course: &DocumentMut,
    packages: &[&str],
) -> Result<()> {
    for &name in ["*", "slotmap"].iter().chain(packages) {
        if let Some(Item::Table(ours)) = get(course, &["profile", "dev", "package", name]) {
            let settings = Table::from_iter(ours.iter().map(|(key, it)| (key, it.clone())));
            let overrides = table(manifest, &["profile", "dev", "package"])?;
            overrides.entry(name).or_insert(Item::Table(settings));
        }
    }
    Ok(())
}

/// The lock file in `first`, with the libraries that only `second`'s has. Cargo drops the unused.
pub fn merged_lock(first: &Path, second: &Path) -> Result<String> {
    let mut lock = read(&first.join("Cargo.lock"))?;
    let other = read(&second.join("Cargo.lock"))?;
    let Some(Item::ArrayOfTables(packages)) = lock.get_mut("package") else {
        return Ok(other.to_string());
    };
    let name = |package: &Table| package.get("name")?.as_str().map(str::to_owned);
    let known: Vec<_> = packages.iter().map(name).collect();
    let others = other.get("package").and_then(Item::as_array_of_tables);
    for package in others.into_iter().flatten() {
        if package.contains_key("source") && !known.contains(&name(package)) {
            packages.push(package.iter().map(|(key, it)| (key, it.clone())).collect());
        }
    }
    Ok(lock.to_string())
}

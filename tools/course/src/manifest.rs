//! `Cargo.toml` and `Cargo.lock`, for crates that live outside the course's workspace.

use std::cell::LazyCell;
use std::path::{self, Path};

use anyhow::{Context, Result};
use toml_edit::{Array, DocumentMut, InlineTable, Item, Table, TableLike, value};

use crate::files;

pub const ENGINE: &str = "dodge-engine";

/// A game has every library from its first step. Without this, cargo would advise removing some.
pub const LINTS: &str = r#"
[lints.cargo]
unused_dependencies = "allow" # The early lessons do not use every library.
"#;

/// A file that does not exist is read as empty.
pub fn read(path: &Path) -> Result<DocumentMut> {
    let parsed = files::read_or_empty(path)?.parse();
    parsed.with_context(|| format!("cannot read {}", path.display()))
}

/// The text of a manifest: all of `first`, comments included, and every setting of `defaults`
/// that `first` lacks. Every manifest that the tools write is made here.
pub fn render(first: &DocumentMut, defaults: &[&DocumentMut]) -> String {
    fn fill(own: &mut dyn TableLike, defaults: &Table) {
        for (key, default) in defaults {
            let Item::Table(inner) = default else {
                own.entry(key).or_insert(default.clone());
                continue;
            };
            let mut empty = Table::new();
            empty.set_implicit(!inner.is_empty());
            if let Some(own) = own.entry(key).or_insert(empty.into()).as_table_like_mut() {
                fill(own, inner);
            }
        }
    }
    let mut manifest = first.clone();
    for default in defaults {
        fill(manifest.as_table_mut(), default);
    }
    manifest.to_string()
}

pub fn get<'a>(manifest: &'a DocumentMut, keys: &[&str]) -> Option<&'a Item> {
    let top = manifest.as_item();
    keys.iter().try_fold(top, |item, key| item.get(key))
}

pub fn text<'a>(manifest: &'a DocumentMut, keys: &[&str]) -> Option<&'a str> {
    get(manifest, keys)?.as_str()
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
    Ok(value(InlineTable::from_iter(fields)))
}

/// The folder that a dependency names, if it names one.
pub fn path_of(dependency: &Item) -> Option<&Path> {
    dependency.get("path")?.as_str().map(Path::new)
}

/// Adds a feature to a dependency that is written as a table.
pub fn add_feature(dependency: &mut Item, feature: &str) {
    let Some(fields) = dependency.as_table_like_mut() else {
        return;
    };
    let features = fields.entry("features").or_insert(value(Array::new()));
    if let Some(all) = features.as_array_mut()
        && !all.iter().any(|it| it.as_str() == Some(feature))
    {
        all.push(feature);
        dependency.as_inline_table_mut().map(InlineTable::fmt);
    }
}

/// Each dependency that a build uses, on any platform, with its name.
pub fn dependencies(manifest: &mut DocumentMut) -> Vec<(String, &mut Item)> {
    fn entries(item: &mut Item) -> impl Iterator<Item = (String, &mut Item)> {
        let table = item.as_table_like_mut().into_iter();
        let entries = table.flat_map(|table| table.iter_mut());
        entries.map(|(key, item)| (key.get().to_owned(), item))
    }
    fn within(item: &mut Item) -> Vec<(String, &mut Item)> {
        let found = entries(item).flat_map(|(key, item)| match key.as_str() {
            "dependencies" | "build-dependencies" => entries(item).collect(),
            "target" => entries(item).flat_map(|(_, it)| within(it)).collect(),
            "patch" => entries(item).flat_map(|(_, it)| entries(it)).collect(),
            _ => Vec::new(),
        });
        found.collect()
    }
    within(manifest.as_item_mut())
}

/// The manifest in `folder`, rewritten so that it works anywhere. Its paths are absolute, and it
/// has no tests or extra programs. What it inherits is filled in from the nearest workspace, or
/// else from the one in `course`.
pub fn standalone(folder: &Path, course: &Path) -> Result<DocumentMut> {
    let folder = path::absolute(folder)?;
    let mut manifest = read(&folder.join("Cargo.toml"))?;
    let inherits = |item: &Item| item.get("workspace").is_some();
    let workspace = LazyCell::new(|| {
        folder.ancestors().chain([course]).find_map(|root| {
            let mut manifest = read(&root.join("Cargo.toml")).ok()?;
            Some((root, manifest.remove("workspace")?))
        })
    });
    let inherited = |table: &str, key: &str| {
        let found = workspace.as_ref();
        let found = found.and_then(|(root, it)| Some((*root, it.get(table)?.get(key)?.clone())));
        found.with_context(|| format!("Cargo.toml inherits `{key}`, but its workspace has none"))
    };

    let unwanted = "dev-dependencies bin test example bench workspace profile";
    manifest.retain(|key, item| {
        !(unwanted.split(' ').any(|it| it == key) || (key == "lints" && inherits(item)))
    });
    let package = table(&mut manifest, &["package"])?;
    package.remove("default-run");
    package.remove("workspace");
    for (key, item) in package.iter_mut().filter(|(_, it)| inherits(it)) {
        *item = inherited("package", key.get())?.1;
    }
    for (name, item) in dependencies(&mut manifest) {
        let mut base = folder.as_path();
        if let Ok(own) = item.clone().into_table()
            && own.contains_key("workspace")
        {
            (base, *item) = inherited("dependencies", &name)?;
            if let Some(version) = item.as_str().filter(|_| own.len() > 1) {
                *item = value(InlineTable::from_iter([("version", version)]));
            }
            for key in ["optional", "default-features"] {
                if let Some(setting) = own.get(key) {
                    item[key] = setting.clone();
                }
            }
            let features = own.get("features").and_then(Item::as_array);
            let features = features.into_iter().flatten().filter_map(|it| it.as_str());
            features.for_each(|feature| add_feature(item, feature));
            item.as_inline_table_mut().map(InlineTable::fmt);
        }
        if let Some(path) = path_of(item) {
            item["path"] = value(path_text(&path::absolute(base.join(path))?)?);
        }
    }
    Ok(manifest)
}

/// The course's `dev` profile for all libraries, and for these packages of its own.
pub fn profiles(course: &DocumentMut, packages: &[&str]) -> Result<DocumentMut> {
    let mut profiles = DocumentMut::new();
    for &name in ["*", "slotmap", ENGINE].iter().chain(packages) {
        if let Some(settings) = get(course, &["profile", "dev", "package", name]) {
            table(&mut profiles, &["profile", "dev", "package"])?.insert(name, settings.clone());
        }
    }
    Ok(profiles)
}

/// The lock file in `first`, plus the libraries that only `second` has. Cargo drops unused ones.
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

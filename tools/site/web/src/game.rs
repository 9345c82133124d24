//! A compiled game, made ready for a worker.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result};
use course::{Source, files};
use wasm_bindgen_cli_support::Bindgen;

/// 256 MiB, in WebAssembly's pages. A game that spawns without end stops here, and the tab lives.
const MOST_MEMORY: u64 = 4096;

const WORKER: &str = include_str!("../../player/worker.js");

pub struct WebGame {
    pub script: String,
    pub wasm: Vec<u8>,
}

impl WebGame {
    /// Runs wasm-bindgen on `program`, unless what it left beside it last time is still good.
    pub fn bind(program: &Path) -> Result<WebGame> {
        let folder = program.with_extension("bound");
        let (glue, wasm) = (folder.join("game.js"), folder.join("game_bg.wasm"));
        let modified = |path: &Path| fs::metadata(path).and_then(|it| it.modified()).ok();
        if modified(&glue) <= modified(program).max(modified(&env::current_exe()?)) {
            let problem = || format!("cannot prepare {} for the browser", program.display());
            generate(program, &folder).with_context(problem)?;
        }
        Ok(WebGame {
            script: files::read(&glue)? + WORKER,
            wasm: files::read_bytes(&wasm)?,
        })
    }
}

fn generate(program: &Path, folder: &Path) -> Result<()> {
    let mut bindgen = Bindgen::new();
    bindgen.input_path(program).out_name("game");
    // Modules do not load from a page that was opened as a file.
    bindgen.no_modules(true)?.typescript(false).demangle(false);
    bindgen.remove_name_section(true);
    let mut output = bindgen.generate_output()?;
    for memory in output.wasm_mut().memories.iter_mut() {
        memory.maximum = Some(MOST_MEMORY.max(memory.initial));
    }
    output.emit(folder)
}

/// The keys that get a touch button: each `Key::Name` in the source, as a replay file's word.
pub fn keys_named(source: &Source) -> BTreeSet<String> {
    let mut words = BTreeSet::new();
    for (_, bytes) in source
        .files
        .iter()
        .filter(|(name, _)| name.ends_with(".rs"))
    {
        for rest in String::from_utf8_lossy(bytes).split("Key::").skip(1) {
            let name: String = rest
                .chars()
                .take_while(char::is_ascii_alphanumeric)
                .collect();
            if name.is_empty() {
                // After `use Key::*` or `use Key::{..}`, the names cannot be told from others.
                words.extend(["left", "right", "up", "down", "space"].map(str::to_owned));
            } else if name.starts_with(char::is_uppercase) {
                words.insert(name.trim_start_matches("Digit").to_lowercase());
            }
        }
    }
    words
}

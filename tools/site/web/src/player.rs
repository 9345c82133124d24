//! The JavaScript and CSS that play a game, and the page that holds them all in one file.

use std::collections::BTreeSet;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

use crate::game::WebGame;

macro_rules! player_files {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../../player/", $name)))),*] };
}

/// Each module's file name and text.
pub const PLAYER_SCRIPTS: [(&str, &str); 8] = player_files![
    "controls.js",
    "dom.js",
    "fields.js",
    "game.js",
    "keys.js",
    "player.js",
    "screen.js",
    "table.js"
];

pub const PLAYER_STYLE: &str = include_str!("../../player/player.css");

/// A page that needs no other file and no server.
pub fn single_page(game: &WebGame, keys: &BTreeSet<String>) -> String {
    let mut imports = Map::new();
    for (name, text) in PLAYER_SCRIPTS {
        // A `data:` address has no neighbours, so the import map stands in for the folder.
        let text = text.replace("from \"./", "from \"");
        let address = data_url("text/javascript", text.as_bytes());
        imports.insert(name.to_owned(), address.into());
    }
    let build = json!({
        "script": data_url("text/javascript", game.script.as_bytes()),
        "wasm": data_url("application/wasm", &game.wasm),
        "keys": keys,
    });
    include_str!("../../player/game.html")
        .replace("$STYLE", PLAYER_STYLE)
        .replace("$IMPORTS", &json!({ "imports": imports }).to_string())
        .replace("$BUILD", &build.to_string())
}

fn data_url(media_type: &str, bytes: &[u8]) -> String {
    format!("data:{media_type};base64,{}", BASE64_STANDARD.encode(bytes))
}

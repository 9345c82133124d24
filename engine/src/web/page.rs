//! What the engine asks of the page: the functions of `page` in `tools/site/player/worker.js`.

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = page)]
extern "C" {
    pub(super) fn seed() -> u64;
    pub(super) fn started(title: &str, game: JsValue);
    pub(super) fn panicked(message: &str);

    /// The words that the page gave this game, with spaces between them.
    #[wasm_bindgen(js_name = options)]
    pub fn page_options() -> String;

    /// Shows a line under the game. In a browser, standard output leads nowhere.
    #[wasm_bindgen(js_name = print)]
    pub fn print_in_page(line: &str);
    pub(super) fn forget_printed();

    pub(super) fn moment(update: u32, length: u32, paused: bool);
    pub(super) fn picture(pixels: &[u32], width: usize);
    pub(super) fn value(text: &str);
    pub(super) fn bucket(name: &str, len: usize);
    pub(super) fn table(entities: usize, first: usize, total: usize);
    pub(super) fn line(id: &str, slot: usize);
    pub(super) fn cell(text: Option<&str>);
    pub(super) fn mark(id: &str, line: usize);
    pub(super) fn place(x: f32, y: f32, size: f32);
}

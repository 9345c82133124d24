//! Every piece of Rust in `docs/bridge.md` is taken from the file that is linked just above it.

use std::fs;
use std::path::Path;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

struct Excerpt {
    /// Relative to `docs/`.
    file: String,
    code: String,
}

#[test]
fn each_excerpt_is_in_the_file_that_it_names() {
    for Excerpt { file, code } in excerpts() {
        let source = read(&file);
        let (source, wanted) = (lines(&source), lines(&code));
        let found = source.windows(wanted.len()).any(|run| run == wanted);
        assert!(
            found,
            "docs/bridge.md shows this, but {file} does not hold it:\n{code}"
        );
    }
}

#[test]
fn movement_input_and_cleanup_are_each_shown_three_ways() {
    let excerpts = excerpts();
    for system in ["movement_system", "input_system", "cleanup_system"] {
        for game in ["unit4-collisions", "on-hecs", "on-bevy"] {
            let start = format!("pub fn {system}(");
            let shows = |it: &Excerpt| it.file.contains(game) && it.code.starts_with(&start);
            assert!(excerpts.iter().any(shows), "no {system} from {game}");
        }
    }
}

fn excerpts() -> Vec<Excerpt> {
    let page = read("bridge.md");
    let mut events = Parser::new(&page);
    let (mut excerpts, mut link) = (Vec::new(), None);
    while let Some(event) = events.next() {
        match event {
            Event::Start(Tag::Link { dest_url, .. }) => link = Some(dest_url.into_string()),
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(label))) if &*label == "rust" => {
                let file = link.take().expect("a link to its file before each excerpt");
                let mut code = String::new();
                while let Some(Event::Text(text)) = events.next() {
                    code += &text;
                }
                excerpts.push(Excerpt { file, code });
            }
            _ => {}
        }
    }
    excerpts
}

fn read(file: &str) -> String {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    fs::read_to_string(docs.join(file)).unwrap_or_else(|error| panic!("{file}: {error}"))
}

/// Trimmed, because an excerpt from inside a function starts at the margin.
fn lines(text: &str) -> Vec<&str> {
    text.lines().map(str::trim).collect()
}

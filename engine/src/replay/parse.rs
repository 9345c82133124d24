//! Text to [`Replay`].

use std::str::{FromStr, SplitWhitespace};

use super::{MAX_UPDATES, Replay};
use crate::error::Error;
use crate::input::{Controls, Pointer};
use crate::{Canvas, Key};

const NEW_LINE: &str = "start a new line whenever the held keys change";

impl FromStr for Replay {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let lines = text.trim_start_matches('\u{feff}').lines();
        let mut parser = Parser::default();
        for (index, line) in lines.flat_map(|line| line.split('\r')).enumerate() {
            let before_comment = line.split('#').next().unwrap_or_default();
            parser
                .line(before_comment.split_whitespace())
                .map_err(|problem| Error(format!("line {}: {problem}", index + 1)))?;
        }
        Ok(parser.replay)
    }
}

#[derive(Default)]
struct Parser {
    replay: Replay,
    updates: u64,
}

impl Parser {
    fn line(&mut self, mut words: SplitWhitespace<'_>) -> Result<(), String> {
        match words.next() {
            None => Ok(()),
            Some(word) if word.eq_ignore_ascii_case("seed") => self.seed(words),
            Some(count) => self.updates(count, words),
        }
    }

    fn seed(&mut self, mut words: SplitWhitespace<'_>) -> Result<(), String> {
        if self.replay.seed.is_some() {
            return Err("a second `seed`: a replay has only one".to_owned());
        }
        self.replay.seed = Some(number(words.next(), "a seed", u64::MAX)?);
        match words.next() {
            None => Ok(()),
            extra => Err(expected("nothing after the seed", extra)),
        }
    }

    fn updates(&mut self, count: &str, mut words: SplitWhitespace<'_>) -> Result<(), String> {
        if !is_number(count) {
            return Err(expected("a number of updates, or `seed`", Some(count)));
        }
        // Only digits, so parsing fails only on a number far past the limit.
        let updates = count.parse().unwrap_or(u32::MAX);
        self.updates += u64::from(updates);
        if self.updates > u64::from(MAX_UPDATES) {
            let limit = format!("at most 24 hours ({MAX_UPDATES} updates) in all");
            return Err(expected(&limit, Some(count)));
        }

        let mut controls = Controls::default();
        let mut last_digit = None;
        while let Some(word) = words.next() {
            let is = |name| word.eq_ignore_ascii_case(name);
            if let Some(key) = Key::from_word(word) {
                // `30 left 5 right` is meant as two lines. A recording puts digit keys last.
                if let (Some(digit), true) = (last_digit, key.is_arrow_or_space()) {
                    return Err(format!(
                        "found `{digit}` before `{word}`: {NEW_LINE}. If the digit is a key, \
                         put it after the arrows and `space`"
                    ));
                }
                if key.is_digit() {
                    last_digit = Some(word);
                }
                controls.set(key, true);
            } else if is_number(word) {
                return Err(format!("{}: {NEW_LINE}", expected("a key", Some(word))));
            } else if is("click") {
                if updates == 0 || controls.click.is_some() {
                    return Err("each `click` needs an update and a line of its own".to_owned());
                }
                controls.click = Some(point(&mut words, "click")?);
            } else if is("pointer") || is("drag") {
                if controls.pointer.is_some() {
                    return Err("each `pointer` or `drag` needs a line of its own".to_owned());
                }
                let (at, down) = (point(&mut words, "pointer")?, is("drag"));
                controls.pointer = Some(Pointer { at, down });
            } else {
                let choices = "left, right, up, down, space, a letter, a digit, `click X Y`, \
                               `pointer X Y` or `drag X Y`";
                return Err(expected(choices, Some(word)));
            }
        }
        self.replay.extend(updates, controls);
        Ok(())
    }
}

/// Reads the next two words as a pixel of the canvas.
fn point(words: &mut SplitWhitespace<'_>, owner: &str) -> Result<(u16, u16), String> {
    let mut next = |axis: &str, length: usize| {
        number(
            words.next(),
            &format!("the {owner}'s {axis}"),
            length as u64 - 1,
        )
    };
    Ok((
        next("x", Canvas::COLUMNS)? as u16,
        next("y", Canvas::ROWS)? as u16,
    ))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(word: Option<&str>, what: &str, max: u64) -> Result<u64, String> {
    match word.map(str::parse) {
        Some(Ok(number)) if number <= max => Ok(number),
        _ => Err(expected(&format!("{what}, from 0 to {max}"), word)),
    }
}

fn expected(what: &str, found: Option<&str>) -> String {
    let found = match found {
        None => "the end of the line".to_owned(),
        Some(word) if word.contains(['\0', char::REPLACEMENT_CHARACTER]) => {
            "bytes that are not UTF-8 text; save the file as UTF-8".to_owned()
        }
        // Escaped and cut short, since the word goes to a terminal and could be anything.
        Some(word) => format!("`{:.40}`", word.escape_debug().to_string()),
    };
    format!("expected {what}, found {found}")
}

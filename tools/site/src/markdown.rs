//! A page of the repository, as mdBook should see it. The text stays, links are pointed at the
//! site, and diffs and games become HTML.

use std::ops::Range;

use anyhow::{Context, Result};
use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Options, Parser, Tag, TagEnd};

use crate::site::Site;
use crate::widgets::{self, Block};

pub struct Page {
    pub title: String,
    pub markdown: String,
}

/// Puts this text in place of that part of the page.
type Splice = (Range<usize>, String);

pub fn convert(site: &mut Site, path: &str, markdown: &str) -> Result<Page> {
    let events: Vec<_> = Parser::new_ext(markdown, Options::ENABLE_TABLES)
        .into_offset_iter()
        .collect();
    let line_of = |offset: usize| markdown[..offset].matches('\n').count() + 1;

    let mut splices: Vec<Splice> = Vec::new();
    let (mut title, mut text) = (None, String::new());
    let (mut blocks, mut open) = (Vec::new(), Vec::new());
    for (index, (event, range)) in events.iter().enumerate() {
        match event {
            Event::Start(tag) => {
                if open.is_empty() || matches!(tag, Tag::CodeBlock(_)) {
                    text.clear();
                }
                open.push(tag);
            }
            Event::Text(words) | Event::Code(words) => text += words,
            Event::End(end) => {
                let (tag, line) = (open.pop(), line_of(range.start));
                if *end == TagEnd::Heading(HeadingLevel::H1) {
                    title.get_or_insert(text.clone());
                }
                let made = match tag {
                    Some(Tag::CodeBlock(CodeBlockKind::Fenced(info))) => {
                        let change = widgets::change(site, path, line, info, &text);
                        change.map(|it| Vec::from_iter(it.map(|html| (range.clone(), html + "\n"))))
                    }
                    Some(tag) => relink(site, path, tag, range, &events[index - 1].1),
                    None => Ok(Vec::new()),
                };
                splices.extend(made.with_context(|| format!("line {line}"))?);
                if open.is_empty() {
                    let text = &markdown[range.clone()];
                    blocks.push((
                        Block {
                            line,
                            end: *end,
                            text,
                        },
                        range.end,
                    ));
                }
            }
            _ => {}
        }
    }

    let (blocks, ends): (Vec<_>, Vec<_>) = blocks.into_iter().unzip();
    for (block, html) in widgets::games(site, path, &blocks)? {
        splices.push((ends[block]..ends[block], format!("\n\n{html}\n\n")));
    }
    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let mut converted = markdown.to_owned();
    for (range, text) in splices.into_iter().rev() {
        converted.replace_range(range, &text);
    }
    Ok(Page {
        title: title.unwrap_or(path.to_owned()),
        markdown: converted,
    })
}

/// Rewrites all that follows the words of a link or a picture. `last` is the event before its end.
fn relink(
    site: &mut Site,
    path: &str,
    tag: &Tag,
    whole: &Range<usize>,
    last: &Range<usize>,
) -> Result<Vec<Splice>> {
    let (opening, kind, link) = match tag {
        Tag::Link {
            link_type,
            dest_url,
            ..
        } => ("[", link_type, dest_url),
        Tag::Image {
            link_type,
            dest_url,
            ..
        } => ("![", link_type, dest_url),
        _ => return Ok(Vec::new()),
    };
    if matches!(kind, LinkType::Autolink | LinkType::Email) {
        return Ok(Vec::new());
    }
    let opening = whole.start..whole.start + opening.len();
    let words_end = if last == whole { opening.end } else { last.end };
    // The parser's range for `[words][]` stops short of the empty brackets.
    let brackets = if *kind == LinkType::Collapsed { 2 } else { 0 };
    let closing = words_end..whole.end + brackets;
    Ok(match site.follow(path, link)? {
        Some(address) if address == **link => Vec::new(),
        Some(address) => vec![(closing, format!("](<{address}>)"))],
        None => vec![(opening, String::new()), (closing, String::new())],
    })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use course::Course;

    use super::*;

    fn converted(markdown: &str) -> Result<String> {
        let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../.."))?;
        Ok(convert(&mut Site::new(&course), "docs/page.md", markdown)?.markdown)
    }

    #[test]
    fn every_kind_of_link_leads_into_the_site() -> Result<()> {
        let definition = "\n\n[x]: ../challenges";
        for (written, expected) in [
            ("[a](../README.md#b)", "[a](<../index.md#b>)"),
            ("[`a`](/challenges/)", "[`a`](<../challenges/index.md>)"),
            ("[*a*](../.ci/site)", "[*a*](<../source/_ci/site.txt>)"),
            (
                "[![](site.png)](..)",
                "[![](<../docs/site.png>)](<../index.md>)",
            ),
            ("[a][x]", "[a](<../challenges/index.md>)"),
            ("[x][]", "[x](<../challenges/index.md>)"),
            ("[x]", "[x](<../challenges/index.md>)"),
            ("[a folder](../engine/src)", "a folder"),
            (
                "[a](#b) <https://example.com>",
                "[a](#b) <https://example.com>",
            ),
            ("`[a](nothing)`", "`[a](nothing)`"),
        ] {
            let page = converted(&format!("{written}{definition}"))?;
            assert_eq!(page, format!("{expected}{definition}"));
        }
        Ok(())
    }

    #[test]
    fn a_link_to_nothing_or_out_of_the_course_names_its_line() {
        for link in ["nothing.md", "../../elsewhere"] {
            let error = converted(&format!("# A\n\n[a]({link})")).unwrap_err();
            let expected = format!("line 3: the link to `{link}` leads to nothing in the course");
            assert_eq!(format!("{error:#}"), expected);
        }
    }

    #[test]
    fn code_in_a_diff_stays_text_and_on_one_line() -> Result<()> {
        let page = converted("```diff\n@@ src/a.rs: <b> @@\n+<i>\n\n-&\n```\nAfter")?;
        let (html, rest) = page.split_once('\n').context("one line")?;
        assert!(html.contains("&lt;b&gt;") && html.contains("&lt;i&gt;") && html.contains("&amp;"));
        assert_eq!(rest, "\nAfter");
        Ok(())
    }
}

//! A page of the repository, as mdBook should see it. The text stays, links are pointed at the
//! site, and diffs and games become HTML.

use anyhow::{Context, Result, ensure};
use course::Page;
use pulldown_cmark::{Event, Tag, TagEnd};

use crate::repository;
use crate::site::Site;
use crate::widgets::{self, Splice};

/// The HTML that a page may hold. A browser would hide anything else, such as `Vec<Position>`.
const TAGS: &str = "a b br code details div em i img kbd p strong sub summary sup";

pub fn convert(site: &mut Site, page: &Page) -> Result<String> {
    let mut splices = widgets::all(site, page)?;
    let (mut open, mut hidden_from) = (Vec::new(), None);
    for (index, (event, range)) in page.events.iter().enumerate() {
        let line = || format!("line {}", page.text[..range.start].split('\n').count());
        match event {
            Event::Html(html) if html.trim() == "<!-- site: show -->" => {
                let hidden = hidden_from.take().unwrap_or(range.start)..range.end;
                splices.retain(|(range, _)| !hidden.contains(&range.start));
                splices.push((hidden, String::new()));
            }
            _ if hidden_from.is_some() => {}
            Event::Html(html) | Event::InlineHtml(html) => match html.trim() {
                "<!-- site: hide -->" => hidden_from = Some(range.start),
                "<!-- site: clone -->" => {
                    splices.push((range.clone(), repository::how_to_get(&site.course.root)));
                }
                html => require_known_tags(html).with_context(line)?,
            },
            Event::Start(Tag::Link { dest_url, .. }) => open.push(dest_url),
            Event::Start(Tag::Image { dest_url, .. }) => open.push(dest_url),
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let link = open.pop().with_context(line)?;
                splices.extend(relink(site, page, index, link).with_context(line)?);
            }
            _ => {}
        }
    }
    let problem = "`<!-- site: hide -->` needs a `<!-- site: show -->` after it";
    ensure!(hidden_from.is_none(), problem);

    splices.sort_by_key(|(range, _)| (range.start, range.end));
    let mut converted = page.text.clone();
    for (range, text) in splices.into_iter().rev() {
        converted.replace_range(range, &text);
    }
    Ok(converted)
}

fn require_known_tags(html: &str) -> Result<()> {
    for rest in html.split('<').skip(1) {
        let name = rest.split(|it: char| !it.is_alphanumeric()).next();
        let name = name.unwrap_or_default();
        ensure!(
            name.is_empty() || TAGS.split(' ').any(|tag| tag == name),
            "a browser would hide `<{name}>` as an HTML tag. Put it in backticks, or write `&lt;`"
        );
    }
    Ok(())
}

/// Rewrites all that follows the words of the link or the picture that ends at the event `end`.
fn relink(site: &mut Site, page: &Page, end: usize, link: &str) -> Result<Vec<Splice>> {
    let (whole, last) = (&page.events[end].1, &page.events[end - 1].1);
    let opening = match page.text.as_bytes()[whole.start] {
        b'[' => whole.start..whole.start + 1,
        b'!' => whole.start..whole.start + 2,
        // A link in angle brackets leads to another site.
        _ => return Ok(Vec::new()),
    };
    let words_end = if last == whole { opening.end } else { last.end };
    // The parser's range for `[words][]` stops short of the empty brackets.
    let is_collapsed = page.text[words_end..].starts_with("][]");
    let closing = words_end..whole.end + if is_collapsed { 2 } else { 0 };
    Ok(match site.follow(&page.path, link)? {
        Some(address) if address == link => Vec::new(),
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
        let course = Course::open(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."))?;
        let page = Page::parse("docs/page.md", markdown.to_owned())?;
        convert(&mut Site::new(&course), &page)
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
    fn a_type_that_would_be_taken_for_a_tag_names_its_line() -> Result<()> {
        for text in [
            "a Vec<Position>",
            "<summary>Option<T></summary>",
            "| a |\n|-|\n| Box<B> |",
        ] {
            let error = format!("{:#}", converted(&format!("# A\n\n{text}")).unwrap_err());
            let line = format!("line {}: a browser would hide", 2 + text.lines().count());
            assert!(error.starts_with(&line), "{error}");
        }
        let right = "`Vec<Position>`, 1 < 2, <kbd>F1</kbd>\n\n<details>\n</details>\n";
        assert_eq!(converted(right)?, right);
        Ok(())
    }

    #[test]
    fn a_hidden_part_is_left_out_with_its_links() -> Result<()> {
        let hide = "A\n\n<!-- site: hide -->\n\n[b](nothing.md)\n\n";
        assert_eq!(
            converted(&format!("{hide}<!-- site: show -->\n\nC"))?,
            "A\n\n\nC"
        );
        assert!(converted(hide).is_err());
        Ok(())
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

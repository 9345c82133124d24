//! What is gathered while the pages are read.

use anyhow::Result;
use course::{Course, files};

use crate::assets::Assets;
use crate::games::Games;
use crate::links::{Target, address, chapter};

const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"];

pub struct Site<'a> {
    pub course: &'a Course,
    pub assets: Assets,
    pub games: Games,
    /// The Markdown files found so far, in order.
    pub pages: Vec<String>,
}

impl<'a> Site<'a> {
    pub fn new(course: &'a Course) -> Self {
        Site {
            course,
            assets: Assets::default(),
            games: Games::default(),
            pages: Vec::new(),
        }
    }

    pub fn add_page(&mut self, path: String) {
        if !self.pages.contains(&path) {
            self.pages.push(path);
        }
    }

    /// Adds what a link in `page` leads to, and gives its address on the site if it has one.
    pub fn follow(&mut self, page: &str, link: &str) -> Result<Option<String>> {
        Ok(match Target::of(&self.course.root, page, link)? {
            Target::Unchanged => Some(link.to_owned()),
            Target::Folder => None,
            Target::Page(path, heading) => {
                let link = address(page, &chapter(&path)) + &heading;
                self.add_page(path);
                Some(link)
            }
            Target::File(path) => {
                let contents = files::read_bytes(&self.course.root.join(&path))?;
                let is_picture = PICTURES.iter().any(|it| path.to_lowercase().ends_with(it));
                // Any server shows a `.txt` as text, where it might send a `.rs` to be saved.
                let copy = match !is_picture && str::from_utf8(&contents).is_ok() {
                    true => format!("source/{}.txt", without_hidden_names(&path)),
                    false => without_hidden_names(&path),
                };
                self.assets.add(copy.clone(), contents);
                Some(address(page, &copy))
            }
        })
    }
}

/// Hosts leave out or refuse what starts with a dot, such as `.ci/run`.
fn without_hidden_names(path: &str) -> String {
    format!("/{path}").replace("/.", "/_")[1..].to_owned()
}

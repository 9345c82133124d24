//! What is gathered while the pages are read.

use std::collections::BTreeMap;

use anyhow::Result;
use course::{Course, files};

use crate::games::Games;
use crate::links::{Target, address, chapter};

const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp"];

pub struct Site<'a> {
    pub course: &'a Course,
    /// The files that pages link to, by their path from the top of the site.
    pub files: BTreeMap<String, Vec<u8>>,
    /// The scripts and the files that they download, by their path in the scripts' folder.
    pub for_scripts: BTreeMap<String, Vec<u8>>,
    pub games: Games,
    /// The Markdown files found so far, in order.
    pub pages: Vec<String>,
}

impl<'a> Site<'a> {
    pub fn new(course: &'a Course) -> Self {
        Site {
            course,
            files: BTreeMap::new(),
            for_scripts: BTreeMap::new(),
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
                // Every server shows a `.txt` file as text, but may offer a `.rs` file as a download.
                let copy = match !is_picture && str::from_utf8(&contents).is_ok() {
                    true => format!("source/{}.txt", without_hidden_names(&path)),
                    false => without_hidden_names(&path),
                };
                self.files.insert(copy.clone(), contents);
                Some(address(page, &copy))
            }
        })
    }
}

/// Web hosts leave out or refuse a name that starts with a dot, such as `.ci/run`.
fn without_hidden_names(path: &str) -> String {
    format!("/{path}").replace("/.", "/_")[1..].to_owned()
}

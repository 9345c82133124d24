//! What is gathered while the pages are read.

use anyhow::Result;
use course::Course;
use course::files::{self, Files};

use crate::games::Games;
use crate::links::{address, chapter, resolve};

pub struct Site<'a> {
    pub course: &'a Course,
    /// The files that pages link to, by their path from the top of the site.
    pub linked: Files,
    /// The scripts and the files that they download, by their path in the scripts' folder.
    pub scripts: Files,
    pub games: Games,
    /// The Markdown files found so far, in order.
    pub pages: Vec<String>,
}

impl<'a> Site<'a> {
    pub fn new(course: &'a Course) -> Self {
        Site {
            course,
            linked: Files::new(),
            scripts: Files::new(),
            games: Games::default(),
            pages: Vec::new(),
        }
    }

    pub fn add_page(&mut self, path: String) {
        if !self.pages.contains(&path) {
            self.pages.push(path);
        }
    }

    /// Adds what a link in `page` leads to, and gives its address. A folder has none.
    pub fn follow(&mut self, page: &str, link: &str) -> Result<Option<String>> {
        let (file, heading) = link.split_at(link.find('#').unwrap_or(link.len()));
        if file.is_empty() || file.contains(':') || file.starts_with("//") {
            return Ok(Some(link.to_owned()));
        }
        let path = resolve(&self.course.root, page, file)?;
        if self.course.root.join(&path).is_dir() {
            return Ok(None);
        } else if path.ends_with(".md") {
            self.add_page(path.clone());
            return Ok(Some(address(page, &chapter(&path)) + heading));
        }
        let contents = files::read_bytes(&self.course.root.join(&path))?;
        // Web hosts leave out or refuse a name that starts with a dot, such as `.ci/run`.
        let mut copy = format!("/{path}").replace("/.", "/_")[1..].to_owned();
        // Every server shows a `.txt` file as text, but may offer a `.rs` file as a download.
        if str::from_utf8(&contents).is_ok() && !path.to_lowercase().ends_with(".svg") {
            copy = format!("source/{copy}.txt");
        }
        self.linked.insert(copy.clone(), contents);
        Ok(Some(address(page, &copy)))
    }
}

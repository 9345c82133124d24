//! `--serve`: shows the site to this computer only.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, ResponseBox, Server};

/// The site is under a path, as on GitHub Pages, so that a link which needs the root fails here too.
const BASE: &str = "/asteroid-dodge/";

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let problem = |why| anyhow!("cannot serve on port {port}: {why}. Choose another with --port");
    let server = Server::http((Ipv4Addr::LOCALHOST, port)).map_err(problem)?;
    let address = server.server_addr();
    println!("Open http://{address}{BASE} and press Ctrl-C here to stop.");
    for request in server.incoming_requests() {
        let response = answer(folder, request.url());
        // This fails if the browser has already left the page, which is no reason to stop.
        request.respond(response).ok();
    }
    Ok(())
}

fn answer(folder: &Path, url: &str) -> ResponseBox {
    let address = url.split('?').next().unwrap_or_default();
    let response = match open(folder, address) {
        Some((file, kind)) => Response::from_file(file).with_header(kind).boxed(),
        None if address == "/" || address == BASE.trim_end_matches('/') => {
            (Response::empty(302).with_header(header("Location", BASE))).boxed()
        }
        // A browser asks for this by itself when it shows a text file.
        None if address == "/favicon.ico" => Response::empty(204).boxed(),
        None => (Response::from_string("There is no such page.").with_status_code(404)).boxed(),
    };
    response.with_header(header("Cache-Control", "no-cache"))
}

/// The file at this address, which is never outside `folder`, and the header that gives its type.
fn open(folder: &Path, address: &str) -> Option<(File, Header)> {
    let name = percent_decode_str(address.strip_prefix(BASE)?).decode_utf8_lossy();
    let mut path = folder.join(&*name);
    if address.ends_with('/') {
        path.push("index.html");
    }
    let mut parts = Path::new(&*name).components();
    if !parts.all(|it| matches!(it, Component::Normal(_))) || !path.is_file() {
        return None;
    }
    let kind = match mime_guess::from_path(&path).first_or_octet_stream() {
        kind if kind.type_() == "text" => format!("{kind}; charset=utf-8"),
        kind => kind.to_string(),
    };
    Some((File::open(path).ok()?, header("Content-Type", &kind)))
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our own headers are ASCII")
}

//! `--serve`: shows the site to this computer only.

use std::fs::File;
use std::net::Ipv4Addr;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, anyhow};
use percent_encoding::percent_decode_str;
use tiny_http::{Header, Response, ResponseBox, Server};

/// The site is under a path, as on GitHub Pages, so that a link which needs the root fails here too.
const BASE: &str = "/asteroid-dodge/";

pub fn serve(folder: &Path, port: u16) -> Result<()> {
    let server = Server::http((Ipv4Addr::LOCALHOST, port));
    let server = server.map_err(|cause| {
        anyhow!("cannot serve on port {port}: {cause}. Choose another with --port")
    })?;
    println!(
        "Open http://{}{BASE} and press Ctrl-C here to stop.",
        server.server_addr()
    );
    for request in server.incoming_requests() {
        let response = answer(folder, request.url());
        // This fails if the browser has already left the page, which is no reason to stop.
        request.respond(response).ok();
    }
    Ok(())
}

fn answer(folder: &Path, url: &str) -> ResponseBox {
    let address = url.split('?').next().unwrap_or_default();
    if address == "/" || address == BASE.trim_end_matches('/') {
        return Response::empty(302)
            .with_header(header("Location", BASE))
            .boxed();
    }
    // A browser asks for this by itself when it shows a text file.
    if address == "/favicon.ico" {
        return Response::empty(204).boxed();
    }
    let path = find(folder, address).filter(|path| path.is_file());
    let Some((file, path)) = path.and_then(|path| Some((File::open(&path).ok()?, path))) else {
        return Response::from_string("There is no such page.")
            .with_status_code(404)
            .boxed();
    };
    Response::from_file(file)
        .with_header(header("Content-Type", media_type(&path)))
        .with_header(header("Cache-Control", "no-cache"))
        .boxed()
}

/// The file at this address, which is never outside `folder`.
fn find(folder: &Path, address: &str) -> Option<PathBuf> {
    let name = percent_decode_str(address.strip_prefix(BASE)?)
        .decode_utf8()
        .ok()?;
    let index = if address.ends_with('/') {
        "index.html"
    } else {
        ""
    };
    let path = PathBuf::from(format!("{name}{index}"));
    let inside = path
        .components()
        .all(|it| matches!(it, Component::Normal(_)));
    inside.then(|| folder.join(path))
}

fn media_type(path: &Path) -> &'static str {
    let extension = path.extension().and_then(|it| it.to_str());
    match extension.unwrap_or_default() {
        "css" => "text/css",
        "html" => "text/html; charset=utf-8",
        "js" => "text/javascript",
        "png" => "image/png",
        "svg" => "image/svg+xml",
        "txt" => "text/plain; charset=utf-8",
        "wasm" => "application/wasm",
        _ => "application/octet-stream",
    }
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our own headers are ASCII")
}

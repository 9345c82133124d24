//! Where a visitor can get the course.

use std::path::Path;

use course::git;

/// Markdown that says how to get the checkout in `root`.
pub fn how_to_get(root: &Path) -> String {
    // A course that came as a ZIP file may be inside some other repository.
    let origin = git::run(root, &["config", "--local", "remote.origin.url"]);
    let origin = origin.filter(|_| root.join(".git").exists());
    let Some(address) = origin.as_deref().and_then(public_address) else {
        eprintln!("The remote `origin` has no public address, so the site shows no `git clone`.");
        return "Ask whoever gave you this site's address for a copy of the course.\n".to_owned();
    };
    format!(
        "Get the course:\n\n```sh\ngit clone {address} asteroid-dodge\ncd asteroid-dodge\n```\n"
    )
}

/// The address of a git remote for a visitor. It has no user name, password or token.
fn public_address(remote: &str) -> Option<String> {
    let (scheme, rest) = remote.split_once("://").unwrap_or(("scp", remote));
    let (server, path) = rest.split_once(if scheme == "scp" { ':' } else { '/' })?;
    let (server, path) = (server.rsplit('@').next()?, path.split(['?', '#']).next()?);
    let host = server.split(':').next()?;
    let start = match scheme {
        "http" | "https" | "git" => format!("{scheme}://{server}"),
        // These reach a folder on a server, which only a service such as GitHub also publishes.
        "ssh" | "scp" if rest.starts_with("git@") => format!("https://{host}"),
        _ => return None,
    };
    let address = format!("{start}/{path}");
    let is_plain = |it: char| it.is_ascii_alphanumeric() || "-._~/:%".contains(it);
    let is_remote = host.contains('.') && !host.starts_with("127.") && !path.starts_with('/');
    (is_remote && address.chars().all(is_plain)).then_some(address)
}

#[test]
fn an_address_never_shows_a_secret_or_a_local_path() {
    for remote in [
        "https://example.com/a/b.git",
        "https://me:secret@example.com/a/b.git",
        "https://example.com/a/b.git?token=secret",
        "git@example.com:a/b.git",
        "ssh://git@example.com:2222/a/b.git",
    ] {
        let address = public_address(remote);
        assert_eq!(address.as_deref(), Some("https://example.com/a/b.git"));
    }
    for remote in [
        "/home/me/b",
        "../b.git",
        r"C:\Users\me\b",
        "file:///home/me/b",
        "me@example.com:b",
        "git@example.com:/home/me/b",
        "http://localhost:8080/b",
        "http://127.0.0.1/b",
        "https://me:sec/ret@example.com/b",
        "https://example.com/b;rm",
    ] {
        assert_eq!(public_address(remote), None, "{remote}");
    }
}

//! Calls to git, which a learner might not have installed.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;

/// What git prints in `folder`, or `None` if it fails or is not installed.
pub fn run(folder: &Path, arguments: &[impl AsRef<OsStr>]) -> Option<String> {
    let mut git = Command::new("git");
    let output = git.args(arguments).current_dir(folder).output().ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.trim_end().to_owned())
}

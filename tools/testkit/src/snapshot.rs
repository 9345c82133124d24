//! insta snapshots of the framebuffer, stored as PNG and compared by decoded pixels.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use engine::Canvas;
#[doc(hidden)]
pub use insta;
use insta::internals::SnapshotContents;
use insta::{Comparator, Settings, Snapshot};

use crate::{Picture, Subject};

/// Compares a [`Canvas`] with `tests/snapshots/<name>.snap.png`.
///
/// A third argument lists the [`Subject`]s that must be in the frame, whatever the snapshot holds.
/// That form must be its test's first frame, so that no other frame's mismatch can hide it.
///
/// This is a macro because insta keeps a snapshot beside the source file that asserts it.
#[macro_export]
macro_rules! assert_frame {
    ($name:expr, $canvas:expr $(, $subjects:expr)? $(,)?) => {{
        let (name, canvas): (&str, _) = ($name, &$canvas);
        $($crate::snapshot::assert_subjects(name, canvas, &$subjects);)?
        let (package, owner) = (env!("CARGO_MANIFEST_DIR"), env!("CARGO_PKG_NAME"));
        $crate::snapshot::prepare(package, env!("CARGO_TARGET_TMPDIR"), owner, name).bind(|| {
            $crate::snapshot::insta::assert_binary_snapshot!(&format!("{name}.png"), canvas.to_png());
        });
    }};
}

thread_local! {
    /// Whether this test has compared a frame. Each test has a thread of its own.
    static HAS_COMPARED: Cell<bool> = const { Cell::new(false) };
}

#[doc(hidden)]
#[track_caller]
pub fn assert_subjects(name: &str, frame: &Canvas, subjects: &[Subject]) {
    assert!(
        !HAS_COMPARED.get(),
        "the frame `{name}` needs a test of its own: a test stops at its first mismatch, \
         which would hide a change to this one"
    );
    assert!(!subjects.is_empty(), "the frame `{name}` names no subject");
    for subject in subjects {
        subject.assert_in(frame, name);
    }
}

/// Removes what an earlier failure of this frame left behind, and sets insta up to compare it.
#[doc(hidden)]
pub fn prepare(package: &str, scratch: &str, owner: &str, name: &str) -> Settings {
    HAS_COMPARED.set(true);
    let diff_path = Path::new(scratch).join(format!("snapshot-diffs/{owner}-{name}.png"));
    // Usually neither exists. When insta accepts a frame, it forgets to remove the second one.
    let _ = fs::remove_file(&diff_path);
    let _ = fs::remove_file(Path::new(package).join(format!("tests/snapshots/{name}.snap.new")));

    let mut settings = Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.set_comparator(Box::new(SamePixels { diff_path }));
    settings
}

#[derive(Clone)]
struct SamePixels {
    diff_path: PathBuf,
}

impl SamePixels {
    fn compare(&self, expected: &[u8], actual: &[u8]) -> Result<(), String> {
        let (expected, actual) = (Picture::decode(expected)?, Picture::decode(actual)?);
        let Some(difference) = expected.difference(&actual) else {
            return Ok(());
        };
        fs::create_dir_all(self.diff_path.with_file_name(""))
            .and_then(|()| fs::write(&self.diff_path, expected.beside(&actual).to_png()))
            .expect("the target folder is writable");
        let path = self.diff_path.display();
        Err(format!(
            "{difference}\nexpected | actual | difference: {path}"
        ))
    }
}

impl Comparator for SamePixels {
    fn matches(&self, reference: &Snapshot, test: &Snapshot) -> bool {
        use SnapshotContents::Binary;
        let (Binary(Some(expected)), Binary(Some(actual))) =
            (reference.contents(), test.contents())
        else {
            return false;
        };
        let result = self.compare(expected, actual);
        result.inspect_err(|problem| eprintln!("{problem}")).is_ok()
    }

    fn dyn_clone(&self) -> Box<dyn Comparator> {
        Box::new(self.clone())
    }
}

#[cfg(test)]
mod tests {
    use engine::Color;

    use super::*;

    fn dot() -> Canvas {
        let mut canvas = Canvas::default();
        canvas.rect(7.0, 9.0, 1.0, 1.0, Color(0x010101));
        canvas
    }

    #[test]
    fn one_changed_pixel_fails_and_is_pictured() {
        let folder = tempfile::tempdir().unwrap();
        let diff_path = folder.path().join("diffs/dot.png");
        let comparator = SamePixels { diff_path };
        let result = comparator.compare(&Canvas::default().to_png(), &dot().to_png());
        let message = result.unwrap_err();
        assert!(message.starts_with("1 pixel differs, between (7, 9) and (7, 9)"));

        let diff = Picture::decode(&fs::read(&comparator.diff_path).unwrap()).unwrap();
        let panels = [0, 804, 1608].map(|left| diff.pixels[9 * diff.width + left + 7]);
        assert_eq!(panels, [0x000000, 0x010101, 0xff00ff]);
    }

    #[test]
    fn the_same_pixels_from_another_encoder_pass() {
        let palette = include_bytes!("../../../engine/assets/ship.png");
        let other = include_bytes!("../../../engine/assets/ship-interlaced.png");
        let diff_path = PathBuf::new();
        let comparator = SamePixels { diff_path };
        assert_eq!(comparator.compare(palette, other), Ok(()));
        assert!(comparator.compare(b"junk", other).is_err());
    }
}

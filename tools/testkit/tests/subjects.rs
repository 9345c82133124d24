//! What `assert_frame!` refuses before it looks at any snapshot.

use engine::{Canvas, Color};
use testkit::snapshot::{assert_subjects, prepare};
use testkit::{Subject, assert_frame};

const DOT: Subject = Subject::new("the dot", Color::WHITE);

fn dot() -> Canvas {
    let mut canvas = Canvas::default();
    canvas.rect(7.0, 9.0, 1.0, 1.0, Color::WHITE);
    canvas
}

#[test]
fn a_subject_is_found_up_to_the_edges_of_its_area() {
    let areas = [DOT, DOT.within(7, 9, 1, 1), DOT.within(0, 0, 8, 10)];
    assert_subjects("dot", &dot(), &areas);
}

#[test]
#[should_panic(expected = "the frame `dot` does not show the dot: no pixel is #ffffff")]
fn a_frame_without_its_subject_is_refused() {
    assert_frame!("dot", Canvas::default(), [DOT]);
}

#[test]
#[should_panic(expected = "in the 7 × 10 at (0, 0)")]
fn a_subject_outside_its_area_is_refused() {
    assert_frame!("dot", dot(), [DOT, DOT.within(0, 0, 7, 10)]);
}

#[test]
#[should_panic(expected = "names no subject")]
fn a_frame_with_no_subject_is_refused() {
    assert_frame!("dot", dot(), []);
}

#[test]
#[should_panic(expected = "needs a test of its own")]
fn a_second_frame_in_one_test_is_refused() {
    prepare("nowhere", "nowhere", "testkit", "first");
    assert_frame!("dot", dot(), [DOT]);
}

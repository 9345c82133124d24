//! The mouse in a real window. Run with `cargo test -p challenges --test window -- --ignored`.

use testkit::desktop::{Desktop, wait_until};

#[test]
#[ignore = "needs Xvfb"]
fn a_click_lands_on_the_same_canvas_point_at_either_scale() {
    for scale in [1, 2] {
        let desktop = Desktop::start();
        let window = desktop.open(env!("CARGO_BIN_EXE_tank"), &["--scale", &scale.to_string()]);
        let (x, y) = (700 * scale, 120 * scale);
        desktop.xdotool(&format!("mousemove --window {} {x} {y}", window.id));
        window.wait_updates(3);
        desktop.xdotool("mousedown 1 sleep 0.05 mouseup 1");

        let grey = challenges::tank::GREY.0;
        wait_until("a tank appears", || window.picture().pixels.contains(&grey));
        assert_eq!(window.picture().width, 800 * scale);
        let recording = std::fs::read_to_string(window.recording_path()).unwrap();
        assert_eq!(recording.matches("click").count(), 1, "{recording}");
        assert!(recording.contains(" click 700 120\n"), "{recording}");
    }
}

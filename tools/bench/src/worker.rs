//! Our side as a program of its own, which `frames.rs` builds as plain `cargo run` would.
//! Its argument is the number of asteroids. Each line in is a number of frames to time.

mod crowd;
mod ours;

fn main() {
    let count = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut crowd = crowd::Crowd::<ours::Ours>::new(count);
    let mut canvas = engine::Canvas::default();
    for line in std::io::stdin().lines() {
        let frames = line.unwrap().parse().unwrap();
        let seconds = crowd.time_frames(frames, |it| ours::draw(it, &mut canvas));
        println!("{seconds}");
    }
}

//! Unit 4 with as many asteroids as its argument says. The programs in this folder are built as
//! plain `cargo run` builds a game. Each reads numbers of frames, and prints the seconds for one.

#[path = "../crowd.rs"]
mod crowd;
#[path = "../unit4.rs"]
mod unit4;

fn main() {
    let count = std::env::args().nth(1).unwrap().parse().unwrap();
    let mut crowd = crowd::Crowd::new(count, unit4::refill);
    let mut canvas = engine::Canvas::default();
    for line in std::io::stdin().lines() {
        let frames = line.unwrap().parse().unwrap();
        println!("{}", crowd.time_frames(frames, |it| it.draw(&mut canvas)));
    }
}

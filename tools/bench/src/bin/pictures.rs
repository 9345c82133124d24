//! Draws sprites. The arguments are their number and size. The first frame is saved as `frame.png`.

#[path = "../sprites.rs"]
mod sprites;

use engine::{Canvas, Color, HEIGHT, WIDTH, picture};

fn main() {
    let [count, size]: [f32; 2] =
        [1, 2].map(|index| std::env::args().nth(index).unwrap().parse().unwrap());
    let draw = |canvas: &mut Canvas| {
        canvas.rect(0.0, 0.0, WIDTH, HEIGHT, Color::BLACK);
        for (x, y) in sprites::corners(count as usize) {
            canvas.picture(x, y, size, size, picture!("sprite.png"));
        }
    };
    let mut canvas = Canvas::default();
    draw(&mut canvas);
    std::fs::write("frame.png", canvas.to_png()).unwrap();
    for line in std::io::stdin().lines() {
        let (frames, start) = (line.unwrap().parse().unwrap(), std::time::Instant::now());
        (0..frames).for_each(|_| draw(std::hint::black_box(&mut canvas)));
        println!("{}", (start.elapsed() / frames).as_secs_f64());
    }
}

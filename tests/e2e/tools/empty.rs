//! The least that macroquad can draw.

use macroquad::prelude::{GRAY, clear_background, next_frame};

#[macroquad::main("Empty")]
async fn main() {
    loop {
        clear_background(GRAY);
        next_frame().await;
    }
}

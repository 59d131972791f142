//! The game: one loop that collects events, asks the app for a frame, and paints and performs it.

// Otherwise a console opens beside the game.
#![cfg_attr(windows, windows_subsystem = "windows")]

use std::process::ExitCode;

use macroquad::Window;
use macroquad::window::next_frame;
use sixfold::app::App;
use sixfold::platform::{self, Painter, Platform};

fn main() -> ExitCode {
    match Platform::new() {
        Ok(platform) => {
            Window::from_config(platform::window(), run(platform));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("sixfold: {error:#}");
            ExitCode::FAILURE
        }
    }
}

async fn run(mut platform: Platform) {
    let mut painter = Painter::default();
    let mut app = App::new(platform.launch(), platform.conditions());
    loop {
        let events = platform.events();
        let conditions = platform.conditions();
        let frame = app.frame_or_recover(events, conditions);
        painter.prepare(&frame.picture.shapes, platform.density() * conditions.viewport.zoom);
        painter.show();
        platform.present(frame);
        next_frame().await;
    }
}

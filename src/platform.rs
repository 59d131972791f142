//! The window, the disk, the clock and the thinkers: everything that the app itself never touches.

mod atlas;
mod damage;
mod mesh;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod paint;
mod polygon;
#[cfg(target_arch = "wasm32")]
mod web;

pub use damage::Damage;
pub use mesh::Mesh;
#[cfg(not(target_arch = "wasm32"))]
pub use native::{Platform, use_system_fonts};
pub use paint::Painter;
#[cfg(target_arch = "wasm32")]
pub use web::Platform;

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad;

/// The window's settings. It draws a frame only after input or on request.
pub fn window() -> Conf {
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Sixfold".to_owned(),
        window_width: 1100,
        window_height: 760,
        high_dpi: true,
        #[cfg(not(target_arch = "wasm32"))]
        icon: Some(native::icon()),
        #[cfg(target_arch = "wasm32")]
        icon: None,
        platform: miniquad::conf::Platform {
            blocking_event_loop: true,
            linux_wm_class: "sixfold",
            ..Default::default()
        },
        ..Default::default()
    };
    let update_on = UpdateTrigger {
        key_down: true,
        mouse_down: true,
        mouse_up: true,
        mouse_motion: true,
        mouse_wheel: true,
        touch: true,
        specific_key: None,
    };
    Conf {
        miniquad_conf,
        update_on: Some(update_on),
        draw_call_vertex_capacity: mesh::BATCH_VERTICES + 1,
        draw_call_index_capacity: mesh::BATCH_INDICES + 1,
        ..Default::default()
    }
}

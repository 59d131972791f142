//! The system's clipboard. miniquad's serves on Linux, but does nothing on macOS and reports no
//! refusal on Windows.

use crate::app::{Event, Incoming, Source};
use crate::words::say;

pub fn copy(text: &str) -> Event {
    #[cfg(any(windows, target_os = "macos"))]
    let is_taken = arboard::Clipboard::new().and_then(|mut it| it.set_text(text)).is_ok();
    #[cfg(not(any(windows, target_os = "macos")))]
    let is_taken = {
        macroquad::miniquad::window::clipboard_set(text);
        true
    };
    Event::Copied(is_taken)
}

pub fn paste() -> Event {
    #[cfg(any(windows, target_os = "macos"))]
    let text = arboard::Clipboard::new().and_then(|mut it| it.get_text()).ok();
    #[cfg(not(any(windows, target_os = "macos")))]
    let text = macroquad::miniquad::window::clipboard_get();
    match text.filter(|text| !text.is_empty()) {
        Some(text) => Event::Incoming(Incoming { source: Source::Paste, bytes: text.into_bytes() }),
        None => Event::Message(say!("clipboard-empty")),
    }
}

//! A stand-in for the system's fonts, so that a layout is the same on every machine.

use crate::ui::{Plate, SystemFonts, Weight};

/// Every character is a frame as wide as the text is tall, which is the width of a Chinese one.
pub struct Frames;

impl SystemFonts for Frames {
    fn width(&self, word: &str, _: Weight) -> Option<f32> {
        Some(word.chars().count() as f32)
    }

    fn draw(&self, _: &str, _: Weight, Plate { width, height, .. }: Plate) -> Vec<u8> {
        let is_edge = |at: usize, length: usize| at == 0 || at == length - 1;
        let is_inked = |pixel| is_edge(pixel % width, width) || is_edge(pixel / width, height);
        (0..width * height).map(|pixel| if is_inked(pixel) { u8::MAX } else { 0 }).collect()
    }
}

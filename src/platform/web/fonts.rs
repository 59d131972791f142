//! The browser's fonts, for scripts that the bundled one lacks. `page/fonts.js` is the other side.

use super::{give, take};
use crate::ui::{Plate, SystemFonts, Weight};
use crate::words::Language;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    safe fn sixfold_word_width(word: u32, bold: bool) -> f32;
    /// Returns a parcel with the coverage.
    safe fn sixfold_word_draw(
        word: u32,
        language: u32,
        bold: bool,
        size: f32,
        width: usize,
        height: usize,
        x: f32,
        y: f32,
    ) -> u32;
}

pub struct Fonts;

impl SystemFonts for Fonts {
    fn width(&self, word: &str, weight: Weight) -> Option<f32> {
        Some(sixfold_word_width(give(word.as_bytes()), weight == Weight::Bold))
    }

    fn draw(&self, word: &str, weight: Weight, plate: Plate) -> Vec<u8> {
        let Plate { width, height, origin: (x, y), text_size } = plate;
        let (word, bold) = (give(word.as_bytes()), weight == Weight::Bold);
        let language = give(Language::current().tag().as_bytes());
        take(sixfold_word_draw(word, language, bold, text_size, width, height, x, y))
    }
}

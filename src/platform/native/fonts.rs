//! The system's fonts, for scripts that the bundled one lacks. They are read when first needed.

use std::cell::{LazyCell, RefCell};

use foldhash::HashMap;
use fontdb::{Database, FaceInfo, ID, Stretch, Style};
use rustybuzz::ttf_parser::{self, GlyphId};
use rustybuzz::{Face, GlyphBuffer, UnicodeBuffer};
use zeno::Mask;

use crate::paper::outline::Tracer;
use crate::ui::{Plate, SystemFonts, Vec2, Weight, lend_fonts, vec2};
use crate::words::Language;

/// Has this thread's text use them.
pub fn use_system_fonts() {
    lend_fonts(Fonts::default());
}

struct Fonts {
    database: LazyCell<Database>,
    /// The face for the words that begin with a character.
    chosen: RefCell<HashMap<(Language, Weight, char), Option<ID>>>,
    /// Tried before the rest, so that one script keeps to one face and few files are opened.
    in_use: RefCell<HashMap<(Language, Weight), Vec<ID>>>,
}

impl Default for Fonts {
    fn default() -> Self {
        let load = || {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        };
        let (chosen, in_use) = Default::default();
        Self { database: LazyCell::new(load), chosen, in_use }
    }
}

impl Fonts {
    fn choose(&self, character: char, weight: Weight) -> Option<ID> {
        // Faces that hold only bitmaps, as for emoji, have no outline to draw.
        let has_it = |&id: &ID| {
            let outline = |data: &[u8], index| {
                let face = ttf_parser::Face::parse(data, index).ok()?;
                face.glyph_bounding_box(face.glyph_index(character)?)
            };
            self.database.with_face_data(id, outline).flatten().is_some()
        };
        let mut in_use = self.in_use.borrow_mut();
        let in_use = in_use.entry((Language::current(), weight)).or_default();
        in_use.iter().copied().find(has_it).or_else(|| {
            let mut faces = Vec::from_iter(self.database.faces());
            faces.sort_by_key(|face| unlikeness(face, weight));
            faces.into_iter().map(|face| face.id).find(has_it).inspect(|&id| in_use.push(id))
        })
    }

    fn shaped<T>(
        &self,
        word: &str,
        weight: Weight,
        read: impl FnOnce(&Face, GlyphBuffer) -> T,
    ) -> Option<T> {
        let (first, mut chosen) = (word.chars().next()?, self.chosen.borrow_mut());
        let key = (Language::current(), weight, first);
        let id = (*chosen.entry(key).or_insert_with(|| self.choose(first, weight)))?;
        self.database.with_face_data(id, |data, index| {
            let (face, mut text) = (Face::from_slice(data, index)?, UnicodeBuffer::new());
            text.push_str(word);
            Some(read(&face, rustybuzz::shape(&face, &[], text)))
        })?
    }
}

/// How far a face is from the bundled one, which is upright and has no serifs.
fn unlikeness(face: &FaceInfo, weight: Weight) -> impl Ord + use<> {
    const SANS: [&str; 7] = ["Sans", "Meiryo", "UI", "Gothic", "Hei", "PingFang", "Helvetica"];
    let is_sans = SANS.iter().any(|sign| face.post_script_name.contains(sign));
    let is_odd = face.style != Style::Normal || face.stretch != Stretch::Normal || face.monospaced;
    let wanted = if weight == Weight::Bold { 750 } else { 500 };
    // Chinese, Japanese and Korean draw the same character each in its own way.
    let local: &[&str] = match Language::current() {
        Language::Chinese => &["CJKsc", "SC-", "YaHei"],
        Language::Japanese => &["CJKjp", "JP-", "YuGothic", "Meiryo", "HiraginoSans-"],
        Language::Korean => &["CJKkr", "KR-", "Malgun", "SDGothic"],
        _ => &[],
    };
    let is_local = local.iter().any(|sign| face.post_script_name.contains(sign));
    (is_odd, !is_sans, !is_local, face.weight.0.abs_diff(wanted), face.post_script_name.len())
}

impl SystemFonts for Fonts {
    fn width(&self, word: &str, weight: Weight) -> Option<f32> {
        self.shaped(word, weight, |face, glyphs| {
            let advances = glyphs.glyph_positions().iter().map(|place| place.x_advance as f32);
            advances.sum::<f32>() / face.units_per_em() as f32
        })
    }

    fn draw(&self, word: &str, weight: Weight, plate: Plate) -> Vec<u8> {
        let mut path = Vec::new();
        self.shaped(word, weight, |face, glyphs| {
            let scale = vec2(plate.text_size, -plate.text_size) / face.units_per_em() as f32;
            let mut pen = Vec2::from(plate.origin);
            for (glyph, place) in glyphs.glyph_infos().iter().zip(glyphs.glyph_positions()) {
                let origin = pen + vec2(place.x_offset as f32, place.y_offset as f32) * scale;
                let mut tracer = Tracer { path: &mut path, origin, scale };
                face.outline_glyph(GlyphId(glyph.glyph_id as u16), &mut tracer);
                pen.x += place.x_advance as f32 * scale.x;
            }
        });
        Mask::new(&path).size(plate.width as u32, plate.height as u32).render().0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_is_drawn_on_its_baseline_in_a_face_that_has_it() {
        let bundled = || {
            let mut database = Database::new();
            database.load_font_data(Weight::Bold.file().to_vec());
            database
        };
        let fonts = Fonts { database: LazyCell::new(bundled), ..Fonts::default() };
        let advance = Weight::Bold.font().metrics('H', 1.0).advance_width;
        assert!((fonts.width("HH", Weight::Bold).unwrap() - 2.0 * advance).abs() < 1e-3);
        assert_eq!(fonts.width("棋", Weight::Bold), None);

        let plate = Plate { width: 40, height: 40, origin: (2.0, 30.0), text_size: 20.0 };
        let coverage = fonts.draw("HH", Weight::Bold, plate);
        let is_inked = |&row: &usize| coverage[40 * row..][..40].iter().any(|&cover| cover > 127);
        assert_eq!(Vec::from_iter((0..40).filter(is_inked)), Vec::from_iter(16..30));
    }
}

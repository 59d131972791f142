//! Which glyphs a text takes, and where: from the bundled font or, for other scripts, the system's.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::LazyLock;

use foldhash::HashMap;
use fontdue::{Font, FontSettings};
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// Stands in for what no font has.
const PLACEHOLDER: char = '¤';
/// In characters. Some scripts have no spaces, and a word is one picture.
const LONGEST_WORD: usize = 24;
/// So many more may be marks, which cannot be parted from their letter.
const MOST_MARKS: usize = 8;
const MOST_WIDTHS: usize = 4096;

static FONTS: LazyLock<[Font; 2]> = LazyLock::new(|| {
    let files = [Weight::Regular, Weight::Bold].map(Weight::file);
    let settings = FontSettings { scale: 64.0, load_substitutions: false, ..Default::default() };
    files.map(|file| Font::from_bytes(file, settings).expect("the bundled font is valid"))
});

thread_local! {
    static SYSTEM: OnceCell<Rc<dyn SystemFonts>> = const { OnceCell::new() };
    /// Of the words that the system has measured, by weight.
    static WIDTHS: RefCell<[HashMap<String, Option<f32>>; 2]> = RefCell::default();
}

/// The platform's fonts. They set a word at a time, since its letters may join or change places.
pub trait SystemFonts {
    /// At a size of 1. `None` if no font has it.
    fn width(&self, word: &str, weight: Weight) -> Option<f32>;

    /// The coverage of each of the plate's pixels, row by row.
    fn draw(&self, word: &str, weight: Weight, plate: Plate) -> Vec<u8>;
}

/// Where to draw a word, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Plate {
    pub width: usize,
    pub height: usize,
    /// The left end of the baseline.
    pub origin: (f32, f32),
    pub text_size: f32,
}

/// Has this thread's text use these fonts from now on, unless it has been lent others.
pub fn lend_fonts(fonts: impl SystemFonts + 'static) {
    SYSTEM.with(|system| drop(system.set(Rc::new(fonts))));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyph<'a> {
    /// By its index in the bundled font.
    Bundled(u16),
    /// Several characters, in a font of the system.
    Word(&'a str),
}

/// A glyph on a line at a size of 1.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub glyph: Glyph<'a>,
    /// Where its characters begin in the text.
    byte: usize,
    pub start: f32,
    pub end: f32,
}

impl Weight {
    pub fn file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Nunito-SemiBold.ttf"),
            Self::Bold => include_bytes!("../../assets/fonts/Nunito-ExtraBold.ttf"),
        }
    }

    pub fn font(self) -> &'static Font {
        &FONTS[self as usize]
    }

    /// Whether some font has every character.
    pub fn has(self, text: &str) -> bool {
        let stand_in = Glyph::Bundled(self.bundled(PLACEHOLDER));
        self.glyphs(text).all(|placed| placed.glyph != stand_in)
    }

    /// In the order of the text, as if all of it ran from left to right.
    pub fn glyphs(self, text: &str) -> impl Iterator<Item = Placed<'_>> {
        let font = self.font();
        let (mut next, mut pen, mut previous) = (0, 0.0, 0);
        std::iter::from_fn(move || {
            let (byte, character) = (next, text[next..].chars().next()?);
            let mut index = self.bundled(character);
            if index == 0 {
                let word = self.word(&text[byte..]);
                if let Some(width) = self.width_of(word) {
                    let start = pen;
                    (next, pen, previous) = (byte + word.len(), pen + width, 0);
                    return Some(Placed { glyph: Glyph::Word(word), byte, start, end: pen });
                }
                index = self.bundled(PLACEHOLDER);
            }
            let start = pen + font.horizontal_kern_indexed(previous, index, 1.0).unwrap_or(0.0);
            (pen, previous) = (start + font.metrics_indexed(index, 1.0).advance_width, index);
            next += character.len_utf8();
            Some(Placed { glyph: Glyph::Bundled(index), byte, start, end: pen })
        })
    }

    /// Where each character starts and ends. Those of a word share its width equally.
    pub fn spans(self, text: &str) -> impl Iterator<Item = (f32, f32)> {
        self.glyphs(text).flat_map(|Placed { glyph, start, end, .. }| {
            let count = if let Glyph::Word(word) = glyph { word.chars().count() } else { 1 };
            let step = (end - start) / count as f32;
            (0..count).rev().map(move |after| {
                let end = end - step * after as f32;
                (end - step, end)
            })
        })
    }

    /// The glyphs where they are seen, with Arabic and Hebrew running from right to left.
    pub fn set(self, text: &str) -> Vec<Placed<'_>> {
        let mut line = Vec::from_iter(self.glyphs(text));
        if line.iter().all(|placed| matches!(placed.glyph, Glyph::Bundled(_))) {
            return line;
        }
        // A sentence of ours runs from the left, even if it opens with a name that does not.
        let base = text.contains(|it: char| it.is_ascii_alphabetic()).then(Level::ltr);
        let bidi = ParagraphBidiInfo::new(text, base);
        let levels = Vec::from_iter(line.iter().map(|placed| bidi.levels[placed.byte]));
        let (mut pen, ends) = (0.0, Vec::from_iter(line.iter().map(|placed| placed.end)));
        for index in ParagraphBidiInfo::reorder_visual(&levels) {
            let shift = pen - index.checked_sub(1).map_or(0.0, |before| ends[before]);
            let placed = &mut line[index];
            (placed.start, placed.end) = (placed.start + shift, placed.end + shift);
            pen = placed.end;
        }
        line
    }

    /// The picture of a [`Glyph::Word`], no wider than `widest` pixels.
    pub fn draw_word(self, word: &str, text_size: f32, widest: usize) -> (Plate, Vec<u8>) {
        /// The room for marks and flourishes: beside the word, and above and below its baseline.
        const ROOM: (f32, f32, f32) = (0.3, 1.2, 0.5);
        let [side, above, below] = [ROOM.0, ROOM.1, ROOM.2].map(|room| (room * text_size).ceil());
        let width = self.width_of(word).unwrap_or(0.0) * text_size + 2.0 * side;
        let (width, height) = ((width as usize).min(widest), (above + below) as usize);
        let plate = Plate { width, height, origin: (side, above), text_size };
        let drawn = SYSTEM.with(|system| system.get().map(|fonts| fonts.draw(word, self, plate)));
        (plate, drawn.unwrap_or_default())
    }

    /// 0 if the bundled font lacks it.
    fn bundled(self, character: char) -> u16 {
        self.font().lookup_glyph_index(if character.is_whitespace() { ' ' } else { character })
    }

    /// The characters at the start of `text` that the system sets as one.
    fn word(self, text: &str) -> &str {
        let longest = if text.starts_with(stands_alone) { 1 } else { LONGEST_WORD };
        let ends_it =
            |&(count, (_, character)): &(usize, (usize, char))| match bidi_class(character) {
                _ if count == 0 => false,
                _ if count >= longest + MOST_MARKS || self.bundled(character) != 0 => true,
                BidiClass::NSM => false,
                _ => count >= longest || stands_alone(character),
            };
        text.char_indices().enumerate().find(ends_it).map_or(text, |(_, (end, _))| &text[..end])
    }

    fn width_of(self, word: &str) -> Option<f32> {
        let fonts = SYSTEM.with(|system| system.get().cloned())?;
        WIDTHS.with_borrow_mut(|widths| {
            let widths = &mut widths[self as usize];
            if let Some(&known) = widths.get(word) {
                return known;
            } else if widths.len() >= MOST_WIDTHS {
                widths.clear();
            }
            *widths.entry(word.to_owned()).or_insert(fonts.width(word, self))
        })
    }
}

/// Chinese, Japanese and Korean characters look the same beside any other.
fn stands_alone(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{d7af}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ffef}')
        || ('\u{20000}'..'\u{40000}').contains(&character)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Has every character but the runes, each 1 wide.
    struct Squares;

    impl SystemFonts for Squares {
        fn width(&self, word: &str, _: Weight) -> Option<f32> {
            (!word.starts_with('ᚠ')).then(|| word.chars().count() as f32)
        }

        fn draw(&self, _: &str, _: Weight, plate: Plate) -> Vec<u8> {
            vec![255; plate.width * plate.height]
        }
    }

    /// From left to right, with a dot for each bundled glyph.
    fn seen(text: &str) -> String {
        lend_fonts(Squares);
        let mut line = Weight::Bold.set(text);
        line.sort_by(|one, other| one.start.total_cmp(&other.start));
        let shown = |placed: &Placed| match placed.glyph {
            Glyph::Word(word) => format!("[{word}]"),
            Glyph::Bundled(_) => ".".to_owned(),
        };
        line.iter().map(shown).collect()
    }

    #[test]
    fn other_scripts_go_to_the_system_word_by_word() {
        assert_eq!(seen("éИ Άννα Ρέα"), "...[Άννα].[Ρέα]");
        assert_eq!(seen("棋士か\u{3099}λᚠ"), "[棋][士][か\u{3099}][λᚠ]");
        assert_eq!(seen("ᚠ"), ".");
        assert!(Weight::Bold.has("é棋") && !Weight::Bold.has("é ᚠ"));
        assert_eq!(Vec::from_iter(Weight::Bold.spans("λω")), [(0.0, 1.0), (1.0, 2.0)]);
    }

    #[test]
    fn words_that_run_from_the_right_change_places() {
        let (first, second) = ("דוד", "לוי");
        assert_eq!(seen(&format!("{first} {second} wins")), format!("[{second}].[{first}]....."));
        assert_eq!(seen(&format!("{first} {second}!")), format!(".[{second}].[{first}]"));
    }

    #[test]
    fn a_word_without_end_is_set_in_pieces_that_fit_a_plate() {
        lend_fonts(Squares);
        for endless in ["ก", "\u{e48}"].map(|character| character.repeat(1000)) {
            assert!(Weight::Bold.glyphs(&endless).all(|placed| placed.end - placed.start <= 32.0));
            assert_eq!(Weight::Bold.draw_word(&endless, 160.0, 2000).0.width, 2000);
        }
    }
}

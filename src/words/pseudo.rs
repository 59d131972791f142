//! English made longer, for [`Language::Pseudo`](super::Language::Pseudo).

use std::borrow::Cow;

/// Doubles letters until it is two fifths longer, so that words grow with the sentence.
pub fn lengthen(text: &str) -> Cow<'_, str> {
    let letters = text.chars().filter(|character| character.is_alphabetic()).count();
    let extra = (text.chars().count() * 2).div_ceil(5);
    let mut seen = 0;
    let stretched = text.chars().flat_map(|character| {
        let mut copies = 0;
        if character.is_alphabetic() {
            copies = (seen + 1) * extra / letters - seen * extra / letters;
            seen += 1;
        }
        let copy = character.to_ascii_lowercase();
        std::iter::once(character).chain(std::iter::repeat_n(copy, copies))
    });
    stretched.collect()
}

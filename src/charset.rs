//! Bytes into text. The page asks its browser, whose tables for Chinese, Japanese and Korean would
//! otherwise add 190 KB to it; both follow the WHATWG's Encoding Standard.

use std::borrow::Cow;

use encoding_rs::Encoding;

/// The text, and whether any of it had to be replaced. A byte order mark overrules `encoding`.
#[cfg(not(all(feature = "page", target_arch = "wasm32")))]
pub fn decode<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> (Cow<'a, str>, bool) {
    let (text, _, garbled) = encoding.decode(bytes);
    (text, garbled)
}

#[cfg(all(feature = "page", target_arch = "wasm32"))]
pub fn decode<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> (Cow<'a, str>, bool) {
    use crate::parcel::{give, take};

    #[link(wasm_import_module = "env")]
    unsafe extern "C" {
        /// Returns a parcel with the text in UTF-8.
        safe fn sixfold_decode(encoding: u32, bytes: u32) -> u32;
    }
    let encoding = Encoding::for_bom(bytes).map_or(encoding, |(marked, _)| marked);
    let text = take(sixfold_decode(give(encoding.name().as_bytes()), give(bytes)));
    let text = String::from_utf8(text).expect("the page wrote UTF-8");
    let garbled = text.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(bytes).is_err();
    (text.into(), garbled)
}

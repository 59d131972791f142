//! The catalogues that `assets/build.rs` has put into the program.

use std::io::Read;
use std::sync::OnceLock;

use fluent_bundle::FluentResource;
use ppmd_rust::Ppmd7Decoder;

use super::{Language, packing};

static ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));
/// By the name of their folder.
static TRANSLATIONS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/translations.rs"));

impl Language {
    /// Those that have a catalogue.
    pub fn offered() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|language| language.is_offered())
    }

    pub fn is_offered(self) -> bool {
        matches!(self, Self::English | Self::Pseudo) || self.packed().is_some()
    }

    /// The best for someone who reads these locales, such as `pt-BR`, in order of preference.
    pub fn preferred(locales: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        let mut known = locales.into_iter().filter_map(|locale| Self::of_locale(locale.as_ref()));
        known.find(|language| language.is_offered()).unwrap_or_default()
    }

    /// The whole catalogue in Fluent's syntax, unpacked when first needed.
    pub fn source(self) -> &'static str {
        self.messages().source()
    }

    pub(super) fn messages(self) -> &'static FluentResource {
        static PARSED: [OnceLock<FluentResource>; Language::ALL.len()] =
            [const { OnceLock::new() }; _];
        let packed = self.packed();
        let owner = if packed.is_some() { self } else { Self::English };
        PARSED[owner as usize].get_or_init(|| {
            let source = packed.map_or_else(|| ENGLISH.to_owned(), unpack);
            FluentResource::try_new(source).unwrap_or_else(|(readable, _)| readable)
        })
    }

    fn packed(self) -> Option<&'static [u8]> {
        TRANSLATIONS.iter().find(|&&(code, _)| code == self.tag()).map(|&(_, packed)| packed)
    }
}

fn unpack(packed: &[u8]) -> String {
    let mut text = String::new();
    let decoder = Ppmd7Decoder::new(packed, packing::ORDER, packing::MEMORY).ok();
    decoder.and_then(|mut it| it.read_to_string(&mut text).ok()).expect("the build packed it");
    let mut values = text.split(packing::SEPARATOR);
    let keyed = packing::messages(ENGLISH).zip(&mut values).filter(|(_, value)| !value.is_empty());
    let mut source =
        String::from_iter(keyed.flat_map(|((key, _), value)| [key, " =", value, "\n"]));
    source.extend(values);
    source
}

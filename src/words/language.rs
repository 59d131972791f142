//! The languages, and which one is spoken.

use std::borrow::Cow;
use std::cell::Cell;

/// One file for each room, as one text.
macro_rules! catalogue {
    ($folder:literal) => {
        catalogue!($folder: "ui" "shell" "page" "home" "profiles" "settings" "shop" "stack"
            "board" "play" "friends" "progress" "learn" "lessons" "study" "library" "print" "journey")
    };
    ($folder:literal: $($room:literal)*) => {
        concat!($(include_str!(concat!("../../assets/words/", $folder, "/", $room, ".ftl"))),*)
    };
}

static ENGLISH: &str = catalogue!("en");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    /// English made 40% longer, which the layout audit uses in place of a wordier language.
    Pseudo,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has this thread read every [`Text`](super::Text) in this language from now on.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// The BCP 47 tag, which picks the plural rules.
    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Pseudo => "en-XA",
        }
    }

    /// The whole catalogue, in Fluent's syntax.
    pub fn source(self) -> &'static str {
        match self {
            Self::English | Self::Pseudo => ENGLISH,
        }
    }

    /// What to do to each piece of the catalogue's own text.
    pub(super) fn transform(self) -> Option<fn(&str) -> Cow<'_, str>> {
        (self == Self::Pseudo).then_some(lengthen)
    }

    /// With the thousands set apart.
    pub(super) fn number(self, value: i64) -> String {
        match value {
            -999..=999 => value.to_string(),
            _ => format!("{},{:03}", self.number(value / 1000), (value % 1000).abs()),
        }
    }
}

/// Doubles letters until it is two fifths longer, so that words grow with the sentence.
fn lengthen(text: &str) -> Cow<'_, str> {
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

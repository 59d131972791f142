//! The languages, how each writes numbers and dates, and which one is spoken.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::date::Date;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Language {
    #[default]
    English,
    German,
    Spanish,
    French,
    Italian,
    Polish,
    Portuguese,
    Turkish,
    Russian,
    Chinese,
    Japanese,
    Korean,
    /// English made 40% longer, which the layout audit uses to keep room for longer wording.
    #[serde(skip)]
    Pseudo,
}

struct Customs {
    tag: &'static str,
    name: &'static str,
    /// What sets the thousands apart, and the least number that has it.
    thousands: (char, u64),
    /// `Y` is the year, `m` and `d` the month and day, and `M` and `D` the same in two digits.
    date: &'static str,
}

thread_local! {
    static CURRENT: Cell<Language> = const { Cell::new(Language::English) };
}

impl Language {
    /// In the order of their own names, after English.
    pub const ALL: [Self; 12] = [
        Self::English,
        Self::German,
        Self::Spanish,
        Self::French,
        Self::Italian,
        Self::Polish,
        Self::Portuguese,
        Self::Turkish,
        Self::Russian,
        Self::Chinese,
        Self::Japanese,
        Self::Korean,
    ];

    const fn customs(self) -> Customs {
        const SPACE: char = '\u{a0}';
        let (tag, name, thousands, date) = match self {
            // Readers of English disagree on whether the day or the month comes first.
            Self::English => ("en", "English", (',', 1000), "Y-M-D"),
            Self::German => ("de", "Deutsch", ('.', 1000), "D.M.Y"),
            Self::Spanish => ("es", "Español", ('.', 10_000), "d/m/Y"),
            Self::French => ("fr", "Français", (SPACE, 1000), "D/M/Y"),
            Self::Italian => ("it", "Italiano", ('.', 1000), "D/M/Y"),
            Self::Polish => ("pl", "Polski", (SPACE, 10_000), "d.M.Y"),
            Self::Portuguese => ("pt", "Português", ('.', 1000), "D/M/Y"),
            Self::Turkish => ("tr", "Türkçe", ('.', 1000), "D.M.Y"),
            Self::Russian => ("ru", "Русский", (SPACE, 1000), "D.M.Y"),
            Self::Chinese => ("zh", "简体中文", (',', 1000), "Y年m月d日"),
            Self::Japanese => ("ja", "日本語", (',', 1000), "Y年m月d日"),
            Self::Korean => ("ko", "한국어", (',', 1000), "Y년 m월 d일"),
            Self::Pseudo => ("en-XA", "Pseudo", (',', 1000), "Y-M-D"),
        };
        Customs { tag, name, thousands, date }
    }

    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Has this thread read every text in this language from now on.
    pub fn speak(self) {
        CURRENT.set(self);
    }

    /// The BCP 47 tag, which names the catalogue's folder.
    pub const fn tag(self) -> &'static str {
        self.customs().tag
    }

    /// What it calls itself.
    pub const fn name(self) -> &'static str {
        self.customs().name
    }

    /// The language of a locale such as `de-AT`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let tag = locale.split('-').next()?;
        Self::ALL.into_iter().find(|language| language.tag().eq_ignore_ascii_case(tag))
    }

    pub(crate) fn number(self, value: i64) -> String {
        let (separator, least) = self.customs().thousands;
        let (mut text, size) = (value.to_string(), value.unsigned_abs());
        let (end, separators) = (text.len(), if size < least { 0 } else { size.ilog(1000) });
        for group in 1..=separators as usize {
            text.insert(end - 3 * group, separator);
        }
        text
    }

    pub(crate) fn date(self, Date { year, month, day }: Date) -> String {
        let part = |sign: char| match sign {
            'Y' => format!("{year:04}"),
            'M' => format!("{month:02}"),
            'D' => format!("{day:02}"),
            'm' => month.to_string(),
            'd' => day.to_string(),
            other => other.into(),
        };
        self.customs().date.chars().map(part).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Language::{self, *};

    #[test]
    fn numbers_follow_the_language() {
        let numbers = |language: Language| [0, -999, 1000, -1_234_567].map(|n| language.number(n));
        assert_eq!(numbers(English), ["0", "-999", "1,000", "-1,234,567"]);
        assert_eq!(numbers(German), ["0", "-999", "1.000", "-1.234.567"]);
        assert_eq!(numbers(Polish), ["0", "-999", "1000", "-1\u{a0}234\u{a0}567"]);
    }

    #[test]
    fn dates_follow_the_language() {
        let dates =
            [English, German, Spanish, Japanese].map(|it| it.date("2027-03-09".parse().unwrap()));
        assert_eq!(dates, ["2027-03-09", "09.03.2027", "9/3/2027", "2027年3月9日"]);
    }

    #[test]
    fn a_locale_is_known_by_its_first_part() {
        let found = ["pt-BR", "zh-Hans-CN", "DE", "nl-BE", "est", ""].map(Language::of_locale);
        assert_eq!(found, [Some(Portuguese), Some(Chinese), Some(German), None, None, None]);
    }
}

//! Something to say, in no language yet.

use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::{catalogue, say};
use crate::date::Date;

/// A message with its variables, a number, or somebody's own words.
///
/// It is put into the current [`Language`](super::Language) only when read, so a screen may keep
/// one. The toolkit takes nothing else, and a string becomes one only through [`Self::verbatim`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text(pub(super) Source);

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(super) enum Source {
    #[default]
    Nothing,
    Message(Cow<'static, str>, Vec<(&'static str, Variable)>),
    Number(i64),
    Date(Date),
    Verbatim(Arc<str>),
    Cell(u8, u16),
    /// The name of a variant.
    Name(&'static str),
}

impl Text {
    /// Takes no room, and is left out of a list.
    pub const NONE: Self = Self(Source::Nothing);

    #[doc(hidden)]
    pub const fn plain(key: &'static str) -> Self {
        Self::with(key, Vec::new())
    }

    #[doc(hidden)]
    pub const fn with(key: &'static str, variables: Vec<(&'static str, Variable)>) -> Self {
        Self(Source::Message(Cow::Borrowed(key), variables))
    }

    /// A message whose key comes from content, such as a lesson. That content's test checks it.
    pub fn keyed(key: impl Into<Cow<'static, str>>) -> Self {
        Self(Source::Message(key.into(), Vec::new()))
    }

    /// Fills a variable of a [`Self::keyed`] message.
    pub fn given(mut self, name: &'static str, value: impl Into<Variable>) -> Self {
        if let Source::Message(_, variables) = &mut self.0 {
            variables.push((name, value.into()));
        }
        self
    }

    /// What is the same in every language: a name, a comment, a clock.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        let text = text.to_string();
        if text.is_empty() { Self::NONE } else { Self(Source::Verbatim(text.into())) }
    }

    /// Such as "f6", from a zero-based column and the number as shown. Unlike [`Self::verbatim`]
    /// it allocates nothing, for a board names hundreds of cells in every pass.
    pub const fn cell(column: u8, number: u16) -> Self {
        Self(Source::Cell(column, number))
    }

    /// Whole sentences, one after another.
    pub fn sentences(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, |first, next| say!("join-sentences", first, next))
    }

    /// Items with commas between them.
    pub fn list(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, |first, next| say!("join-list", first, next))
    }

    /// Short facts with dots between them.
    pub fn facts(parts: impl IntoIterator<Item = Self>) -> Self {
        Self::join(parts, |first, next| say!("join-facts", first, next))
    }

    /// Joins the parts that say something, two at a time.
    pub fn join(parts: impl IntoIterator<Item = Self>, pair: fn(Self, Self) -> Self) -> Self {
        parts.into_iter().filter(|part| !part.is_empty()).reduce(pair).unwrap_or_default()
    }

    pub const fn is_empty(&self) -> bool {
        matches!(self.0, Source::Nothing)
    }

    /// Tells apart texts that differ only in their variables, which their own hashes do not.
    pub fn in_full(&self) -> impl Hash {
        &self.0
    }

    /// The words, in the current language.
    pub fn read(&self) -> Arc<str> {
        match &self.0 {
            Source::Verbatim(text) => Arc::clone(text),
            source => catalogue::read(source),
        }
    }
}

/// Only a message's key counts, so a widget keeps its id when a variable or the language changes.
impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        match &self.0 {
            Source::Message(key, _) => key.hash(state),
            Source::Verbatim(text) => text.hash(state),
            Source::Date(date) => date.hash(state),
            _ => {}
        }
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.read())
    }
}

impl From<&Self> for Text {
    fn from(text: &Self) -> Self {
        text.clone()
    }
}

impl From<Date> for Text {
    fn from(date: Date) -> Self {
        Self(Source::Date(date))
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Text {
            fn from(number: $number) -> Self {
                Self(Source::Number(number.try_into().unwrap_or(i64::MAX)))
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i32);

/// What fills a message's variable. A number selects a plural; a string, or a `bool` as `true` or
/// `false`, selects the variant of that name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variable(pub(super) Source);

impl<T: Into<Text>> From<T> for Variable {
    fn from(text: T) -> Self {
        Self(text.into().0)
    }
}

impl From<bool> for Variable {
    fn from(truth: bool) -> Self {
        Self::from(if truth { "true" } else { "false" })
    }
}

impl From<&'static str> for Variable {
    fn from(variant: &'static str) -> Self {
        Self(Source::Name(variant))
    }
}

//! Putting a [`Text`](super::Text) into words.

use std::cell::RefCell;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use foldhash::HashMap;

use super::text::Source;
use super::{Language, Variable, pseudo};

/// A few screens' worth. A running score or clock would otherwise fill the memory.
const MOST_REMEMBERED: usize = 4096;

thread_local! {
    static OPEN: RefCell<HashMap<Language, Catalogue>> = RefCell::default();
}

pub(super) fn read(text: &Source) -> Arc<str> {
    let language = Language::current();
    OPEN.with_borrow_mut(|open| {
        open.entry(language).or_insert_with(|| Catalogue::new(language)).read(text)
    })
}

struct Catalogue {
    language: Language,
    bundle: FluentBundle<&'static FluentResource>,
    /// Screens say the same things several times a frame.
    remembered: HashMap<Source, Arc<str>>,
}

impl Catalogue {
    fn new(language: Language) -> Self {
        // CLDR's rule for Brazil makes zero singular, where Brazilians write "0 moedas".
        let plurals = if language == Language::Portuguese { "pt-PT" } else { language.tag() };
        let mut bundle = FluentBundle::new(vec![plurals.parse().expect("the tag is valid")]);
        // English stands in for a message that is not translated yet.
        bundle.add_resource_overriding(Language::English.messages());
        bundle.add_resource_overriding(language.messages());
        // No language runs right to left, and the font has no isolation marks.
        bundle.set_use_isolating(false);
        bundle.set_transform((language == Language::Pseudo).then_some(pseudo::lengthen));
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(Language::current().number(number.value as i64)),
            _ => None,
        }));
        Self { language, bundle, remembered: HashMap::default() }
    }

    fn read(&mut self, text: &Source) -> Arc<str> {
        if let Some(words) = self.remembered.get(text) {
            return Arc::clone(words);
        }
        if self.remembered.len() == MOST_REMEMBERED {
            self.remembered.clear();
        }
        let words: Arc<str> = self.format(text).into();
        self.remembered.insert(text.clone(), Arc::clone(&words));
        words
    }

    fn format(&self, text: &Source) -> String {
        match text {
            Source::Nothing => String::new(),
            Source::Number(number) => self.language.number(*number),
            Source::Date(date) => self.language.date(*date),
            Source::Verbatim(words) => words.to_string(),
            &Source::Cell(column, number) => {
                format!("{}{number}", ('a'..='z').nth(column.into()).unwrap_or('?'))
            }
            Source::Name(name) => (*name).to_owned(),
            Source::Message(key, variables) => self.message(key, variables),
        }
    }

    /// A fault stops a test. A player would see the key or the variable's name instead.
    fn message(&self, key: &str, variables: &[(&'static str, Variable)]) -> String {
        let pattern = self.bundle.get_message(key).and_then(|message| message.value());
        debug_assert!(pattern.is_some(), "no message is called {key}");
        let Some(pattern) = pattern else { return key.to_owned() };
        let values = variables.iter().map(|(name, variable)| (*name, self.value(variable)));
        let mut faults = Vec::new();
        let values = FluentArgs::from_iter(values);
        let words = self.bundle.format_pattern(pattern, Some(&values), &mut faults);
        debug_assert!(faults.is_empty(), "{key}: {faults:?}");
        words.into_owned()
    }

    fn value(&self, variable: &Variable) -> FluentValue<'static> {
        match &variable.0 {
            Source::Number(number) => (*number).into(),
            text => self.format(text).into(),
        }
    }
}

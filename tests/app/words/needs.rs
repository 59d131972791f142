//! Reads a catalogue's files for what each message needs and shows.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use sixfold::words::Language;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

#[derive(Clone, Default)]
pub struct Needs {
    pub variables: BTreeSet<String>,
    /// The variables that are shown, and do not only select.
    pub printed: BTreeSet<String>,
    /// Such as `$color [red]`, but for plurals.
    pub variants: BTreeSet<String>,
    pub plurals: Vec<Plural>,
    pub quoted: BTreeSet<String>,
    pub characters: BTreeSet<char>,
    /// Syntax that the catalogues do without.
    pub unsupported: Vec<String>,
}

/// A choice by a number: each form, and whether it shows that number.
#[derive(Clone)]
pub struct Plural(pub BTreeMap<String, bool>);

impl Needs {
    fn of(pattern: &Pattern<&str>) -> Self {
        let mut needs = Self::default();
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => needs.characters.extend(value.chars()),
                PatternElement::Placeable { expression } => needs.expression(expression),
            }
        }
        needs
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        use InlineExpression::{MessageReference, StringLiteral, VariableReference};
        match expression {
            Expression::Inline(VariableReference { id }) => {
                self.variables.insert(id.name.into());
                self.printed.insert(id.name.into());
            }
            Expression::Inline(MessageReference { id, attribute: None }) => {
                self.quoted.insert(id.name.into());
            }
            Expression::Inline(StringLiteral { value }) => self.characters.extend(value.chars()),
            Expression::Select { selector: VariableReference { id }, variants } => {
                self.variables.insert(id.name.into());
                let mut forms = BTreeMap::new();
                for variant in variants {
                    let (VariantKey::Identifier { name }
                    | VariantKey::NumberLiteral { value: name }) = variant.key;
                    let inner = Self::of(&variant.value);
                    if PLURALS.contains(&name) {
                        forms.insert(name.into(), inner.printed.contains(id.name));
                    } else {
                        self.variants.insert(format!("${} [{name}]", id.name));
                    }
                    self.add(inner);
                }
                if forms.keys().any(|form| form != "other") {
                    self.plurals.push(Plural(forms));
                }
            }
            other => self.unsupported.push(format!("{other:?}")),
        }
    }

    fn add(&mut self, other: Self) {
        self.variables.extend(other.variables);
        self.printed.extend(other.printed);
        self.variants.extend(other.variants);
        self.plurals.extend(other.plurals);
        self.quoted.extend(other.quoted);
        self.characters.extend(other.characters);
        self.unsupported.extend(other.unsupported);
    }
}

pub struct Message {
    pub file: String,
    /// Without those of the messages that it quotes.
    pub needs: Needs,
}

#[derive(Default)]
pub struct Catalogue {
    pub messages: BTreeMap<String, Message>,
    /// What kept a message from being read.
    pub faults: Vec<String>,
}

pub fn folder(language: Language) -> PathBuf {
    Path::new("assets/words").join(language.tag())
}

/// The name and text of each of a language's Fluent files.
pub fn files(language: Language) -> BTreeMap<String, String> {
    let names = fs::read_dir(folder(language)).unwrap().map(|entry| entry.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(".ftl"));
    names
        .map(|name| (name.clone(), fs::read_to_string(folder(language).join(name)).unwrap()))
        .collect()
}

impl Catalogue {
    pub fn of(language: Language) -> Self {
        let mut catalogue = Self::default();
        files(language).iter().for_each(|(name, text)| catalogue.read(name, text));
        catalogue
    }

    pub fn read(&mut self, file: &str, text: &str) {
        let resource = fluent_syntax::parser::parse(text).unwrap_or_else(|(readable, faults)| {
            for fault in faults {
                let line = text.bytes().take(fault.pos.start).filter(|&it| it == b'\n').count() + 1;
                self.faults.push(format!("{file}:{line}: {fault}"));
            }
            readable
        });
        for entry in resource.body {
            match entry {
                Entry::Message(message) if message.attributes.is_empty() => {
                    let (key, needs) = (message.id.name, Needs::of(&message.value.unwrap()));
                    if self
                        .messages
                        .insert(key.into(), Message { file: file.into(), needs })
                        .is_some()
                    {
                        self.faults.push(format!("{key} is defined twice"));
                    }
                }
                Entry::Message(_) | Entry::Term(_) => {
                    self.faults.push(format!("{file}: terms and attributes are not used"));
                }
                _ => {}
            }
        }
        for line in text.lines().filter(|line| line.starts_with("page-")) {
            let is_plain = line.matches('{').count() == line.matches("{ $").count();
            if !line.contains(" = ") || !is_plain || line.contains(['"', '<', '>']) {
                self.faults.push(format!("the page cannot read {line}"));
            }
        }
    }

    /// With those of the messages that it quotes. `None` if one is missing, or they form a circle.
    pub fn needs(&self, key: &str) -> Option<Needs> {
        self.needs_within(key, &[])
    }

    fn needs_within(&self, key: &str, quoting: &[&str]) -> Option<Needs> {
        let own = &self.messages.get(key).filter(|_| !quoting.contains(&key))?.needs;
        let mut all = own.clone();
        for quoted in &own.quoted {
            all.add(self.needs_within(quoted, &[quoting, &[key]].concat())?);
        }
        Some(all)
    }
}

//! Holds the catalogue and the code that speaks it together.

mod languages;
mod needs;
mod translations;

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use sixfold::driver::Driver;
use sixfold::words::{Language, Text, say};

use needs::Catalogue;

/// A key, and the variables given with it.
type Use = (String, BTreeSet<String>);

/// Each `say!` in some code. Panics at English that goes round the catalogue as `verbatim`.
fn uses(code: TokenStream, found: &mut Vec<Use>) {
    let tokens = Vec::from_iter(code);
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        let inside = Vec::from_iter(group.stream());
        if let [.., TokenTree::Ident(name), TokenTree::Punct(_)] = &tokens[..index]
            && name == "say"
            && let [TokenTree::Literal(key), rest @ ..] = &inside[..]
        {
            let is_comma = |token: &TokenTree| token.to_string() == ",";
            let names = rest.split(is_comma).filter_map(<[_]>::first).map(ToString::to_string);
            found.push((key.to_string().replace('"', ""), names.collect()));
        }
        if matches!(&tokens[..index], [.., TokenTree::Ident(name)] if name == "verbatim") {
            assert!(!has_words(group.stream()), "{group} belongs in the catalogue");
        }
        uses(group.stream(), found);
    }
}

/// The same for the page, whose scripts call `say("key", { name })` and whose markup has `{{key}}`.
fn page_uses(code: &str, opening: &str, closing: char, found: &mut Vec<Use>) {
    for rest in code.split(opening).skip(1) {
        let call = rest.split(closing).next().unwrap();
        let mut words = call.split(['"', ',', ' ', '{', '}']).filter(|word| !word.is_empty());
        found.push((words.next().unwrap().into(), words.map(String::from).collect()));
    }
}

/// Whether there is a string among some tokens with words outside its `{placeholders}`.
fn has_words(code: TokenStream) -> bool {
    code.into_iter().any(|token| match token {
        TokenTree::Group(group) => has_words(group.stream()),
        TokenTree::Literal(literal) => {
            let text = literal.to_string();
            let mut outside = text.split(['{', '}']).step_by(2);
            text.starts_with('"') && outside.any(|piece| piece.contains(char::is_lowercase))
        }
        _ => false,
    })
}

fn uses_in(path: &Path, found: &mut Vec<Use>) {
    let code = || fs::read_to_string(path).unwrap();
    match path.extension().and_then(|kind| kind.to_str()) {
        Some("rs") => uses(code().parse().unwrap(), found),
        Some("js") => page_uses(&code(), "say(\"", ')', found),
        Some("html" | "json") => page_uses(&code(), "{{", '}', found),
        _ if path.is_dir() => {
            fs::read_dir(path).unwrap().for_each(|entry| uses_in(&entry.unwrap().path(), found));
        }
        _ => {}
    }
}

#[test]
fn the_code_says_every_message_and_no_other_with_just_its_variables() {
    let catalogue = Catalogue::of(Language::English);
    let mut said = Vec::new();
    uses_in(Path::new("src"), &mut said);
    let mut faults = BTreeSet::new();
    for (key, given) in &said {
        match catalogue.needs(key).map(|needs| needs.variables) {
            None => faults.insert(format!("{key}, or a message that it quotes, is missing")),
            Some(wanted) => {
                wanted != *given && faults.insert(format!("{key} wants {wanted:?}, not {given:?}"))
            }
        };
    }
    // The lessons name their messages in data, and have a test of their own.
    let mut used = BTreeSet::from_iter(said.into_iter().map(|(key, _)| key));
    used.extend(catalogue.messages.values().flat_map(|message| message.needs.quoted.clone()));
    let in_code = catalogue.messages.iter().filter(|(_, message)| message.file != "lessons.ftl");
    let unused = in_code.map(|(key, _)| key).filter(|&key| !used.contains(key));
    faults.extend(unused.map(|key| format!("{key} is never said")));
    faults.extend(catalogue.faults.clone());
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_players_own_words_are_never_read_as_a_message() {
    let name = Text::verbatim("{ $next } { ok }");
    assert_eq!(
        Text::list([name, Text::NONE, 12_345.into()]).to_string(),
        "{ $next } { ok }, 12,345"
    );
}

#[test]
fn a_text_that_was_kept_follows_the_language() {
    let kept = say!("cancel");
    assert_eq!(kept.to_string(), "Cancel");
    Language::Pseudo.speak();
    assert_eq!(kept.to_string(), "Caanccell");
}

#[test]
fn the_pseudo_language_is_two_fifths_longer() {
    let messages = [say!("ok"), say!("stack-restart-new"), say!("stack-rules-merge-text")];
    let english = messages.each_ref().map(|message| message.read().len());
    Language::Pseudo.speak();
    let pseudo = messages.each_ref().map(|message| message.read().len());
    assert_eq!(pseudo, english.map(|length| (length * 7).div_ceil(5)));
}

#[test]
fn nouns_agree_with_their_numbers() {
    let counts = [0, 1, 2, 1000].map(|coins| say!("shop-check-in", coins).to_string());
    let endings = counts.each_ref().map(|text| text.trim_start_matches("Check in for "));
    assert_eq!(endings, ["0 coins", "1 coin", "2 coins", "1,000 coins"]);
}

#[test]
fn a_widget_keeps_its_id_in_another_language() {
    let mut game = Driver::new();
    game.tap("Settings");
    let ids = |game: &Driver| Vec::from_iter(game.widgets().iter().map(|widget| widget.id));
    let english = ids(&game);
    assert!(!game.speak(Language::Pseudo).sees("Settings"));
    assert_eq!(ids(&game), english);
}

//! Following the system's language, and choosing another.

use sixfold::driver::Driver;
use sixfold::words::{Language, say};

#[test]
fn the_first_of_the_systems_languages_that_has_a_catalogue_is_spoken() {
    assert_eq!(Language::preferred(["nl-BE", "C"]), Language::English);
    for language in Language::offered() {
        let locales = ["nl-BE".into(), format!("{}-XX", language.tag()), "en-GB".into()];
        Driver::new().speak(Language::preferred(locales));
        assert_eq!(Language::current(), language);
    }
}

#[test]
fn a_chosen_language_outlasts_a_restart_and_overrules_the_systems() {
    let mut app = Driver::new();
    app.tap("Settings").tap("Language").audit_layout();
    assert!(app.sees("written by an AI model"));
    let mut notes = Vec::new();
    for language in Language::offered() {
        app.tap(language.name()).speak(Language::Pseudo).reload();
        assert_eq!((Language::current(), app.data().settings.language), (language, Some(language)));
        let note = say!("language-note").to_string();
        assert!(app.sees(&note) && !notes.contains(&note), "{language:?}");
        notes.push(note);
    }
    app.tap(&say!("language-system").to_string());
    assert_eq!(Language::current(), Language::Pseudo);
}

#[test]
fn portuguese_has_a_singular_for_one_alone() {
    Language::Portuguese.speak();
    let coins = [0, 1, 2].map(|coins| say!("shop-coins", coins).to_string());
    assert_eq!(coins, ["0 moedas", "1 moeda", "2 moedas"]);
}

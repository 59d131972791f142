//! Holds each translation to the English, and each catalogue to the fonts.

use std::collections::BTreeSet;
use std::fs;

use encoding_rs::{EUC_JP, EUC_KR, GBK};
use fluent_syntax::parser::parse_runtime;
use sixfold::words::Language::{self, *};

use super::needs::{Catalogue, Message, Needs, Plural, files, folder};

const FONTS: [&str; 2] = ["assets/fonts/Nunito-SemiBold.ttf", "assets/fonts/Nunito-ExtraBold.ttf"];

fn languages_on_disk() -> impl Iterator<Item = Language> {
    fs::read_dir("assets/words").unwrap().map(|entry| {
        let name = entry.unwrap().file_name().into_string().unwrap();
        Language::of_locale(&name).unwrap_or_else(|| panic!("src/language.rs lacks {name}"))
    })
}

/// Whether a national standard has it, and so every font for the language.
fn is_standard(character: char, language: Language) -> bool {
    let encoding = match language {
        Chinese => GBK,
        Japanese => EUC_JP,
        Korean => EUC_KR,
        _ => return false,
    };
    // The rest of each encoding is a vendor's extension.
    matches!(*encoding.encode(&character.to_string()).0, [0xa1..=0xf7, 0xa1..=0xfe])
}

fn unshowable(
    characters: &BTreeSet<char>,
    language: Language,
    fonts: &[ttf_parser::Face],
) -> String {
    let is_bundled = |character| fonts.iter().all(|font| font.glyph_index(character).is_some());
    let shows = |it: char| it.is_whitespace() || is_bundled(it) || is_standard(it, language);
    // The toolkit would draw a soft hyphen in the middle of a line.
    characters.iter().filter(|&&it| !shows(it) || it == '\u{ad}').collect()
}

fn plural_fault(Plural(forms): &Plural, language: Language) -> Option<&'static str> {
    let (wanted, fault): (&[&str], _) = match language {
        Polish | Russian => (&["few", "one", "other"], "needs [one], [few] and *[other]"),
        Chinese | Japanese | Korean => (&["other"], "has no plural forms in this language"),
        _ => (&["one", "other"], "needs [one] and *[other]"),
    };
    if !forms.keys().eq(wanted) {
        return Some(fault);
    }
    // It is also for 0 in the first two, and for 21 in the last.
    let one_is_several = matches!(language, French | Portuguese | Russian);
    (one_is_several && forms["other"] && !forms["one"]).then_some("must show the number in [one]")
}

fn differences(own: &Needs, english: &Needs) -> Vec<String> {
    let is_name = |variant: &&String| !variant.contains(|it: char| it.is_ascii_digit());
    let surplus =
        own.variables.difference(&english.variables).map(|it| format!("is not given ${it}"));
    let lost = english.printed.difference(&own.printed).map(|it| format!("does not show ${it}"));
    let lacking = english.variants.difference(&own.variants).map(|it| format!("lacks {it}"));
    let unknown = own.variants.difference(&english.variants).filter(is_name);
    surplus.chain(lost).chain(lacking).chain(unknown.map(|it| format!("never gets {it}"))).collect()
}

fn faults(catalogue: &Catalogue, english: &Catalogue, language: Language) -> Vec<String> {
    let fonts = FONTS.map(|path| fs::read(path).unwrap());
    let fonts = fonts.each_ref().map(|file| ttf_parser::Face::parse(file, 0).unwrap());
    let mut faults = catalogue.faults.clone();
    let missing = english.messages.iter().filter(|(key, _)| !catalogue.messages.contains_key(*key));
    faults.extend(missing.map(|(key, Message { file, .. })| format!("{file}: {key} is missing")));
    let quoted = BTreeSet::from_iter(catalogue.messages.values().flat_map(|it| &it.needs.quoted));
    for (key, Message { file, needs }) in &catalogue.messages {
        let mut found = match (catalogue.needs(key), english.needs(key)) {
            (None, _) => vec!["quotes itself or a missing message".into()],
            (Some(own), Some(english)) => differences(&own, &english),
            (Some(_), None) if quoted.contains(key) => Vec::new(),
            (Some(_), None) => vec!["is not in English, and no message quotes it".into()],
        };
        found.extend(
            needs.plurals.iter().filter_map(|it| plural_fault(it, language)).map(Into::into),
        );
        found.extend(needs.unsupported.iter().map(|syntax| format!("uses {syntax}")));
        let lacking = unshowable(&needs.characters, language, &fonts);
        found.extend((!lacking.is_empty()).then(|| format!("has no glyph for {lacking:?}")));
        faults.extend(found.iter().map(|fault| format!("{file}: {key} {fault}")));
    }
    faults
}

/// The first cell of each row of a glossary's table, but its head.
fn terms(language: Language) -> BTreeSet<String> {
    let glossary = fs::read_to_string(folder(language).join("glossary.md")).unwrap_or_default();
    let cells = glossary.lines().filter_map(|row| row.strip_prefix('|')?.split('|').next());
    cells.skip(2).map(|term| term.trim().to_owned()).collect()
}

#[test]
fn every_catalogue_is_complete_and_can_be_drawn() {
    let english = Catalogue::of(English);
    let mut all = String::new();
    assert_eq!(languages_on_disk().count(), 12);
    for language in languages_on_disk() {
        let mut found = faults(&Catalogue::of(language), &english, language);
        found.extend(
            terms(English).difference(&terms(language)).map(|it| format!("glossary.md lacks {it}")),
        );
        all.extend(found.iter().map(|fault| format!("{}/{fault}\n", language.tag())));
    }
    assert!(all.is_empty(), "\n{all}");
}

#[test]
fn the_program_holds_just_what_the_files_say() {
    let messages = |source: &str| {
        BTreeSet::from_iter(parse_runtime(source).unwrap().body.iter().map(|it| format!("{it:?}")))
    };
    for language in languages_on_disk() {
        let (held, written) = (
            messages(language.source()),
            messages(&String::from_iter(files(language).into_values())),
        );
        assert_eq!(held.symmetric_difference(&written).next(), None, "{language:?}");
    }
}

#[test]
fn each_kind_of_fault_is_found() {
    let read = |text: &str| {
        let mut catalogue = Catalogue::default();
        catalogue.read("a.ftl", text);
        catalogue
    };
    let english = read("won = { $side ->\n *[red] Red\n [blue] Blue\n} won { $games }\n");
    let side = "side = { $side ->\n *[red] R\n [blue] B\n}\n";
    let plural = |forms: &str| {
        format!("{side}won = {{ side }} {{ $games ->\n{forms}\n *[other] {{ $games }}\n}}")
    };
    let cases = [
        (Russian, plural(" [one] { $games } я\n [few] b"), ""),
        (Japanese, format!("{side}won = {{ side }}が{{ $games }}勝"), ""),
        (German, String::new(), "won is missing"),
        (German, "won = { $games".into(), "a.ftl:1: "),
        (German, format!("{side}won = {{ side }}"), "does not show $games"),
        (German, format!("{side}won = {{ side }} {{ $games }} {{ $n }}"), "is not given $n"),
        (German, "won = { $games }".into(), "lacks $side [blue]"),
        (German, plural("").replace("[red]", "[rot]"), "never gets $side [rot]"),
        (German, plural("") + "\nspare = x", "spare is not in English"),
        (German, "won = { won }".into(), "quotes itself"),
        (German, plural(" [one] 勝"), "no glyph for \"勝\""),
        (Japanese, plural("").replace('R', "简"), "no glyph for \"简\""),
        (Polish, plural(" [one] a"), "needs [one], [few]"),
        (Russian, plural(" [one] a\n [few] b"), "must show the number"),
        (German, "page-x = <b>".into(), "the page cannot read"),
    ];
    for (language, text, fault) in cases {
        let found = faults(&read(&text), &english, language).join("\n");
        assert!(found.contains(fault) && found.is_empty() == fault.is_empty(), "{text}: {found}");
    }
}
